import { screenFor } from '../canon/screen.ts';
import type { Canon } from '../canon/truth.ts';
import { type Gate, openGate } from '../gate/gate.ts';
import type { RehearsedLine } from '../gate/load-history.ts';
import type { Lore, WriterLore } from '../lore/lore.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import type { Platform } from '../platform/platform.ts';
import type { Season } from '../seasons/season.ts';
import type { Locks } from '../story/locks.ts';
import type { Moment } from '../story/sketch.ts';
import type { Brief } from '../world/brief.ts';
import type { GameProfile } from '../world/game-profile.ts';
import type { Glossary } from '../world/glossary.ts';
import { chooseWriter } from '../writer/choose-writer.ts';
import type { Setting, Writer } from '../writer/writer.ts';
import type { Attempt } from './commission.ts';

/** What it takes to have anything written. */
export type Studio = Platform & { readonly lore: Lore };

/** Everything that one run of writing works with. */
export interface Desk extends Moment, Pick<JobContext, 'signal' | 'report'> {
  /** Sets this run's asks apart from the season's other runs, so that a rewrite comes out different. */
  readonly occasion: string;
  readonly brief: Brief;
  readonly profile: GameProfile;
  readonly canon: Canon;
  readonly lore: WriterLore;
  readonly setting: Setting;
  readonly writer: Writer;
  readonly gate: Gate;
  readonly locks: Locks;
  readonly ledger: Attempt[];
  notesFor(identity: string): string | null;
}

export interface Run {
  readonly season: Season;
  readonly job: JobContext;
  readonly canon: Canon;
  readonly week: number;
  readonly mode: 'forge' | 'week';
  readonly occasion: string;
  readonly locks: Locks;
  /** A person's words for the writer of an entity. Default: none. */
  readonly notes?: Desk['notesFor'];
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
  const refused = (text: string | null): boolean => text !== null && screen.read(text).violations.length > 0;
  const spared = (text: string | null): string | null => (refused(text) ? null : text);
  // Writers keep what they work out from a glossary for as long as it is the same object.
  if (!glossary.some(({ name, role, culture, faction }) => [name, role, culture, faction].some(refused)))
    return glossary;
  return glossary
    .filter(({ name }) => !refused(name))
    .map((entry) => ({
      ...entry,
      role: spared(entry.role),
      culture: spared(entry.culture),
      faction: spared(entry.faction),
    }));
}

export async function openDesk(
  studio: Studio,
  { season, job, canon, week, mode, occasion, locks, notes = () => null, rehearsed }: Run,
): Promise<Desk> {
  const { id: seasonId, brief, profile, stream: seed } = season;
  const { theme, toneGuide, language, bannedWords } = brief;
  const writer = chooseWriter(studio, { seasonId, model: rehearsed ? null : season.model, job });
  const whole = await studio.lore.forWriter({ sourceNames: brief.loreSourceNames, canon });
  const glossary = usable(whole.glossary, canon, brief);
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
      glossary,
    },
    gate: await openGate(studio, {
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
    locks,
    ledger: [],
    signal: job.signal,
    report: job.report,
    notesFor: notes,
  };
}
