import { readLineId, type SourceString, sourceStringsOf } from '../../domain/strings/source-strings.ts';
import { tidied } from '../../domain/strings/tidied.ts';
import { PSEUDO_LOCALE } from '../../domain/world/locale.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from '../gate/canon-store.ts';
import { submitAsset } from '../live/assets.ts';
import { type Offer, openTranslationGate, type TranslationGate } from '../locales/admit.ts';
import { localeOf } from '../locales/listed.ts';
import { loadStandings } from '../locales/standing.ts';
import type { LoreFile } from '../lore/read-files.ts';
import { findHeldWeek } from '../snapshots/held-week.ts';
import type { Editor } from '../snapshots/proposals.ts';
import { loadSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import { withSources } from './files/problem-sources.ts';
import { readStringFile } from './files/read.ts';
import { type ReturnedRow, sourceHashOf } from './string-table.ts';

export interface RowProblem {
  readonly row: number;
  readonly code: string;
  readonly message: string;
}

export interface TranslationImport {
  readonly locale: string;
  readonly imported: number;
  readonly blank: number;
  readonly problems: readonly RowProblem[];
}

/** A string, and the gate of the world that has it. */
interface Target {
  readonly string: SourceString;
  readonly gate: TranslationGate;
}

interface Entry extends Offer, Target {
  readonly row: number;
  /** Set if the row translates a wording that the string no longer has. */
  readonly staleId?: string;
}

/** Finds a row's string in the season or its held week. Only a wording that is the held week's own may speak of what that week tells. */
async function openTargets(platform: Platform, seasonId: string): Promise<(row: ReturnedRow) => Target | undefined> {
  const { db } = platform;
  const season = await loadSeason(db, seasonId);
  if (!season.headId) throw new Failure('NOT_FOUND', 'This season has no texts yet: wait for its draft.');
  const held = await findHeldWeek(db, seasonId);
  const [byId, byKey] = [new Map<string, Target>(), new Map<string, Target>()];
  for (const snapshotId of held ? [held.snapshotId, season.headId] : [season.headId]) {
    const world = await loadWorld(db, snapshotId);
    const gate = await openTranslationGate(platform, season, world);
    for (const string of sourceStringsOf(world)) {
      byId.set(string.lineId, { string, gate });
      byKey.set(string.key, { string, gate });
    }
  }
  return ({ lineId = '', key }) => byId.get(lineId) ?? byKey.get(readLineId(lineId)?.key ?? key ?? '');
}

/** Whether the row was made from this very text. A spreadsheet cannot spoil an id or a hash, so they outrank the source. */
const translates = ({ lineId, sourceHash }: ReturnedRow, string: SourceString): boolean =>
  lineId === string.lineId && (sourceHash === undefined || sourceHash === sourceHashOf(string.source));

interface Submission {
  readonly seasonId: string;
  readonly locale: string;
  readonly editor: Editor;
  /** What holds the rows, for a message. */
  readonly from: string;
  /** Takes a text only if it is the model's present translation. */
  readonly passing?: boolean;
  /** One row, which joins those that its editor gave just before. */
  readonly typed?: boolean;
}

function entriesOf(
  rows: readonly ReturnedRow[],
  targetOf: (row: ReturnedRow) => Target | undefined,
  { locale, from }: Submission,
) {
  const problems: RowProblem[] = [];
  const entries = new Map<string, Entry>();
  for (const returned of rows) {
    const { row, lineId = '', translation = '', problem } = returned;
    if (problem) problems.push({ row, ...problem });
    if (problem || translation.trim() === '') continue;
    const target = targetOf(returned);
    if (!target) {
      problems.push({
        row,
        code: 'UNKNOWN_LINE',
        message: 'The season has no such text now. A week may have replaced it.',
      });
      continue;
    }
    const { string } = target;
    const entry = { ...target, row, locale, text: tidied(translation, string) };
    const twin = entries.get(lineId);
    if (twin && twin.text !== entry.text)
      throw new Failure(
        'INVALID_FILE',
        `Rows ${twin.row} and ${row} of ${from} translate one text differently: keep one.`,
      );
    if (translates(returned, string)) entries.set(lineId, twin ?? entry);
    else {
      problems.push({
        row,
        code: 'STALE',
        message: `The source text has changed to "${string.source}": translate that.`,
      });
      // Kept for a rollback, and to show the translator what they had.
      const staleId = lineId === string.lineId ? undefined : readLineId(lineId)?.textId;
      if (staleId && !target.gate.objectionTo(entry)) entries.set(lineId, { ...entry, staleId });
    }
  }
  return { problems, entries: [...entries.values()] };
}

/** Each row is judged alone, by the rules and the judge. Players get them with the next release after they are passed. */
async function submit(
  platform: Platform,
  rows: readonly ReturnedRow[],
  submission: Submission,
): Promise<TranslationImport> {
  const { db, now } = platform;
  const { seasonId, locale, editor, passing } = submission;
  if (locale === PSEUDO_LOCALE)
    throw new Failure(
      'BAD_INPUT',
      `${locale} is the pseudo-locale, which is made from the source text: name a real one.`,
    );
  const { problems, entries } = entriesOf(rows, await openTargets(platform, seasonId), submission);
  const kept = (await loadCanon(db)).truths.flatMap(({ key, secret }) => (secret ? key : []));

  const data = [];
  let imported = 0;
  for (const gate of new Set(entries.map((entry) => entry.gate))) {
    const own = entries.filter((entry) => entry.gate === gate);
    const standings = await loadStandings(
      db,
      gate,
      locale,
      own.map(({ string }) => string),
    );
    const fresh = own.filter(({ staleId }) => !staleId);
    const objections = await gate.admit(fresh, { seasonId, job: null });
    const objectionTo = new Map(fresh.map((entry, at) => [entry, objections[at]]));
    for (const [at, entry] of own.entries()) {
      const { row, string, text, staleId } = entry;
      const { human, machine } = standings[at] ?? {};
      const model = machine?.text === text ? machine.model : null;
      const overtaken = passing && (!model || (human && human.text !== text));
      const problem = overtaken
        ? { code: 'STALE', message: 'Its translation has changed: read it again.' }
        : objectionTo.get(entry);
      if (problem) {
        problems.push({ row, code: problem.code, message: problem.message });
        continue;
      }
      if (!staleId) imported += 1;
      data.push({
        lineKey: string.key,
        lineId: staleId ?? string.textId,
        source: staleId ? null : string.source,
        text,
        model,
        tells: kept.filter((key) => !gate.secretsFor(string).includes(key)),
        importedBy: editor.by,
        importedAt: now(),
      });
    }
  }
  if (data.length > 0)
    await submitAsset(
      platform,
      { kind: 'TRANSLATIONS', locale, rows: data, unset: [], typed: submission.typed },
      editor,
      seasonId,
    );
  const blank = rows.filter(({ translation, problem }) => !problem && !translation?.trim()).length;
  return { locale, imported, blank, problems: problems.sort((a, b) => a.row - b.row) };
}

export async function importTranslations(
  platform: Platform,
  seasonId: string,
  tag: string,
  file: LoreFile,
  editor: Editor,
): Promise<TranslationImport> {
  const locale = localeOf(tag);
  const rows = await readStringFile(file.name, file.bytes, locale);
  const result = await submit(platform, rows, { seasonId, locale, editor, from: file.name });
  return { ...result, problems: withSources(result.problems, rows) };
}

/** Translations that a person has typed or, with `passing`, a model's that they have read. */
export function saveTranslations(
  platform: Platform,
  given: readonly { readonly lineId: string; readonly text: string }[],
  submission: Omit<Submission, 'from' | 'typed'>,
): Promise<TranslationImport> {
  const rows = given.map(({ lineId, text }, at) => ({ row: at + 1, lineId, translation: text }));
  return submit(platform, rows, {
    ...submission,
    locale: localeOf(submission.locale),
    from: 'the list',
    typed: rows.length === 1,
  });
}
