// Players who know nothing of the planner or its walkthroughs. They play a package through the client, which makes their events.
import { type Random, randomStream } from '../../src/algorithms/random/stream.ts';
import {
  type ContentPackage,
  type Deed,
  deedsHere,
  doDeed,
  type EventSink,
  locationOf,
  newProgress,
  type PlayerProgress,
  questsUnderWay,
  reconcile,
} from '../../src/client/index.ts';
import { LONGEST_TRAIL, type Trail } from '../../src/domain/director/intent/guess.ts';
import { type Errand, errandsOf, roadsTo } from './journal.ts';

/** Numbers are chances at each move, unless they say otherwise. */
interface Habits {
  /** How many quests they set out to have under way at once. */
  readonly holds: number;
  /** They turn to another quest. */
  readonly switches: number;
  /** They spend a few moves on whatever is at hand, be it a road, an item or a lock. */
  readonly wanders: number;
  /** They accept a quest that is offered where they stand, and go on with their own. */
  readonly collects: number;
  /** They take a wrong road, or give a quest up. As often, an event is sent twice or out of order. */
  readonly errs: number;
  /** The share of events that arrive. */
  readonly reported: number;
  readonly prefers: 'any' | 'nearest' | 'chapters';
  readonly fastTravel: boolean;
}

const DIRECT: Habits = {
  holds: 1,
  switches: 0,
  wanders: 0,
  collects: 0,
  errs: 0,
  reported: 0.9,
  prefers: 'any',
  fastTravel: false,
};

type Kinds = Record<string, (random: Random) => Partial<Habits>>;

/** The kinds on which the recogniser's weights were chosen. */
export const TUNED_ON = {
  direct: () => ({}),
  wanderer: () => ({ wanders: 0.2 }),
  interleaver: () => ({ holds: 3, switches: 0.25 }),
  collector: () => ({ collects: 0.7 }),
  blunderer: () => ({ errs: 0.2, reported: 0.7 }),
} satisfies Kinds;

/** Choose nothing by these, or they no longer show how the recogniser does on players that it has not met. */
export const HELD_OUT = {
  opportunist: () => ({ holds: 4, switches: 1, prefers: 'nearest' }),
  traveller: () => ({ holds: 2, switches: 0.1, prefers: 'chapters', fastTravel: true }),
  erratic: (random) => ({
    holds: random.int(1, 4),
    switches: 0.4 * random.float(),
    wanders: 0.3 * random.float(),
    collects: random.float(),
    errs: 0.3 * random.float(),
    reported: 0.6,
  }),
} satisfies Kinds;

export const KINDS: Kinds = { ...TUNED_ON, ...HELD_OUT };

export class Player {
  /** The quest that they are working towards, whether or not they have taken it yet. */
  questKey: string | null = null;
  trail: Trail = [];
  readonly save: PlayerProgress = newProgress();
  readonly #random: Random;
  readonly #habits: Habits;
  #strolling = 0;

  constructor(kind: keyof typeof KINDS, ...seed: (string | number)[]) {
    this.#random = randomStream('player', kind, ...seed);
    this.#habits = { ...DIRECT, ...KINDS[kind]?.(this.#random) };
  }

  playWeek(content: ContentPackage): void {
    reconcile(content, this.save);
    for (let moves = this.#random.int(2, 14); moves > 0; moves--) {
      const deed = this.#nextDeed(content);
      if (deed) doDeed(content, this.save, deed, this.#events);
      if (deed?.verb === 'abandon' || this.save.quests[this.questKey ?? ''] === 'done') this.questKey = null;
    }
  }

  readonly #events: EventSink = {
    record: (type, about) => {
      const { reported, errs } = this.#habits;
      if (!this.#random.chance(reported)) return;
      const event = { type, ...about };
      const sent = this.#random.chance(errs / 2) ? [event, event] : [event];
      const at = this.trail.length - Number(this.#random.chance(errs / 2));
      this.trail = this.trail.toSpliced(at, 0, ...sent).slice(-LONGEST_TRAIL);
    },
  };

  #nextDeed(content: ContentPackage): Deed | undefined {
    const random = this.#random;
    const { switches, wanders, collects, errs, prefers, fastTravel } = this.#habits;
    const errandsFor = (key: string | null): Errand[][] => (key ? errandsOf(content, this.save, key) : []);
    if (errandsFor(this.questKey).length === 0 || random.chance(switches)) this.questKey = this.#chooseQuest(content);
    const { questKey } = this;
    const atHand = (): Deed[] =>
      deedsHere(content, this.save, { withoutConversations: true }).flatMap(({ deed, refusal }) =>
        refusal ? [] : deed,
      );

    if (this.#strolling === 0 && random.chance(wanders)) this.#strolling = random.int(1, 4);
    if (this.#strolling > 0 || !questKey) {
      this.#strolling = Math.max(0, this.#strolling - 1);
      const verb = random.pick(['reach', 'reach', 'obtain', 'unlock', 'hire']);
      const deeds = atHand();
      return random.shuffle(deeds).find((deed) => deed.verb === verb) ?? random.shuffle(deeds).find(isRoad);
    }
    const offer = random.chance(collects) && atHand().find(({ verb }) => verb === 'accept');
    if (offer) return offer;
    if (random.chance(errs)) {
      const givesUp = this.save.quests[questKey] && random.chance(0.1);
      return givesUp ? { verb: 'abandon', questKey } : random.shuffle(atHand()).find(isRoad);
    }

    const errands = errandsFor(questKey);
    const errand = this.#nearest(content, prefers === 'nearest' ? errands.flat() : (errands[0] ?? []));
    const here = locationOf(content, this.save);
    if (!errand || errand.locationId === here) return errand?.deed;
    if (fastTravel) return { verb: 'reach', locationId: errand.locationId, fastTravel };
    const roads = roadsTo(content, errand.locationId);
    const onward = content.location(here)?.connections.filter((id) => roads.get(id) === (roads.get(here) ?? 0) - 1);
    return onward?.length ? { verb: 'reach', locationId: random.pick(onward) } : undefined;
  }

  #nearest<Placed extends Errand>(content: ContentPackage, errands: readonly Placed[]): Placed | undefined {
    const roads = roadsTo(content, locationOf(content, this.save));
    const far = ({ locationId }: Errand): number => roads.get(locationId) ?? roads.size;
    return errands.toSorted((a, b) => far(a) - far(b))[0];
  }

  #chooseQuest(content: ContentPackage): string | null {
    const { holds, prefers } = this.#habits;
    const doable = this.#random.shuffle(content.quests).flatMap((quest) => {
      const errands = errandsOf(content, this.save, quest.key).flat();
      return errands.length > 0 ? [{ quest, errands }] : [];
    });
    const taken = questsUnderWay(content, this.save);
    const held = doable.filter(({ quest }) => taken.includes(quest));
    const among = held.length < holds ? doable : held;
    if (prefers === 'nearest') {
      const errands = among.flatMap(({ quest, errands }) => errands.map((errand) => ({ ...errand, key: quest.key })));
      return this.#nearest(content, errands)?.key ?? null;
    }
    const chapter = prefers === 'chapters' ? doable.find(({ quest }) => quest.chapterId) : undefined;
    return (chapter ?? among[0])?.quest.key ?? null;
  }
}

const isRoad = ({ verb }: Deed): boolean => verb === 'reach';
