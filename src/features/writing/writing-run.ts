import { screenFor } from '../../domain/canon/screen.ts';
import type { Canon } from '../../domain/canon/truth.ts';
import type { FieldLocks } from '../../domain/story/field-locks.ts';
import type { Moment } from '../../domain/story/sketch.ts';
import type { Brief } from '../../domain/world/brief.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import { type Glossary, type Surroundings, withSheet } from '../../domain/world/glossary.ts';
import type { JobContext } from '../../platform/jobs/jobs.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Gate, openGate } from '../gate/gate.ts';
import type { RehearsedLine } from '../gate/load-history.ts';
import { withoutSecretLore } from '../gate/secret-lore.ts';
import { around } from '../lore/glossary/nearness.ts';
import type { Lore, WriterLore } from '../lore/lore.ts';
import type { Season } from '../snapshots/season.ts';
import type { Attempt } from './run-tasks.ts';
import { chooseWriter } from './writers/choose-writer.ts';
import type { Setting, Writer } from './writers/writer.ts';

/** What it takes to have anything written. */
export type WritingServices = Platform & { readonly lore: Lore };

/** Everything that one run of writing works with. */
export interface WritingRun extends Moment, Pick<JobContext, 'signal' | 'report'> {
  /** Sets this run's asks apart from the season's other runs, so that a rewrite comes out different. */
  readonly occasion: string;
  readonly brief: Brief;
  readonly profile: GameProfile;
  readonly canon: Canon;
  readonly lore: WriterLore;
  /** The glossary as seen from the theme. */
  readonly surroundings: Surroundings;
  readonly setting: Setting;
  readonly writer: Writer;
  readonly gate: Gate;
  readonly fieldLocks: FieldLocks;
  readonly attempts: Attempt[];
  notesFor(identity: string): string | null;
}

export interface RunOptions {
  readonly season: Season;
  readonly job: JobContext;
  readonly canon: Canon;
  readonly week: number;
  readonly mode: 'forge' | 'week';
  readonly occasion: string;
  readonly fieldLocks: FieldLocks;
  /** A person's words for the writer of an entity. Default: none. */
  readonly notes?: WritingRun['notesFor'];
  /** Makes it a preview, which uses no model and stores nothing. */
  readonly rehearsed?: readonly RehearsedLine[];
}

function publicTruths({ truths }: Canon, { requiredTruths }: Brief): string[] {
  const required = (key: string): number => Number(requiredTruths.includes(key));
  return truths
    .filter((truth) => !truth.secret)
    .sort((a, b) => required(b.key) - required(a.key))
    .map((truth) => truth.statement);
}

/** The lore without the names and traits that the gate refuses, which would be cast and refused again in every run. */
function usable(glossary: Glossary, { truths }: Canon, { bannedWords }: Brief): Glossary {
  const screen = screenFor({ truths, bannedWords });
  const refused = (text: string): boolean => screen.read(text).violations.length > 0;
  return glossary
    .filter(({ name }) => !refused(name))
    .map((entry) =>
      withSheet(
        entry,
        entry.sheet.filter(({ value }) => !refused(value)),
      ),
    );
}

type Prepared = Record<'glossary' | 'settled', Glossary> & { readonly surroundings: Surroundings };

const prepared = new WeakMap<Glossary, { key: string; value: Prepared }>();

/** Writers keep what they work out from a glossary for as long as it is the same object, so each week gets the last one's. */
function prepare(whole: Glossary, canon: Canon, brief: Brief): Prepared {
  const key = JSON.stringify([
    canon.truths.filter(({ secret, forbids }) => secret || forbids.length > 0),
    brief.bannedWords,
    brief.theme,
  ]);
  const known = prepared.get(whole);
  if (known?.key === key) return known.value;
  const glossary = usable(whole, canon, brief);
  const settled = glossary.filter(({ kind, doubt }) => kind !== 'aside' && doubt !== 'kind');
  const value = { glossary, settled, surroundings: around(brief.theme, glossary) };
  prepared.set(whole, { key, value });
  return value;
}

export async function startWriting(
  services: WritingServices,
  { season, job, canon: stored, week, mode, occasion, fieldLocks, notes = () => null, rehearsed }: RunOptions,
): Promise<WritingRun> {
  const { id: seasonId, brief, profile, stream: seed } = season;
  const canon = await withoutSecretLore(services.db, stored);
  const { theme, toneGuide, language, bannedWords } = brief;
  const writer = chooseWriter(services, { seasonId, model: rehearsed ? null : season.model, job });
  const selection = { sourceNames: brief.loreSourceNames, canon };
  if (writer.model) await services.lore.readForWriter(selection, writer.model, { seasonId, job });
  const whole = await services.lore.forWriter(selection);
  const { glossary, settled, surroundings } = prepare(whole.glossary, canon, brief);
  // Retrieval may pay to embed its queries.
  const lore: WriterLore = { ...whole, glossary, ...(rehearsed && { retrieve: async () => [] }) };
  return {
    seed,
    week,
    occasion,
    brief,
    profile,
    canon,
    lore,
    surroundings,
    writer,
    setting: {
      seed,
      week,
      theme,
      toneGuide,
      language,
      bannedWords,
      truths: publicTruths(canon, brief),
      profile,
      glossary: settled,
      focus: surroundings.focus.filter((entry) => settled.includes(entry)),
    },
    gate: await openGate(services, {
      seasonId,
      brief,
      profile,
      week,
      mode,
      canon,
      glossary: whole.glossary,
      job,
      rehearsed,
    }),
    fieldLocks,
    attempts: [],
    signal: job.signal,
    report: job.report,
    notesFor: notes,
  };
}
