import { commission } from '../forge/commission.ts';
import { finalRefusals } from '../forge/ledger.ts';
import { chaptersOpening, narrationOrder } from '../forge/orders/plots.ts';
import { personOf, threadOf } from '../forge/subjects.ts';
import { refusal } from '../publish/build.ts';
import { isTense } from '../world/tension.ts';
import { find, get, type World } from '../world/world.ts';
import type { Happening } from '../writer/passes.ts';
import type { Frozen } from './freeze.ts';
import type { Mutated } from './mutate.ts';

/** More than this is a list, not news. */
const MOST_HAPPENINGS = 12;

function happeningsOf(before: World, { world, turns }: Mutated): Happening[] {
  const { week, revelations } = world.story;
  const opened = world.subplots.filter(({ id }) => !find(before, 'subplot', id));
  const plots = [...turns, ...opened.map((subplot) => ({ subplot, turn: 'open' as const }))]
    .sort((a, b) => Number(b.subplot.scale === 'major') - Number(a.subplot.scale === 'major'))
    .map(({ subplot, turn }): Happening => ({ what: 'subplot', turn, subplot: threadOf(subplot) }));
  const goals = world.npcs
    .filter((npc) => npc.changedInWeek === week)
    .map(
      ({ id, goal, aim }): Happening => ({
        what: 'goal',
        person: personOf(world, id),
        goal,
        newAim: aim !== get(before, 'npc', id).aim,
      }),
    );
  const feuds = world.relationships
    .filter((tie) => isTense(tie) !== isTense(find(before, 'relationship', tie.id) ?? tie))
    .map((tie): Happening => {
      const people = { source: personOf(world, tie.sourceId), target: personOf(world, tie.targetId) };
      return { what: 'feud', turn: isTense(tie) ? 'began' : 'ended', ...people };
    });
  return [
    ...revelations
      .filter((told) => told.week === week)
      .map(({ text }): Happening => ({ what: 'reveal', statement: text })),
    ...chaptersOpening(world),
    ...[...plots.slice(0, 5), ...goals.slice(0, 5), ...feuds].slice(0, MOST_HAPPENINGS),
  ];
}

/** Tells what changed. A week is never published with last week's news. */
export async function narrate(
  { desk, world: before }: Pick<Frozen, 'desk' | 'world'>,
  mutated: Mutated,
): Promise<World> {
  const world = await commission(desk, mutated.world, [
    narrationOrder(desk, mutated.world, happeningsOf(before, mutated)),
  ]);
  if (world.story !== mutated.world.story) return world;
  const refused = finalRefusals(desk.ledger.filter(({ pass }) => pass === 'narration'));
  throw refusal(refused, `The narration of week ${desk.week} was refused, so it was not published: run it again.`);
}
