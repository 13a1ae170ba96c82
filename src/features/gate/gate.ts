import { EntityIndex } from '../../domain/canon/entity-index.ts';
import { NO_HISTORY } from '../../domain/canon/history.ts';
import { loreNamesOf } from '../../domain/canon/names.ts';
import { brokenReference } from '../../domain/canon/rules/broken-reference.ts';
import { shape } from '../../domain/canon/rules/shape.ts';
import { screenFor } from '../../domain/canon/screen.ts';
import { textsOf } from '../../domain/canon/texts.ts';
import type { Canon } from '../../domain/canon/truth.ts';
import type { Objections, Proposal, Utterance } from '../../domain/canon/validator.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import { conversationFaults } from '../../domain/conversations/faults.ts';
import { withoutSpentConversations } from '../../domain/conversations/settle.ts';
import type { Entity } from '../../domain/entities/entity.ts';
import type { Brief } from '../../domain/world/brief.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import type { Glossary } from '../../domain/world/glossary.ts';
import { batchesOf } from '../../domain/world/groups.ts';
import { once } from '../../domain/world/once.ts';
import { seasonSettingsSchema } from '../../domain/world/season-settings.ts';
import { apply, entitiesOf, type World } from '../../domain/world/world.ts';
import type { JobContext } from '../../platform/jobs/job.ts';
import { inTurn, mapInTurns } from '../../platform/turns.ts';
import { outlookOf } from './as-of.ts';
import { admitByRules, auditByRules } from './by-rules.ts';
import { claimOf, Rulings } from './judge/cases.ts';
import type { GateServices } from './judge/evidence.ts';
import { failedJudgeOf } from './judge/exam.ts';
import { openJudge } from './judge/open-judge.ts';
import { loadRefusals, type Refusals } from './judge/refusals.ts';
import { isDoubt, violationsIn } from './judge/rulings.ts';
import { historyLoader, type RehearsedLine } from './load-history.ts';
import { admitPlayable, unprovedIn, violation } from './proof/proof.ts';
import { softLockViolations } from './proof/soft-locks.ts';
import { loadSecretLores } from './secret-lore.ts';
import { storeVerdicts } from './verdicts.ts';

export type { Proposal };

const CONVERSATIONS_A_TURN = 50;

export interface GateOptions {
  readonly seasonId: string;
  readonly brief: Brief;
  readonly profile: GameProfile;
  readonly week: number;
  readonly mode: 'forge' | 'week' | 'edit';
  readonly canon: Canon;
  /** Default: none, so no name counts as the lore's unless its NPC says so. */
  readonly glossary?: Glossary;
  readonly job?: JobContext;
  /** Makes it a preview's gate, which asks no judge and stores no verdict. These lines count as shipped. */
  readonly rehearsed?: readonly RehearsedLine[];
}

/** The methods use the database, so none may be called inside a transaction. */
export interface Gate {
  /**
   * Judges each proposal alone and in order, against the world with the earlier accepted ones applied. There is one
   * list of violations a proposal: an empty one means accepted, and a refused proposal changes nothing.
   */
  admit(world: World, proposals: readonly Proposal[]): Promise<{ world: World; violations: Violation[][] }>;
  /** The whole world again, before it is published. Stores a verdict for each of its texts. */
  audit(world: World): Promise<Violation[]>;
  /** The part of the audit that proves each quest. While a season is forged, `admit` leaves quests to this. */
  prove(world: World): Promise<Violation[]>;
  /** The soft locks that would block the world's release. With `since`, those that it has over that world. */
  softLocks(world: World, since?: World): Promise<Violation[]>;
}

/** Whether what a writer writes now would reach players with no person reading it first. */
async function isUnattended(services: GateServices, { seasonId, mode }: GateOptions): Promise<boolean> {
  const live = mode !== 'edit' && (await services.db.season.findFirst({ where: { id: seasonId, status: 'LIVE' } }));
  if (!live) return false;
  // What is forged for the live season is a correction, which no hold delays.
  return mode === 'forge' || !(seasonSettingsSchema.parse(live.settings).holdWeeks || (await failedJudgeOf(services)));
}

export async function openGate(platform: GateServices, options: GateOptions): Promise<Gate> {
  const { db } = platform;
  const { seasonId, brief, profile, mode, canon, glossary = [], rehearsed } = options;
  const screen = screenFor({ truths: canon.truths, bannedWords: brief.bannedWords });
  const context = { profile, screen, lore: loreNamesOf(glossary, brief), entityIndex: new EntityIndex() };
  const historyFor = historyLoader(db, options, rehearsed);
  const model = rehearsed || platform.judgeIsDown ? undefined : platform.settings.judgeModel;
  const judge = model && openJudge(platform, model, options);
  const unattended = once(() => isUnattended(platform, options));
  let refusals: Promise<Refusals> | undefined;

  /** How each of these entities is read, and what the judge has held against a text before. */
  async function readingOf(world: () => World, entities: readonly Entity[], refused: Refusals) {
    const outlook = outlookOf(options, world, await loadSecretLores(db, options, entities));
    const objections: Objections = (said) =>
      refused(
        said.text,
        () => claimOf(said, world()).source,
        () => outlook.asOf(said.entity)?.truths,
      );
    async function record(texts: readonly Utterance[]): Promise<void> {
      if (rehearsed) return;
      const verdicts = await mapInTurns(texts, (said) => {
        const { violations } = (outlook.asOf(said.entity) ?? context).screen.read(said.text);
        return [said.text, [...violations, ...objections(said)]] as const;
      });
      return storeVerdicts(db, canon.version, new Map(verdicts));
    }
    return { outlook, objections, record, rules: { ...context, secretLore: outlook.secretLore, asOf: outlook.asOf } };
  }

  return {
    async admit(world, proposals) {
      refusals ??= loadRefusals(platform, canon.truths);
      const [history, refused] = await Promise.all([historyFor(world, proposals), refusals]);
      const reading = await readingOf(
        once(() => apply(world, ...proposals)),
        proposals.flatMap(({ put = [] }) => put),
        refused,
      );
      const rulings = new Rulings();
      const objections: Objections = (said) => rulings.on(said) ?? reading.objections(said);
      const screened = (offered: readonly Proposal[]) =>
        admitByRules(world, offered, { ...reading.rules, history, occasion: mode }, objections);
      const byRules = () =>
        mode === 'forge'
          ? screened(proposals)
          : admitPlayable(platform, { seasonId, mode }, world, proposals, screened);

      // The judge sees only what the rules let through. Each proposal that it refuses can change the fate of later
      // ones, so the rules run again until all that they accept has been judged.
      let admission = await byRules();
      while (judge) {
        const unheard = admission.accepted.filter((said) => !rulings.on(said));
        const heard = await judge(unheard, admission.world, reading.outlook);
        const passesDoubts = heard.some(isDoubt) && !(await unattended());
        const verdicts = heard.map((ruling) =>
          passesDoubts && isDoubt(ruling) ? [] : violationsIn(ruling, canon.truths),
        );
        for (const [i, said] of unheard.entries()) rulings.set(said, verdicts[i] ?? []);
        if (verdicts.every((violations) => violations.length === 0)) break;
        admission = await byRules();
      }

      // A week is audited before anyone can see it, which stores all its verdicts at once. A draft is read before that.
      if (mode !== 'week') await reading.record(admission.accepted);
      return { world: admission.world, violations: admission.violations };
    },

    async audit(whole) {
      // A conversation that is spent will not ship, and may name what has gone.
      const world = await inTurn(() => withoutSpentConversations(whole));
      refusals = loadRefusals(platform, canon.truths);
      const entities = entitiesOf(world);
      const { rules, objections, record } = await readingOf(() => world, entities, await refusals);
      const violations = await auditByRules(world, { ...rules, history: NO_HISTORY }, objections);
      const texts = await mapInTurns(entities, (entity) => textsOf(entity).map((prose) => ({ ...prose, entity })));
      await record(texts.flat());
      const broken = violations.some(({ code }) => code === brokenReference.code || code === shape.code);
      const batches = batchesOf(broken ? [] : world.conversations, CONVERSATIONS_A_TURN);
      const faults = await mapInTurns(batches, (batch) => conversationFaults(world, batch));
      const unsound = faults
        .flat()
        .map(({ identity, message }) => violation('UNSOUND_CONVERSATION', identity, message));
      return [...violations, ...unsound, ...(await unprovedIn(platform, world))];
    },

    prove: (world) => unprovedIn(platform, world),
    softLocks: (world, since) => softLockViolations(platform, world, since),
  };
}
