import type { Answer, Prop, PropSlot, Step, Subject } from '../passes.ts';
import { motifOf } from './chapters.ts';
import { listOf, midSentence, titleCase } from './english.ts';
import { cued, type Grammar, leastUsed, phrase, say, type Table } from './grammar.ts';
import { type AskContext, atPlace, nameable, placeName, placeSlots, worldSlots } from './lexicon.ts';
import { inventPerson } from './names.ts';
import { ANY_PLOT } from './phrases/minor-plots.ts';
import { ANY_ITEM, ITEMS, OPENING, QUEST, STEPS } from './phrases/quests.ts';
import { matterOf } from './subplots.ts';

type PropNames = Partial<Record<PropSlot, string | null>>;

const UNNAMED: Record<PropSlot, string> = { prize: 'the goods', key: 'the key', lock: 'the lock', clue: 'the secret' };

/** Each step as a verb phrase: an order ("fetch the Torn Map") or a deed ("fetched the Torn Map"). */
export function tellSteps(
  { random }: AskContext,
  steps: readonly Step[],
  tense: 'order' | 'deed',
  names: PropNames,
  speaker: string | null,
): string[] {
  let here: string | null = null;
  let inHand: PropSlot | null = null;
  return steps.map(({ verb, person, place, prop, vassalClass }) => {
    const name = prop && prop !== 'clue' && names[prop];
    const thing = name ? `the ${name.replace(/^the /i, '')}` : UNNAMED[prop ?? 'prize'];
    const moved = place && (verb === 'reach' || place.name !== here) ? place : null;
    const grammar = {
      ...OPENING[name ? 'named' : 'unnamed'],
      whom: person ? (person.name === speaker ? 'me' : midSentence(person.name)) : 'whoever is there',
      from: person && verb === 'obtain' ? ['from {whom}'] : moved ? `from ${placeName(moved.name)}` : '',
      place: place ? placeName(place.name) : 'the spot',
      there: moved ? atPlace(moved) : '',
      thing: prop !== null && prop === inHand ? 'it' : thing,
      hand: vassalClass ?? 'helper',
    };
    here = place?.name ?? here;
    inHand = verb === 'obtain' ? prop : null;
    return phrase(STEPS[verb][tense], grammar, random);
  });
}

/** Plain names first. When a long season has used those up, they are told apart by a maker's name. */
function unusedName(context: AskContext, forms: Table, grammar: Grammar, takenNames: readonly string[]): string {
  const taken = new Set(takenNames.map((name) => name.toLowerCase()));
  for (let tries = 0; tries < 10 && context.attempt <= 4; tries++) {
    const name = titleCase(phrase(forms, grammar, context.random));
    if (!taken.has(name.toLowerCase())) return name;
  }
  const [maker] = inventPerson(context, takenNames).split(' ');
  return `${titleCase(phrase(forms, grammar, context.random))} of ${maker}`;
}

function nameProp(context: AskContext, { slot, kind, place }: Prop, takenNames: readonly string[]): string {
  const noun = kind?.replace(/[_-]+/g, ' ').replace(/([a-z])([A-Z])/g, '$1 $2') ?? (slot === 'key' ? 'key' : 'parcel');
  const { names } = cued(ITEMS, noun) ?? ANY_ITEM;
  const forms = slot === 'lock' ? QUEST.lockName : names;
  return unusedName(context, forms, { ...QUEST, ...placeSlots(place), noun }, takenNames);
}

export function writeQuest(
  context: AskContext,
  subject: Subject<'quest'>,
  earlier: readonly Answer<'quest'>[],
): Answer<'quest'> {
  const { story, giver, takenNames } = subject;
  const named = nameable(context, [giver, ...subject.steps.map(({ person }) => person)]);
  const steps = subject.steps.map((step, index) => ({ ...step, person: named[index + 1] ?? null }));
  const { random } = context;
  const props: Partial<Record<PropSlot, string>> = {};
  for (const prop of subject.props) {
    const taken = [...takenNames, ...[...earlier, { props }].flatMap((quest) => Object.values(quest.props))];
    if (prop.slot !== 'clue') props[prop.slot] = nameProp(context, prop, taken);
  }
  const { plot, thing } = matterOf(story.title);
  const orders = tellSteps(context, steps, 'order', props, null);
  const last = steps.at(-1);
  const foe = steps.find(({ verb }) => verb === 'defeat')?.person?.name ?? null;
  const grammar = {
    ...worldSlots(context, giver.place),
    ...QUEST,
    giver: named[0] ? midSentence(giver.name) : 'a neighbour',
    story: story.title,
    thing,
    trouble: motifOf(context.setting).trouble,
    // A plot has one need, and the gate may be refusing a word of it.
    need: plot === ANY_PLOT || context.attempt > 6 ? QUEST.anyNeed : [plot.need],
    prize: props.prize ?? null,
    lock: props.lock ?? null,
    goal: last?.place ? placeName(last.place.name) : null,
    met:
      steps.find(({ verb, person }) => verb !== 'defeat' && person && person.name !== giver.name && person.name !== foe)
        ?.person?.name ?? null,
    foe,
    first: listOf(orders.length > 2 ? orders.slice(0, 2) : orders),
    rest: orders.length > 2 ? listOf(orders.slice(2)) : null,
  };
  const clue = subject.props.find(({ slot }) => slot === 'clue');
  if (clue) {
    const forms = props.lock ? QUEST.lockClue : props.prize ? QUEST.prizeClue : QUEST.plainClue;
    props.clue = say(forms, { ...grammar, ...placeSlots(clue.place) }, random);
  }
  const journal = `{giver} {need}. {first}.${grammar.rest ? ' [Then|After that,|When that is done,] {rest}.' : ''}`;
  const titles = Array.from({ length: 5 }, () => say(QUEST.title, grammar, random).slice(0, 120));
  return {
    title: random.pick(
      leastUsed(
        titles,
        earlier.map(({ title }) => title),
      ),
    ),
    journal: say([journal], grammar, random),
    reward: say(QUEST.reward, grammar, random),
    props,
  };
}
