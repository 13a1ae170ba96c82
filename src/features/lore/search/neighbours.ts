import type { StoredPassage } from '../document.ts';
import { listOf } from '../fields.ts';
import { bestFirst, CANDIDATES, type Hit } from './lore-index.ts';

const SHARE = 0.2;

/** Rows and forms that stand side by side are about different things. */
const isProse = ({ text }: StoredPassage): boolean => !listOf(text.split('\n', 1)[0] ?? '');

/** For each passage of prose, the ids of the prose just before and after it in its source. */
export function neighboursOf(passages: readonly StoredPassage[]): Map<string, string[]> {
  const prose = passages.map((passage) => (isProse(passage) ? passage : undefined));
  const neighbours = new Map<string, string[]>();
  prose.forEach((passage, at) => {
    if (!passage) return;
    const beside = [prose[at - 1], prose[at + 1]];
    neighbours.set(
      passage.id,
      beside.flatMap((other) => (other?.sourceName === passage.sourceName ? other.id : [])),
    );
  });
  return neighbours;
}

/** Prose names its subject once and goes on with "she", so a hit gains a share of what its neighbours scored. */
export function withNeighbours(hits: readonly Hit[], neighbours: ReadonlyMap<string, string[]>): Hit[] {
  // A passage that did not make a full list scored no more than the last that did.
  const floor = hits.length >= CANDIDATES ? (hits.at(-1)?.score ?? 0) : 0;
  const gains = new Map(hits.map(({ id, score }) => [id, SHARE * Math.max(0, score - floor)]));
  return hits
    .map(({ id, score }) => ({
      id,
      score: (neighbours.get(id) ?? []).reduce((sum, other) => sum + (gains.get(other) ?? 0), score),
    }))
    .sort(bestFirst);
}
