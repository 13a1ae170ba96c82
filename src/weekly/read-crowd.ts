import { type Crowd, crowdTally, NO_CROWD } from '../director/intent/crowd.ts';
import type { Playbook } from '../director/intent/playbook.ts';
import { askPlanner } from '../gate/proof/prover.ts';
import type { Platform } from '../platform/platform.ts';
import { boardOf } from '../story/proof/board.ts';
import { visibleIn } from '../world/visible.ts';
import type { World } from '../world/world.ts';
import type { Audience } from './past.ts';

const playbooks = new WeakMap<World, Playbook>();

export async function playbookFor(platform: Platform, world: World): Promise<Playbook> {
  const playbook =
    playbooks.get(world) ?? (await askPlanner(platform, 'playbookOf', boardOf(world), boardOf(visibleIn(world))));
  playbooks.set(world, playbook);
  return playbook;
}

/** What the audience is up to in the world that it has been playing. A week without players plans nothing. */
export async function readCrowd(
  platform: Platform,
  played: World,
  audience: Pick<Audience, 'trails'>,
  signal: AbortSignal,
): Promise<Crowd> {
  let tally: ReturnType<typeof crowdTally> | undefined;
  for await (const page of audience.trails()) {
    signal.throwIfAborted();
    tally ??= crowdTally(played, await playbookFor(platform, played));
    for (const trail of page) tally.add(trail);
  }
  return tally?.result() ?? NO_CROWD;
}
