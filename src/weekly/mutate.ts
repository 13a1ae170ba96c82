import { givesAway } from '../canon/secrets.ts';
import { commission, type Order } from '../forge/commission.ts';
import { finalRefusals } from '../forge/ledger.ts';
import { relationshipOrder } from '../forge/orders/people.ts';
import { subplotOrder } from '../forge/orders/plots.ts';
import { questOrder } from '../forge/orders/quests.ts';
import { refusal } from '../publish/build.ts';
import { sketchAmbientLines, sketchQuestLines, sketchReplacements } from '../story/dialogue.ts';
import { driftRelationships, needsNewReason } from '../story/drift.ts';
import { isLocked, restoreLocked, sparingLocked } from '../story/locks.ts';
import { endSubplot } from '../story/quest-life.ts';
import { questless, sketchQuest } from '../story/quest-shapes.ts';
import { ends, FEWEST_MINOR_SUBPLOTS, HEAT, type SubplotMove, sketchSubplots } from '../story/subplots.ts';
import { identityOf } from '../world/entities.ts';
import { apply, get, type World } from '../world/world.ts';
import type { Frozen } from './freeze.ts';
import { mutationOrder } from './mutate-npc.ts';
import { replaceLines } from './replace-lines.ts';
import type { Selected } from './select.ts';
import { shiftItems } from './shift-items.ts';

export interface Mutated {
  readonly world: World;
  /** The turns that were accepted, each with the subplot as it then stood. One that ended is no longer in the world. */
  readonly turns: readonly SubplotMove[];
}

async function npcOrders({ desk, world, unveiled, audience }: Frozen, npcIds: readonly string[]): Promise<Order[]> {
  const notes = await audience.notesOn(npcIds);
  const goals = await audience.pastGoalsOf(npcIds);
  const safe = (texts: readonly string[] = []): string[] => texts.filter((text) => !givesAway(text, desk.canon.truths));
  return npcIds.map((id) =>
    mutationOrder(desk, world, get(world, 'npc', id), {
      pastGoals: safe(goals.get(id)),
      playerNotes: safe(notes.get(id)),
      revealed: unveiled.npcs.find(({ npc }) => npc.id === id),
    }),
  );
}

/** An ending waits if the subplot that was to replace it was refused and too few would be left. */
function endSubplots(start: World, turns: readonly SubplotMove[]): World {
  return turns.reduce((world, { subplot, turn }) => {
    const minor = world.subplots.filter(({ scale }) => scale === 'minor').length;
    const spared = subplot.scale === 'minor' && minor <= FEWEST_MINOR_SUBPLOTS;
    return ends(turn) && !spared ? apply(world, endSubplot(world, subplot)) : world;
  }, start);
}

async function movePeopleAndPlots(frozen: Frozen, { scores, subplots }: Selected): Promise<Mutated> {
  const { desk, world: start } = frozen;
  const chosen = scores.filter((score) => score.chosen).map(({ npcId }) => npcId);
  const ending = subplots.filter(({ turn }) => ends(turn)).map(({ subplot }) => subplot.id);
  const world = await commission(desk, start, [
    ...(await npcOrders(frozen, chosen)),
    ...subplots.map(({ subplot, turn }) => subplotOrder(desk, start, subplot, turn)),
    ...sketchSubplots(start, desk, ending).map((subplot) => subplotOrder(desk, start, subplot, 'open')),
  ]);
  if (desk.ledger.length > 0 && desk.ledger.every(({ violations }) => violations.length > 0)) {
    throw refusal(
      finalRefusals(desk.ledger),
      `Every change for week ${desk.week} was refused, so it was not published: run it again.`,
    );
  }
  const turns = subplots
    .map(({ subplot, turn }) => ({ subplot: get(world, 'subplot', subplot.id), turn }))
    .filter(({ subplot }) => subplot.changedInWeek === desk.week);
  return { world: endSubplots(world, turns), turns };
}

function moveTiesAndOpenQuests({ desk, audience, unveiled }: Frozen, { world, turns }: Mutated): Promise<World> {
  const drifted = driftRelationships(world, desk, {
    usage: audience.usage,
    newGoals: new Set(world.npcs.filter((npc) => npc.changedInWeek === desk.week).map(identityOf)),
    quarrels: turns.map(({ subplot, turn }) => ({ npcIds: subplot.npcIds, heat: HEAT[turn] })),
  });
  const free = sparingLocked(world, { put: drifted }, desk.locks).put.filter(({ id }) => !isLocked(desk.locks, id));
  const moves = [...new Map([...free, ...unveiled.ties].map((tie) => [tie.id, tie])).values()].map((tie) => {
    const before = get(world, 'relationship', tie.id);
    return { tie, before, retold: needsNewReason(before, tie) };
  });
  const quiet = apply(world, { put: moves.filter(({ retold }) => !retold).map(({ tie }) => tie) });
  return commission(desk, quiet, [
    ...moves.filter(({ retold }) => retold).map(({ tie, before }) => relationshipOrder(quiet, tie, before)),
    ...questless(quiet).map((plot) => questOrder(quiet, sketchQuest(quiet, plot, desk.profile))),
  ]);
}

/** Rumours are left to the narrator. */
function refreshDialogue({ season, desk }: Frozen, world: World): Promise<World> {
  const replacements = sketchReplacements(world, desk, season.settings.lineRate, desk.locks, 'line');
  const lacking = sketchAmbientLines(world, desk).filter(({ kind }) => kind === 'line');
  return replaceLines(desk, world, replacements, [...lacking, ...sketchQuestLines(world)]);
}

/** People and subplots first, then the relationships and quests that follow from them, then what everyone says of it all. */
export async function mutate(frozen: Frozen, selected: Selected): Promise<Mutated> {
  const moved = await movePeopleAndPlots(frozen, selected);
  const world = await shiftItems(frozen.desk, await moveTiesAndOpenQuests(frozen, moved));
  return { ...moved, world: await refreshDialogue(frozen, restoreLocked(frozen.world, world, frozen.desk.locks)) };
}
