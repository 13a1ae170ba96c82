import { screenFor } from '../../domain/canon/screen.ts';
import { statementFinder } from '../../domain/canon/statements.ts';
import { briefSchema } from '../../domain/world/brief.ts';
import { Failure } from '../../platform/failure.ts';
import type { Platform } from '../../platform/platform.ts';
import { loadCanon } from './canon-store.ts';
import { judgeCases } from './judge/judge.ts';
import { loadRefusals } from './judge/refusals.ts';
import { secretLoreInText } from './secret-lore.ts';
import { loadFacts } from './timeline.ts';
import { hashText, type Verdict } from './verdicts.ts';

const LONGEST_TEXT = 10_000;

/** What the firewall would make of a text today, under the live season's banned words and timeline if there is one. */
export async function checkText(platform: Platform, text: string): Promise<Verdict> {
  if (text.trim() === '') throw new Failure('INVALID_INPUT', 'There is no text to check: give a line, in quotes.');
  if (text.length > LONGEST_TEXT) {
    throw new Failure('INVALID_INPUT', `The text is over ${LONGEST_TEXT} characters: check it in parts.`);
  }
  const { db, settings } = platform;
  const { version: canonVersion, truths } = await loadCanon(db);
  const season = await db.season.findFirst({
    where: { status: 'LIVE' },
    select: { id: true, brief: true, head: { select: { week: true } } },
  });
  const brief = season && briefSchema.parse(season.brief);
  const verdict = { textHash: hashText(text), canonVersion };

  const { violations } = screenFor({ truths, bannedWords: brief?.bannedWords ?? [] }).read(text);
  if (violations.length > 0) return { ...verdict, violations, judge: null };
  const lore = await secretLoreInText(db, { canon: { version: canonVersion, truths }, brief }, text);
  if (lore.length > 0) return { ...verdict, violations: lore, judge: null };
  const refusals = (await loadRefusals(platform, truths))(text);
  const model = settings.judgeModel ?? null;
  if (!model || refusals.length > 0) return { ...verdict, violations: refusals, judge: model };

  const facts = season ? await loadFacts(db, { seasonId: season.id, week: season.head?.week ?? 0 }) : [];
  const statements = statementFinder(truths, brief?.requiredTruths ?? truths.map(({ key }) => key), facts)(text);
  const [judged = []] = await judgeCases(
    platform,
    { seasonId: null, job: null },
    model,
    [{ text, source: null, statements }],
    truths,
  );
  return { ...verdict, violations: judged, judge: statements.length > 0 ? model : null };
}
