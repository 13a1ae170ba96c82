import { inTurns, rankTruths, statementOf } from '../../../domain/canon/statements.ts';
import type { Truth } from '../../../domain/canon/truth.ts';
import type { Statement } from '../../../domain/canon/violation.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Settings } from '../../../platform/settings.ts';
import { openEmbeddings } from '../../lore/search/embeddings.ts';

export const MOST_OF_A_KIND = 4;

const opened = new WeakMap<Settings, ReturnType<typeof openEmbeddings>>();

async function byMeaning(
  platform: Platform,
  truths: readonly Truth[],
  texts: readonly string[],
): Promise<Statement[][]> {
  const { settings } = platform;
  if (!settings.embeddingModel || truths.length <= MOST_OF_A_KIND) return [];
  const embeddings = opened.get(settings) ?? openEmbeddings(platform, settings.embeddingModel);
  opened.set(settings, embeddings);
  const vectors = await embeddings.ofQueries(truths.map(({ statement }) => statement));
  return (await embeddings.ofQueries(texts)).map((asked) =>
    truths
      .map((truth, at) => ({ truth, score: asked.reduce((sum, x, i) => sum + x * (vectors[at]?.[i] ?? 0), 0) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_OF_A_KIND)
      .map(({ truth }) => statementOf(truth)),
  );
}

/** For each text the nearest truths: by its words, and by its meaning if there is an embedding model and a choice to make. */
export async function nearestTruths(
  platform: Platform,
  truths: readonly Truth[],
  texts: readonly string[],
): Promise<Statement[][]> {
  const byWords = rankTruths(truths, MOST_OF_A_KIND);
  const near = await byMeaning(platform, truths, texts);
  return texts.map((text, at) => inTurns(byWords(text), near[at] ?? []).slice(0, MOST_OF_A_KIND));
}
