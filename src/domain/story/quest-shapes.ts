import { deriveId } from '../../algorithms/random/digest.ts';
import { type Random, randomStream } from '../../algorithms/random/stream.ts';
import type { Chapter, Entity, Fact, Item, Lock, Quest, Subplot } from '../entities/entity.ts';
import { newEntity } from '../entities/entity.ts';
import { type Objective, type ObjectiveVerb, VASSAL_CLASSES } from '../entities/vocabulary.ts';
import type { GameProfile } from '../world/game-profile.ts';
import { propsOf } from '../world/reach.ts';
import { castOf, placesOf } from '../world/residents.ts';
import { type World, worldOf } from '../world/world.ts';
import { chaptersOf, isInformer } from './chapters.ts';
import { UNWRITTEN } from './sketch.ts';

/** Who and what a quest can be made of. */
interface Pieces {
  readonly giver: string;
  readonly opponent: string;
  readonly witness: string;
  readonly scene: string;
  readonly prize: Item;
  readonly key: Item;
  readonly lock: Lock;
  readonly clue: Fact;
  readonly help: Objective[];
}

type Whereabouts = Partial<Pick<Item, 'locationId' | 'lockId' | 'holderId'>>;

interface Shape {
  readonly objectives: readonly Objective[];
  /** Where the prize starts. */
  readonly prizeAt: Whereabouts;
  /** Default: it lies at another place than the lock. */
  readonly keyAt?: Whereabouts;
  /** Default: there are two ways past the lock, the key and the clue. */
  readonly lock?: Partial<Lock>;
}

export function objective(verb: ObjectiveVerb, of: Partial<Objective>): Objective {
  return { verb, locationId: null, npcId: null, itemId: null, lockId: null, factId: null, vassalClass: null, ...of };
}

const ask = ({ witness, clue }: Pieces): Objective => objective('learn', { npcId: witness, factId: clue.id });
const travel = ({ scene }: Pieces): Objective => objective('reach', { locationId: scene });
const carry = ({ prize }: Pieces, to: string): Objective[] => [
  objective('obtain', { itemId: prize.id }),
  objective('deliver', { itemId: prize.id, npcId: to }),
];

const fight = ({ help, opponent }: Pieces): Objective[] => [...help, objective('defeat', { npcId: opponent })];
const breakIn = (p: Pieces, before: readonly Objective[], to: string): Shape => ({
  objectives: [...before, objective('unlock', { lockId: p.lock.id }), ...carry(p, to)],
  prizeAt: { locationId: p.scene, lockId: p.lock.id },
});

const SHAPES = {
  fetch: (p) => ({ objectives: [travel(p), ...carry(p, p.giver)], prizeAt: { locationId: p.scene } }),
  errand: (p) => ({ objectives: carry(p, p.witness), prizeAt: { holderId: p.giver } }),
  hearsay: (p) => ({ objectives: [ask(p), travel(p)], prizeAt: {} }),
  inquiry: (p) => ({ objectives: [ask(p), travel(p), ...carry(p, p.giver)], prizeAt: { locationId: p.scene } }),
  vault: (p) => breakIn(p, [travel(p)], p.giver),
  showdown: (p) => ({ objectives: [...fight(p), ...carry(p, p.giver)], prizeAt: { holderId: p.opponent } }),
  strongroom: (p) => ({ ...breakIn(p, [travel(p)], p.witness), lock: { factId: null } }),
  password: (p) => breakIn(p, [ask(p), travel(p)], p.giver),
  keeper: (p) => ({ ...breakIn(p, fight(p), p.giver), keyAt: { locationId: null, holderId: p.opponent } }),
} satisfies Record<string, (pieces: Pieces) => Shape>;

type ShapeName = keyof typeof SHAPES;
const SMALL_SHAPES: readonly ShapeName[] = ['fetch', 'errand', 'hearsay', 'inquiry', 'vault', 'showdown'];
const GRAND_SHAPES: readonly ShapeName[] = ['vault', 'strongroom', 'keeper', 'inquiry', 'password', 'showdown'];

/** Chapters take the grand shapes in turn, so that a season has them all. */
function shapesFor(world: World, story: Chapter | Subplot, random: Random): ShapeName[] {
  if (story.type === 'subplot')
    return [...random.shuffle(story.scale === 'major' ? GRAND_SHAPES : SMALL_SHAPES), ...SMALL_SHAPES];
  const turn = (randomStream(world.story.id).int(0, 5) + chaptersOf(world).indexOf(story) + 1) % GRAND_SHAPES.length;
  return [...GRAND_SHAPES.slice(turn, turn + 1), ...random.shuffle(GRAND_SHAPES), ...SMALL_SHAPES];
}

/** Whether it has an informer defeated, or leans on the word of someone whom another quest may have defeated. */
function isRisky({ verb, npcId }: Objective): boolean {
  return verb === 'defeat' ? isInformer(npcId ?? '') : verb === 'learn' && !isInformer(npcId ?? '');
}

function piecesFor(world: World, key: string, story: Chapter | Subplot, profile: GameProfile, random: Random): Pieces {
  const bystanders = random.shuffle(castOf(world)).map((npc) => npc.id);
  const [giver = '', opponent = giver, ...others] = new Set([...story.npcIds, ...bystanders]);
  const informers = others.filter(isInformer).slice(0, 2);
  const witness = informers[0] ?? others[0] ?? opponent;
  const elsewhere = placesOf(world).filter((place) => place.id !== story.locationId);
  const away = elsewhere.length > 0 ? random.pick(elsewhere).id : story.locationId;
  const scene = story.type === 'chapter' ? story.locationId : away;
  const keyKind = profile.items.find((kind) => /key/i.test(kind));
  const prizeKinds = profile.items.filter((kind) => kind !== keyKind || profile.items.length === 1);
  const item = (slot: string, kind: string): Item => {
    const nowhere = { locationId: null, lockId: null, holderId: null };
    return newEntity('item', { id: deriveId('item', key, slot), name: '', kind, ...nowhere, gameKey: null });
  };
  const keyItem = {
    ...item('key', keyKind ?? random.pick(profile.items)),
    locationId: scene === away ? story.locationId : away,
  };
  const clue: Fact = newEntity('fact', {
    id: deriveId('fact', key),
    text: '',
    knownBy: [...new Set([witness, ...informers])],
  });
  const classes = VASSAL_CLASSES.filter((name) =>
    world.vassals.some((vassal) => vassal.class === name && !vassal.departing),
  );
  return {
    giver,
    opponent,
    witness,
    scene,
    prize: item('prize', random.pick(prizeKinds)),
    key: keyItem,
    clue,
    lock: newEntity('lock', {
      id: deriveId('lock', key),
      name: '',
      locationId: scene,
      keyItemId: keyItem.id,
      factId: clue.id,
    }),
    help: classes.length > 0 ? [objective('hire', { vassalClass: random.pick(classes) })] : [],
  };
}

export interface QuestSketch {
  readonly quest: Quest;
  readonly props: readonly Entity[];
}

/**
 * The playable part of a chapter or subplot, from the shapes that lose least to the game's objective verbs.
 * A later `attempt` lays the same quest out another way.
 */
export function sketchQuest(world: World, story: Chapter | Subplot, profile: GameProfile, attempt = 0): QuestSketch {
  const key = deriveId('quest', story.id);
  const random = randomStream(key, attempt);
  const pieces = piecesFor(world, key, story, profile, random);
  const names = shapesFor(world, story, random);
  const { objectives, prizeAt, keyAt, lock } = (attempt > 0 ? random.shuffle(names) : names)
    .map((name) => {
      const shape: Shape = SHAPES[name](pieces);
      const allowed = shape.objectives.filter(({ verb }) => profile.objectiveVerbs.includes(verb));
      const kept = allowed.length / shape.objectives.length - (allowed.some(isRisky) ? 0.01 : 0);
      return { ...shape, objectives: allowed, kept };
    })
    .reduce((best, next) => (next.kept > best.kept ? next : best));

  const quest: Quest = newEntity('quest', {
    key,
    state: 'open',
    sinceWeek: story.type === 'chapter' ? story.opensInWeek : world.story.week,
    title: '',
    journal: '',
    reward: '',
    giverId: pieces.giver,
    chapterId: story.type === 'chapter' ? story.id : null,
    subplotId: story.type === 'subplot' ? story.id : null,
    prerequisites: [],
    objectives: [...objectives],
    provenance: UNWRITTEN,
  });
  const props = [
    { ...pieces.prize, ...prizeAt },
    { ...pieces.key, ...keyAt },
    { ...pieces.lock, ...lock },
    pieces.clue,
  ];
  const offered = worldOf([world.story, ...props]);
  return { quest, props: propsOf(offered, [quest]) };
}

/** The chapters and subplots that have nothing to play yet. */
export function questless(world: World): (Chapter | Subplot)[] {
  const playable = new Set(world.quests.flatMap((quest) => [quest.chapterId, quest.subplotId]));
  return [...world.chapters, ...world.subplots].filter((story) => !playable.has(story.id));
}

/** A quest as it stands, to be written again. What it borrows from a quest before it keeps that quest's words. */
export function sketchOf(world: World, quest: Quest): QuestSketch {
  const earlier = world.quests.filter(({ key }) => quest.prerequisites.includes(key));
  const borrowed = new Set(propsOf(world, earlier));
  return { quest, props: propsOf(world, [quest]).filter((prop) => !borrowed.has(prop)) };
}
