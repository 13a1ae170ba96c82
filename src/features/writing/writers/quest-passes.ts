import type { ObjectiveVerb, VassalClass } from '../../../domain/entities/vocabulary.ts';
import type { PropSlot } from '../../../domain/story/quest-shapes.ts';
import type { Person, Place, Prop, Sheet, Step, Thread } from './passes.ts';

/** What a quest is about, as far as players know it. */
export interface QuestStory extends Thread {
  /** The author's or planner's words for what the player does. May be empty. */
  readonly playerPart: string;
  /** What happens whatever the player does, in order. */
  readonly beats: readonly string[];
  readonly people: readonly Sheet[];
  /** Its chapter's. `outcome` is what came of it, and null while players are still voting. */
  readonly decision: {
    readonly question: string;
    readonly options: readonly string[];
    readonly outcome: string | null;
  } | null;
  /** Earlier decisions that may have gone either way by then. */
  readonly undecided: readonly string[];
  /** The things that the story moves, and that no quest may. */
  readonly things: readonly string[];
}

/** A role in a quest, and who or what may fill it, likeliest first. With one candidate there is no choice. */
export interface Choice<T> {
  readonly role: string;
  readonly candidates: readonly [T, ...T[]];
}

export interface OpenStep {
  readonly verb: ObjectiveVerb;
  readonly person: Choice<Person> | null;
  readonly place: Choice<Place> | null;
  readonly prop: PropSlot | null;
  readonly vassalClass: Choice<VassalClass> | null;
}

export interface OpenProp {
  readonly slot: PropSlot;
  readonly kind: Choice<string> | null;
  readonly place: Choice<Place> | null;
  readonly holder: Choice<Person> | null;
}

/** One way that a quest can go. */
export interface OpenShape {
  readonly name: string;
  readonly steps: readonly OpenStep[];
  readonly props: readonly OpenProp[];
}

/**
 * The writer chooses one of `shapes`, and a candidate's name for each of its `choicesIn`, by role. `props` answers each
 * of that shape's: a name with no article ("Tide Key"), or for a clue the sentence told.
 */
export interface QuestPass {
  subject: {
    story: QuestStory;
    giver: Sheet;
    shapes: readonly [OpenShape, ...OpenShape[]];
    takenNames: readonly string[];
  };
  answer: {
    shape: string;
    chosen: Readonly<Record<string, string>>;
    title: string;
    journal: string;
    reward: string;
    props: Partial<Record<PropSlot, string>>;
  };
}

/** A quest's journal again, for a story that has moved on. Its title, steps and props stay. */
export interface JournalPass {
  subject: {
    story: QuestStory;
    giver: Sheet;
    title: string;
    journal: string;
    /** Whether its story is a subplot that has taken a turn, which `story.summary` then tells. */
    turned: boolean;
    steps: readonly Step[];
    props: Partial<Record<PropSlot, string>>;
  };
  answer: { journal: string };
}

export type Candidate = Person | Place | string;

export const nameOf = (candidate: Candidate): string => (typeof candidate === 'string' ? candidate : candidate.name);

/** The roles of a shape that have more than one candidate. */
export function choicesIn({ steps, props }: OpenShape): Choice<Candidate>[] {
  const roles: (Choice<Candidate> | null)[] = [
    ...steps.flatMap(({ person, place, vassalClass }) => [person, place, vassalClass]),
    ...props.flatMap(({ holder, place, kind }) => [holder, place, kind]),
  ];
  return [
    ...new Map(roles.flatMap((each) => (each && each.candidates.length > 1 ? [[each.role, each]] : []))).values(),
  ];
}

export type Chooser = <T extends Candidate>(choice: Choice<T>) => T;

/** A shape with its roles filled. */
export function filled({ steps, props }: OpenShape, choose: Chooser): { steps: Step[]; props: Prop[] } {
  const fill = <T extends Candidate>(choice: Choice<T> | null): T | null => choice && choose(choice);
  return {
    steps: steps.map(({ person, place, vassalClass, ...step }) => ({
      ...step,
      person: fill(person),
      place: fill(place),
      vassalClass: fill(vassalClass),
    })),
    props: props.map(({ slot, kind, place, holder }) => ({
      slot,
      kind: fill(kind),
      place: fill(place),
      holder: fill(holder),
    })),
  };
}
