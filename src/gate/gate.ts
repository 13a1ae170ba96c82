import { type History, NO_HISTORY } from '../canon/history.ts';
import { Ledger } from '../canon/ledger.ts';
import { isCharacter, loreNamesOf } from '../canon/names.ts';
import { screenFor } from '../canon/screen.ts';
import { textsOf } from '../canon/texts.ts';
import type { Canon } from '../canon/truth.ts';
import { admit, audit, type Objections, type Proposal, type Utterance } from '../canon/validator.ts';
import type { Violation } from '../canon/violation.ts';
import type { JobContext } from '../platform/jobs/job.ts';
import type { Platform } from '../platform/platform.ts';
import type { Brief } from '../world/brief.ts';
import type { GameProfile } from '../world/game-profile.ts';
import type { Glossary } from '../world/glossary.ts';
import { entitiesOf, find, type World } from '../world/world.ts';
import { loadPastCharacters, loadShippedLines } from './load-history.ts';
import { storeVerdicts } from './verdicts.ts';

export type { Proposal };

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
  /** Default: true. False leaves meaning unjudged even when a model is named, for a preview that must cost nothing. */
  readonly judged?: boolean;
}

/** Both methods use the database, so neither may be called inside a transaction. */
export interface Gate {
  /**
   * Judges each proposal alone and in order, against the world with the earlier accepted ones applied. There is one
   * list of violations a proposal: an empty one means accepted, and a refused proposal changes nothing.
   */
  admit(world: World, proposals: readonly Proposal[]): Promise<{ world: World; violations: Violation[][] }>;
  /** The whole world again, before it is published. Stores a verdict for each of its texts. */
  audit(world: World): Promise<Violation[]>;
}

export async function openGate({ db }: Platform, options: GateOptions): Promise<Gate> {
  const { seasonId, brief, profile, mode, canon, glossary = [] } = options;
  const screen = screenFor({ truths: canon.truths, bannedWords: brief.bannedWords });
  const context = { profile, screen, lore: loreNamesOf(glossary, brief), ledger: new Ledger() };
  const objections: Objections = () => [];

  let lines: Promise<Omit<History, 'characters'>> | undefined;
  let characters: Promise<History['characters']> | undefined;
  /** Each part is read when a proposal first needs it. */
  async function historyFor(world: World, proposals: readonly Proposal[]): Promise<History> {
    for (const entity of proposals.flatMap(({ put = [] }) => put)) {
      if (entity.type === 'line') lines ??= loadShippedLines(db, options);
      else if (isCharacter(entity) && find(world, entity.type, entity.id)?.name !== entity.name) {
        characters ??= loadPastCharacters(db, seasonId);
      }
    }
    const [shipped = NO_HISTORY, past = NO_HISTORY.characters] = await Promise.all([lines, characters]);
    return { ...shipped, characters: past };
  }

  function record(utterances: readonly Utterance[], objectionsTo: Objections): Promise<void> {
    const verdicts = utterances.map(
      (said) => [said.text, [...screen.read(said.text).violations, ...objectionsTo(said)]] as const,
    );
    return storeVerdicts(db, canon.version, new Map(verdicts));
  }

  return {
    async admit(world, proposals) {
      const history = await historyFor(world, proposals);
      const admission = admit(world, proposals, { ...context, history, occasion: mode }, objections);
      // A week is audited before anyone can see it, which stores all its verdicts at once. A draft is read before that.
      if (mode !== 'week') await record(admission.accepted, objections);
      return { world: admission.world, violations: admission.violations };
    },

    async audit(world) {
      const violations = audit(world, { ...context, history: NO_HISTORY }, objections);
      await record(
        entitiesOf(world).flatMap((entity) => textsOf(entity).map((prose) => ({ ...prose, entity }))),
        objections,
      );
      return violations;
    },
  };
}
