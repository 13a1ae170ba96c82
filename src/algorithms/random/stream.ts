import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digest, type Part } from './digest.ts';

export interface Random {
  /** In [0, 1). */
  float(): number;
  /** From `least` to `most`, both included. */
  int(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** A stream named by its parts, so that drawing more for one entity never shifts another's numbers. */
export function randomStream(...parts: readonly Part[]): Random {
  const seed = digest(...parts);
  const words = `${seed}${digest(seed)}`.match(/.{8}/g) ?? [];
  const generator = xoroshiro128plusFromState(words.map((word) => Number.parseInt(word, 16) | 0));
  const int = (least: number, most: number): number => uniformInt(generator, least, most);
  return {
    int,
    float: () => uniformFloat64(generator),
    chance: (probability) => uniformFloat64(generator) < probability,
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0) throw new RangeError('There is nothing to pick from.');
      return choices[int(0, choices.length - 1)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const rest = [...items];
      return items.map(() => rest.splice(int(0, rest.length - 1), 1)[0] as T);
    },
  };
}
