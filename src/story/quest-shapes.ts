import { type Objective, type ObjectiveVerb, VASSAL_CLASSES } from '../format/vocabulary.ts';
import { deriveId } from '../random/digest.ts';
import { type Random, randomStream } from '../random/stream.ts';
import type { Chapter, Entity, Fact, Item, Lock, Quest, Subplot } from '../world/entities.ts';
import type { GameProfile } from '../world/game-profile.ts';
import { propsOf } from '../world/reach.ts';
import { castOf, placesOf } from '../world/residents.ts';
import { type World, worldOf } from '../world/world.ts';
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

interface Shape {
  readonly objectives: readonly Objective[];
  /** Where the prize starts. */
  readonly prizeAt: Partial<Pick<Item, 'locationId' | 'lockId' | 'holderId'>>;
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

const SHAPES = {
  fetch: (p) => ({ objectives: [travel(p), ...carry(p, p.giver)], prizeAt: { locationId: p.scene } }),
  errand: (p) => ({ objectives: carry(p, p.witness), prizeAt: { holderId: p.giver } }),
  hearsay: (p) => ({ objectives: [ask(p), travel(p)], prizeAt: {} }),
  inquiry: (p) => ({ objectives: [ask(p), travel(p), ...carry(p, p.giver)], prizeAt: { locationId: p.scene } }),
  vault: (p) => ({
    objectives: [travel(p), objective('unlock', { lockId: p.lock.id }), ...carry(p, p.giver)],
    prizeAt: { locationId: p.scene, lockId: p.lock.id },
  }),
  showdown: (p) => ({
    objectives: [...p.help, objective('defeat', { npcId: p.opponent }), ...carry(p, p.giver)],
    prizeAt: { holderId: p.opponent },
  }),
} satisfies Record<string, (pieces: Pieces) => Shape>;

type ShapeName = keyof typeof SHAPES;
const ALL_SHAPES = Object.keys(SHAPES) as ShapeName[];
const GRAND_SHAPES: readonly ShapeName[] = ['inquiry', 'vault', 'showdown'];

function piecesFor(world: World, key: string, story: Chapter | Subplot, profile: GameProfile, random: Random): Pieces {
  const bystanders = random.shuffle(castOf(world)).map((npc) => npc.id);
  const [giver = '', opponent = giver, witness = opponent] = new Set([...story.npcIds, ...bystanders]);
  const elsewhere = placesOf(world).filter((place) => place.id !== story.locationId);
  const away = elsewhere.length > 0 ? random.pick(elsewhere).id : story.locationId;
  const scene = story.type === 'chapter' ? story.locationId : away;
  const keyKind = profile.items.find((kind) => /key/i.test(kind));
  const prizeKinds = profile.items.filter((kind) => kind !== keyKind || profile.items.length === 1);
  const item = (slot: string, kind: string): Item => {
    const nowhere = { locationId: null, lockId: null, holderId: null };
    return { type: 'item', id: deriveId('item', key, slot), name: '', kind, ...nowhere, gameKey: null };
  };
  const keyItem = {
    ...item('key', keyKind ?? random.pick(profile.items)),
    locationId: scene === away ? story.locationId : away,
  };
  const clue: Fact = { type: 'fact', id: deriveId('fact', key), text: '', knownBy: [witness] };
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
    lock: {
      type: 'lock',
      id: deriveId('lock', key),
      name: '',
      locationId: scene,
      keyItemId: keyItem.id,
      factId: clue.id,
    },
    help: classes.length > 0 ? [objective('hire', { vassalClass: random.pick(classes) })] : [],
  };
}

export interface QuestSketch {
  readonly quest: Quest;
  readonly props: readonly Entity[];
}

/** The playable part of a chapter or subplot, from the shapes that lose least to the game's objective verbs. */
export function sketchQuest(world: World, story: Chapter | Subplot, profile: GameProfile): QuestSketch {
  const key = deriveId('quest', story.id);
  const random = randomStream(key);
  const pieces = piecesFor(world, key, story, profile, random);
  const grand = story.type === 'chapter' || story.scale === 'major';
  const names = grand ? [...random.shuffle(GRAND_SHAPES), ...ALL_SHAPES] : random.shuffle(ALL_SHAPES);
  const { objectives, prizeAt } = names
    .map((name) => {
      const shape: Shape = SHAPES[name](pieces);
      const allowed = shape.objectives.filter(({ verb }) => profile.objectiveVerbs.includes(verb));
      return { ...shape, objectives: allowed, kept: allowed.length / shape.objectives.length };
    })
    .reduce((best, next) => (next.kept > best.kept ? next : best));

  const quest: Quest = {
    type: 'quest',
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
  };
  const offered = worldOf([world.story, { ...pieces.prize, ...prizeAt }, pieces.key, pieces.lock, pieces.clue]);
  return { quest, props: propsOf(offered, [quest]) };
}

/** The chapters and subplots that have nothing to play yet. */
export function questless(world: World): (Chapter | Subplot)[] {
  const playable = new Set(world.quests.flatMap((quest) => [quest.chapterId, quest.subplotId]));
  return [...world.chapters, ...world.subplots].filter((story) => !playable.has(story.id));
}
