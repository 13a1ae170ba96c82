import { loreNamesOf } from '../../domain/canon/names.ts';
import { screenFor } from '../../domain/canon/screen.ts';
import { givesAway } from '../../domain/canon/secrets.ts';
import type { Canon } from '../../domain/canon/truth.ts';
import { entryNamed } from '../../domain/story/casting.ts';
import type { Brief } from '../../domain/world/brief.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import type { Sentence } from '../../platform/failure.ts';
import { Failure, say, subject } from '../../platform/failure.ts';
import { refusal } from '../gate/refusal.ts';
import type { WriterLore } from '../lore/lore.ts';

const invalid = (message: string | Sentence): Failure => new Failure('INVALID_BRIEF', message);

/** For any words of a person's that go into a prompt. */
export function refuseSecretsIn(text: string, what: string, canon: Canon): void {
  const truth = canon.truths.find((candidate) => givesAway(text, [candidate]));
  if (!truth) return;
  throw new Failure(
    'SECRET_IN_PROMPT',
    say`The secret in ${subject('TRUTH', truth.key)} would reach the writer through ${what}: say it without the secret's terms.`,
  );
}

/** A reveal is told in its author's words, so no writer can get one past the gate if these are refused. */
export function refuseUntellable(keys: readonly string[], { truths }: Canon, { bannedWords }: Brief): void {
  const after = truths.map((truth) => (keys.includes(truth.key) ? { ...truth, secret: false } : truth));
  const screen = screenFor({ truths: after, bannedWords });
  for (const { key, statement } of truths.filter((truth) => keys.includes(truth.key))) {
    const { violations } = screen.read(statement);
    if (violations.length === 0) continue;
    const unban = violations[0]?.code === 'BANNED_WORD' ? 'use a brief that allows them, or ' : '';
    throw refusal(
      violations,
      say`Players are told ${subject('TRUTH', key)} in its own words: ${unban}have an admin supersede it.`,
      undefined,
      { action: 'SUPERSEDE_TRUTH', subjectId: key },
    );
  }
}

function checkTruths(brief: Brief, canon: Canon): void {
  const truths = new Map(canon.truths.map((truth) => [truth.key, truth]));
  for (const key of [...brief.requiredTruths, ...Object.keys(brief.reveals)]) {
    if (truths.has(key)) continue;
    const message = say`The brief names ${subject('TRUTH', key)}, which is not in the canon: correct the key, or add the truth.`;
    throw new Failure('UNKNOWN_TRUTH', message, { remedy: { action: 'REVIEW_CANON' } });
  }
  for (const key of Object.keys(brief.reveals)) {
    const truth = truths.get(key);
    if (!truth?.secret)
      throw invalid(
        say`The brief reveals ${subject('TRUTH', key)}, which players already know: remove it from reveals.`,
      );
    const week = brief.reveals[key] ?? 0;
    const later = canon.truths.filter((other) => (brief.reveals[other.key] ?? Number.POSITIVE_INFINITY) > week);
    const spoiled = later.find((other) => givesAway(truth.statement, [other]));
    if (spoiled)
      throw invalid(
        say`Telling ${subject('TRUTH', key)} would give away ${subject('TRUTH', spoiled.key)}: reveal that one in week ${week} or before.`,
      );
  }
  refuseUntellable(Object.keys(brief.reveals), canon, brief);
}

function checkCast(brief: Brief, canon: Canon, lore: WriterLore): void {
  const { cast, counts, bannedWords } = brief;
  const screen = screenFor({ truths: canon.truths, bannedWords });
  const { isExcluded } = loreNamesOf(lore.glossary, brief);
  const nameOf = (name: string): string => (entryNamed(lore.glossary, name)?.name ?? name).toLowerCase();
  const excluded = new Set(cast.exclude.map(nameOf));
  const named = new Set([...cast.include, ...cast.carryOver].map(nameOf)).size;
  if (named > counts.npcs) {
    throw invalid(
      say`The brief includes ${named} people in a cast of ${counts.npcs}: raise ${subject('FIELD', 'counts.npcs')}.`,
    );
  }
  for (const name of cast.include) {
    const entry = entryNamed(lore.glossary, name);
    if (excluded.has(nameOf(name)) || isExcluded(entry?.name ?? name))
      throw invalid(`The brief both includes and excludes ${name}: keep one.`);
    const { violations } = screen.read(entry?.name ?? name);
    if (violations.length > 0) throw refusal(violations, `So ${name} cannot be cast: remove them from cast.include.`);
    if (!entry && !lore.mentions(name)) {
      throw invalid(
        `The brief includes ${name}, whom the public lore never names: correct the spelling, or import lore about them.`,
      );
    }
    if (entry?.living === false)
      throw invalid(`The brief includes ${name}, who is dead or historical in the lore: remove the name.`);
  }
}

/** Refuses, before anything is written or spent, a brief that could not give a sound season. */
export function checkBrief(brief: Brief, profile: GameProfile, canon: Canon, lore: WriterLore): void {
  checkTruths(brief, canon);
  refuseSecretsIn(`${brief.theme}\n${brief.toneGuide}`, "the brief's theme or tone guide", canon);
  for (const text of [...brief.cast.include, ...brief.bannedWords])
    refuseSecretsIn(text, `"${text}" in the brief`, canon);
  checkCast(brief, canon, lore);
  if (brief.counts.vassalsPerClass === 0 && profile.objectiveVerbs.every((verb) => verb === 'hire')) {
    throw invalid('The only objective verb is hire, and the brief has no vassals: add a verb or some vassals.');
  }
}
