import { digest } from '../../algorithms/random/digest.ts';
import { usesSecretLore } from '../../domain/canon/rules/uses-secret-lore.ts';
import { type Screen, screenFor, violationOf } from '../../domain/canon/screen.ts';
import { distinct, statementOf } from '../../domain/canon/statements.ts';
import type { Canon, Truth } from '../../domain/canon/truth.ts';
import { dueWeekOf } from '../../domain/plot/due-week.ts';
import { canonAsOf } from '../../domain/story/secrets.ts';
import { faultIn } from '../../domain/strings/faults.ts';
import { PLACEHOLDER, placeholdersIn } from '../../domain/strings/placeholders.ts';
import type { SourceString } from '../../domain/strings/source-strings.ts';
import { once } from '../../domain/world/once.ts';
import { findEntity, type World } from '../../domain/world/world.ts';
import type { ModelRun } from '../../platform/model/run.ts';
import type { Platform } from '../../platform/platform.ts';
import { canonFor } from '../gate/edit-gate.ts';
import { hashText } from '../gate/hash-text.ts';
import { type Case, claimOf, NARRATOR } from '../gate/judge/cases.ts';
import { judgeCases } from '../gate/judge/judge.ts';
import { nearestTruths } from '../gate/judge/nearest-truths.ts';
import { loadRefusals } from '../gate/judge/refusals.ts';
import { isDoubt, violationsIn } from '../gate/judge/rulings.ts';
import { loadSecretLores } from '../gate/secret-lore.ts';
import type { Season } from '../snapshots/season.ts';

/** A text that is put forward as the translation of a string. */
export interface Offer {
  readonly string: SourceString;
  readonly locale: string;
  readonly text: string;
}

export interface Objection {
  readonly code: string;
  /** May quote a secret. */
  readonly message: string;
  /** For a model to try again by. It quotes none. */
  readonly advice?: string;
}

/** The firewall, for translations of one world's strings. A string that is to come is read as of its own week. */
export interface TranslationGate {
  /** The keys of the secrets that are kept when the string ships. */
  secretsFor(string: SourceString): readonly string[];
  /** What the rules hold against it, or the judge has held before. It asks no model. */
  objectionTo(offer: Offer): Objection | undefined;
  /** Those that the judge has yet to read, or to read against every secret that is kept. With no judge there are none. */
  unjudged<Given extends Offer>(offers: readonly Given[]): Promise<Given[]>;
  /** The rules, and then the judge. A model that is down throws. */
  admit(offers: readonly Offer[], run: ModelRun): Promise<(Objection | undefined)[]>;
}

const CHIEF_TRUTHS = 8;

interface Standard {
  readonly canon: Canon;
  readonly screen: Screen;
  readonly secrets: readonly Truth[];
  readonly keys: readonly string[];
  readonly marks: readonly string[];
}

function ruleAgainst(offer: Offer, screen: Screen): Objection | undefined {
  const { string } = offer;
  const fault = faultIn(offer.text, string.source, offer.locale);
  if (fault) return fault;
  const wanted = placeholdersIn(string.source);
  if (wanted.length > 0 && String(placeholdersIn(offer.text)) !== String(wanted))
    return { code: 'PLACEHOLDER', message: `It must have ${wanted.join(' and ')}, and nothing else in braces.` };
  const text = wanted.length > 0 ? offer.text.replace(PLACEHOLDER, 'X') : offer.text;
  if (text.length > string.maxLength)
    return { code: 'TOO_LONG', message: `It has ${text.length} characters, and may have ${string.maxLength}.` };
  // A line's speaker is beside it for players to see, and may be the other half of a secret's terms.
  const spoken = () => screen.read(`${string.speaker}. ${text}`).violations.find(({ code }) => code === 'SECRET_TERM');
  return screen.read(text).violations[0] ?? (string.speakerId ? spoken() : undefined);
}

export async function openTranslationGate(platform: Platform, season: Season, world: World): Promise<TranslationGate> {
  const { db, settings } = platform;
  const { brief } = season;
  const { canon } = await canonFor(db, world);
  let refused = await loadRefusals(platform, canon.truths);
  const secretLoreUnder = once(() => loadSecretLores(db, { brief }));

  const standards = new Map<Canon, Standard>();
  function standardFor({ identity, week }: SourceString): Standard {
    const entity = week === null ? undefined : findEntity(world, identity);
    const then = entity ? canonAsOf(canon, brief.reveals, dueWeekOf(world, entity)) : canon;
    const known = standards.get(then);
    if (known) return known;
    const secrets = then.truths.filter(({ secret }) => secret);
    const standard = {
      canon: then,
      screen: screenFor({ truths: then.truths, bannedWords: brief.bannedWords }),
      secrets,
      keys: secrets.map(({ key }) => key),
      marks: secrets.map(({ statement }) => digest(statement)),
    };
    standards.set(then, standard);
    return standard;
  }

  function whoseWords({ identity, field, source: text }: SourceString): string {
    const entity = findEntity(world, identity);
    return entity ? claimOf({ entity, field, text }, world).source : NARRATOR;
  }
  const clearanceIdOf = ({ string, text }: Offer): string => hashText(`${whoseWords(string)}\n${text}`);
  /** The source has passed the gate itself, and names often stay as they are. */
  const isSource = ({ string, text }: Offer): boolean => text === string.source;

  function objectionTo(offer: Offer): Objection | undefined {
    if (isSource(offer)) return undefined;
    const { canon: then, screen } = standardFor(offer.string);
    return (
      ruleAgainst(offer, screen) ??
      refused(
        offer.text,
        () => whoseWords(offer.string),
        () => then.truths,
      )[0]
    );
  }

  async function judge(model: string, offers: readonly Offer[], standard: Standard, run: ModelRun) {
    const open = standard.canon.truths.filter(({ secret }) => !secret);
    const queries = offers.map(({ string }) => `${string.speaker} ${string.source}`);
    const near = await nearestTruths(platform, open, queries);
    // A translation can break a truth that its source is nowhere near. These are the same for every text, and so cost little.
    const isRequired = ({ key }: Truth): number => Number(brief.requiredTruths.includes(key));
    const chief = open
      .toSorted((a, b) => isRequired(b) - isRequired(a))
      .slice(0, CHIEF_TRUTHS)
      .map(statementOf);
    const secrets = standard.secrets.map(statementOf);
    const cases = offers.map(({ string, text }, at): Case => {
      return { text, source: whoseWords(string), statements: distinct([...secrets, ...chief, ...(near[at] ?? [])]) };
    });
    const rulings = await judgeCases(platform, { ...run, model }, cases);
    const objections = new Map<Offer, Objection>();
    for (const [at, offer] of offers.entries()) {
      const ruling = rulings[at] ?? null;
      const [violation] = isDoubt(ruling) ? [] : violationsIn(ruling, canon.truths);
      if (violation) objections.set(offer, violation);
    }
    if (objections.size > 0) refused = await loadRefusals(platform, canon.truths);
    const cleared = offers.filter((offer) => !objections.has(offer)).map(clearanceIdOf);
    await db.$executeRaw`
      INSERT INTO "TranslationClearance" AS known (id, secrets)
      SELECT DISTINCT id, ${standard.marks}::text[] FROM unnest(${cleared}::text[]) AS id ORDER BY id
      ON CONFLICT (id) DO UPDATE SET secrets = ARRAY(SELECT DISTINCT unnest(known.secrets || EXCLUDED.secrets))`;
    return objections;
  }

  async function clearancesOf(offers: readonly Offer[]): Promise<(offer: Offer) => readonly string[] | undefined> {
    const rows = await db.translationClearance.findMany({ where: { id: { in: offers.map(clearanceIdOf) } } });
    const byId = new Map(rows.map(({ id, secrets }) => [id, secrets]));
    return (offer) => byId.get(clearanceIdOf(offer));
  }

  return {
    secretsFor: (string) => standardFor(string).keys,
    objectionTo,

    async unjudged(offers) {
      const changed = settings.judgeModel ? offers.filter((offer) => !isSource(offer)) : [];
      const clearedOf = await clearancesOf(changed);
      return changed.filter((offer) => {
        const cleared = clearedOf(offer);
        return !cleared || standardFor(offer.string).marks.some((mark) => !cleared.includes(mark));
      });
    },

    async admit(offers, run) {
      const objections = new Map<Offer, Objection | undefined>();
      for (const standard of new Set(offers.map(({ string }) => standardFor(string)))) {
        const group = offers.filter((offer) => standardFor(offer.string) === standard && !isSource(offer));
        const uses = (await secretLoreUnder())(standard.canon);
        for (const offer of group) {
          const use = uses({ field: 'text', text: offer.text });
          objections.set(offer, objectionTo(offer) ?? (use && violationOf(usesSecretLore, use, [])));
        }
        const passed = group.filter((offer) => !objections.get(offer));
        if (!settings.judgeModel || passed.length === 0) continue;
        for (const entry of await judge(settings.judgeModel, passed, standard, run)) objections.set(...entry);
      }
      return offers.map((offer) => objections.get(offer));
    },
  };
}
