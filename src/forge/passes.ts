import { lorePeople, sketchCast, sketchVassals } from '../story/casting.ts';
import { chainChapterQuests, sketchChapters } from '../story/chapters.ts';
import { sketchAmbientLines, sketchQuestLines } from '../story/dialogue.ts';
import { connectLocations, lorePlaces, sketchLocations } from '../story/geography.ts';
import { standingRoutine, withoutDanglingRoutines } from '../story/handover.ts';
import { questless, sketchOf, sketchQuest } from '../story/quest-shapes.ts';
import { bindSecrets } from '../story/secrets.ts';
import { UNWRITTEN } from '../story/sketch.ts';
import { sketchSubplots } from '../story/subplots.ts';
import { sketchRelationships } from '../story/ties.ts';
import { type Entity, identityOf, type Relationship } from '../world/entities.ts';
import { apply, findEntity, type World } from '../world/world.ts';
import { commission, type Order, sendOut } from './commission.ts';
import type { Desk } from './desk.ts';
import { lineOrder } from './orders/lines.ts';
import { castOrder, characterOrder, relationshipOrder, vassalOrder } from './orders/people.ts';
import { locationOrder } from './orders/places.ts';
import { chapterOrder, chaptersOpening, narrationOrder, subplotOrder } from './orders/plots.ts';
import { questOrder } from './orders/quests.ts';
import { repairQuests } from './repair-quests.ts';

/** What a run of the passes writes. Everything else stays byte for byte. */
export interface Work {
  /** Entities to write again, by identity. One whose rewriting is refused stays as it was. */
  readonly rewrite: ReadonlySet<string>;
  /** Whether to add what the season still lacks. */
  readonly fill: boolean;
}

const again = <T extends Entity>(work: Work, entities: readonly T[]): T[] =>
  entities.filter((entity) => work.rewrite.has(identityOf(entity)));
const lacking = <T>(work: Work, sketch: () => T[]): T[] => (work.fill ? sketch() : []);

async function writeLocations(desk: Desk, world: World, work: Work): Promise<World> {
  const { brief, lore, seed, profile } = desk;
  const places = (): ReturnType<typeof lorePlaces> =>
    lorePlaces(brief.theme, lore.glossary, lorePeople(brief, lore.glossary));
  const locations = [
    ...again(work, world.locations),
    ...lacking(work, () => sketchLocations(world, seed, places(), profile.scenes)),
  ];
  const orders = locations.map((location) => locationOrder(desk, location, locations));
  return connectLocations(await commission(desk, world, orders), seed);
}

function planCast(desk: Desk, world: World, work: Work): Promise<World> {
  const people = lorePeople(desk.brief, desk.lore.glossary);
  const npcs = [...again(work, world.npcs), ...lacking(work, () => sketchCast(world, desk.seed, people))];
  return commission(
    desk,
    world,
    npcs.map((npc) => castOrder(desk, world, npc, npcs)),
  );
}

/** An outline that was never filled in leaves the cast, and counts as a gap. */
function dropOutlines(world: World): World {
  const outlines = new Set(world.npcs.filter((npc) => npc.routines.length === 0).map(identityOf));
  const put = world.npcs
    .filter((npc) => !outlines.has(npc.id))
    .map((npc) => withoutDanglingRoutines(npc, (id) => !outlines.has(id), standingRoutine(world, npc)));
  return apply(world, { put, remove: [...outlines] });
}

/** A newcomer whose casting was refused is not written further, so that their last refusal is the cause. */
function characterOrders(desk: Desk, world: World, work: Work, ties: readonly Relationship[]): Order[] {
  return world.npcs
    .filter((npc) => npc.provenance !== UNWRITTEN)
    .filter((npc) => npc.routines.length === 0 || work.rewrite.has(npc.id))
    .map((npc) =>
      characterOrder(
        desk,
        npc,
        ties.filter((tie) => tie.sourceId === npc.id),
      ),
    );
}

function vassalOrders(desk: Desk, world: World, work: Work): Order[] {
  const vassals = [...again(work, world.vassals), ...lacking(work, () => sketchVassals(world, desk.seed))];
  return vassals.map((vassal) => vassalOrder(world, vassal));
}

function plotOrders(desk: Desk, world: World, work: Work, ties: readonly Relationship[]): Order[] {
  const tied = apply(world, { put: ties });
  const newChapters = lacking(work, () => sketchChapters(tied, desk.seed, desk.brief.weeks));
  const all = [...world.chapters, ...newChapters].sort((a, b) => a.opensInWeek - b.opensInWeek);
  const subplots = [...again(work, world.subplots), ...lacking(work, () => sketchSubplots(tied, desk))];
  return [
    ...[...again(work, world.chapters), ...newChapters].map((chapter) => chapterOrder(desk, world, chapter, all)),
    ...subplots.map((subplot) => subplotOrder(desk, world, subplot, 'open')),
  ];
}

function relationshipOrders(world: World, work: Work, ties: readonly Relationship[]): Order[] {
  return [...again(work, world.relationships), ...ties].map((tie) => relationshipOrder(world, tie, null));
}

function questOrders(desk: Desk, world: World, work: Work): Order[] {
  return [
    ...again(work, world.quests).map((quest) => sketchOf(world, quest)),
    ...lacking(work, () => questless(world).map((plot) => sketchQuest(world, plot, desk.profile))),
  ].map((sketch) => questOrder(world, sketch));
}

function dialogueOrders(desk: Desk, world: World, work: Work): Order[] {
  return [
    ...again(work, world.lines).filter((line) => line.questKey === null),
    ...lacking(work, () => sketchAmbientLines(world, desk)),
  ].map((line) => lineOrder(world, line));
}

function questLineAndOpeningOrders(desk: Desk, world: World, work: Work): Order[] {
  const lines = [
    ...again(work, world.lines).filter((line) => line.questKey !== null),
    ...lacking(work, () => sketchQuestLines(world)),
  ];
  const narrate = work.rewrite.has(world.story.id) || (work.fill && world.story.transitionNarrative === '');
  return [
    ...lines.map((line) => lineOrder(world, line)),
    ...(narrate ? [narrationOrder(desk, world, chaptersOpening(world))] : []),
  ];
}

/**
 * Forges a season, completes one or rewrites parts of one: each pass writes what is asked of it and builds on the
 * passes before. Places come first, because a character is written better by a writer who knows where they live.
 * Orders go out as soon as what they build on is settled, so that a model is never idle while others are judged.
 */
export async function runPasses(desk: Desk, start: World, work: Work): Promise<World> {
  const step = (done: number, message: string): void => desk.report({ message, done, total: 6 });

  step(0, 'Writing locations');
  let world = await writeLocations(desk, start, work);
  step(1, 'Planning the cast');
  world = await planCast(desk, world, work);
  const outlined = world;
  const sketched = lacking(work, () => sketchRelationships(outlined, desk));
  step(2, 'Writing characters and vassals');
  const characters = sendOut(desk, world, characterOrders(desk, world, work, sketched));
  const vassals = sendOut(desk, world, vassalOrders(desk, world, work));
  world = dropOutlines(await characters(world));
  step(3, 'Writing chapters, subplots and relationships');
  const ties = sketched.filter((tie) => findEntity(world, tie.sourceId) && findEntity(world, tie.targetId));
  const plots = sendOut(desk, world, plotOrders(desk, world, work, ties));
  const relationships = sendOut(desk, world, relationshipOrders(world, work, ties));
  world = await plots(await vassals(world));
  step(4, 'Writing quests and dialogue');
  const quests = sendOut(desk, world, questOrders(desk, world, work));
  world = await relationships(world);
  const dialogue = sendOut(desk, world, dialogueOrders(desk, world, work));
  world = await quests(world);
  world = await repairQuests(
    desk,
    work.fill ? chainChapterQuests(world) : world,
    (key) => work.fill || work.rewrite.has(key),
  );
  step(5, 'Writing quest dialogue and the opening');
  const closing = sendOut(desk, world, questLineAndOpeningOrders(desk, world, work));
  world = await closing(await dialogue(world));
  return work.fill ? bindSecrets(world, desk.canon, desk.lore.factionsNamedIn) : world;
}
