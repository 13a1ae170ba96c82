import { type ContentPackage, readPackage } from '../../src/client/index.ts';
import { guesserFor, type Trail } from '../../src/domain/director/intent/guess.ts';
import type { Playbook } from '../../src/domain/director/intent/playbook.ts';
import type { World } from '../../src/domain/world/world.ts';
import { contentFilesOf } from '../../src/features/publishing/content.ts';
import { withManifest } from '../../src/features/publishing/manifest.ts';
import type { Season } from '../../src/features/snapshots/season.ts';
import { HELD_OUT, KINDS, Player } from './players.ts';
import { touchedLast } from './touched-last.ts';

const PLAYERS_OF_A_KIND = 25;
const WITHOUT_ROADS = 'held out, in a game that reports no roads';

interface Observed {
  readonly trail: Trail;
  readonly questKey: string | null;
}

async function packageOf(world: World, { profile, brief }: Season): Promise<ContentPackage> {
  const { week } = world.story;
  const release = { worldId: 'bench', version: week + 1, season: 1, week, requiredClientVersion: '1.0.0' };
  const files = withManifest(await contentFilesOf(world, { profile, language: brief.language }), release);
  return readPackage(async (name) => files.get(name) ?? new Uint8Array());
}

/** Gives a probability for each route. */
type Method = (trail: Trail) => number[];

function methodsFor(playbook: Playbook): Record<'ours' | 'baseline', Method> {
  const [guess, last] = [guesserFor(playbook), touchedLast(playbook)];
  return {
    ours: (trail) => guess(trail).map(({ probability }) => probability),
    baseline(trail) {
      const key = last(trail);
      return playbook.routes.map(({ quest }) => Number(quest.key === key));
    },
  };
}

/** `miscounted` adds up how far each quest's expected number of players is from the true one. */
function score({ routes }: Playbook, method: Method, players: readonly Observed[]) {
  const keys = routes.map(({ quest }) => quest.key);
  const excess = keys.map((key) => -players.filter(({ questKey }) => questKey === key).length);
  let right = 0;
  for (const { trail, questKey } of players) {
    const odds = method(trail);
    const best = Math.max(...odds);
    right += Number(best > 0 && keys[odds.indexOf(best)] === questKey);
    for (const [route, probability] of odds.entries()) excess[route] = (excess[route] ?? 0) + probability;
  }
  return { right, miscounted: excess.reduce((sum, count) => sum + Math.abs(count), 0) };
}

/** Scores the crowd's recogniser and its baseline at the end of every week, on each group of players. */
export function recognitionScores() {
  const sums = new Map<string, number>();
  const add = (name: string, count: number): void => void sums.set(name, (sums.get(name) ?? 0) + count);
  const share = (group: string, part: string, whole: string): number =>
    (sums.get(`${group} ${part}`) ?? 0) / (sums.get(`${group} ${whole}`) ?? 0);

  /** `followers` follow the walkthroughs, and are moved on by the rehearsal. The others play the package here. */
  function season(season: Season, followers: readonly Observed[]) {
    const kinds = Object.keys(KINDS).map((kind) => ({
      kind,
      players: Array.from({ length: PLAYERS_OF_A_KIND }, (_, index) => new Player(kind, season.stream, index)),
    }));
    const heldOut = kinds.flatMap(({ kind, players }) => (kind in HELD_OUT ? players : []));
    return async (world: World, playbook: Playbook): Promise<void> => {
      const content = await packageOf(world, season);
      for (const player of kinds.flatMap(({ players }) => players)) player.playWeek(content);
      const groups: Record<string, readonly Observed[]> = {
        follower: followers,
        ...Object.fromEntries(kinds.map(({ kind, players }) => [kind, players])),
        'held out': heldOut,
        [WITHOUT_ROADS]: heldOut.map(({ trail, questKey }) => ({
          trail: trail.filter(({ type }) => type !== 'REACH'),
          questKey,
        })),
      };
      const methods = methodsFor(playbook);
      for (const [group, players] of Object.entries(groups)) {
        add(`${group} players`, players.length);
        add(`${group} busy`, players.filter(({ questKey }) => questKey).length);
        for (const [name, method] of Object.entries(methods)) {
          const { right, miscounted } = score(playbook, method, players);
          add(`${group} ${name} right`, right);
          add(`${group} ${name} miscounted`, miscounted);
        }
      }
    };
  }

  const figuresOf = (group: string) => ({
    guesses: sums.get(`${group} busy`),
    questRecognised: share(group, 'ours right', 'busy'),
    questTouchedLast: share(group, 'baseline right', 'busy'),
    crowdError: share(group, 'ours miscounted', 'players'),
    crowdErrorTouchedLast: share(group, 'baseline miscounted', 'players'),
  });
  const result = () => ({
    rows: ['follower', ...Object.keys(KINDS), 'held out', WITHOUT_ROADS].map((players) => ({
      players,
      ...figuresOf(players),
    })),
    figures: figuresOf('held out'),
  });
  return { season, result };
}
