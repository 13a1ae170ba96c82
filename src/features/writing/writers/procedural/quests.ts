import type { PropSlot } from '../../../../domain/story/quest-shapes.ts';
import type { Answer, Place, Prop, Step, Subject } from '../passes.ts';
import { filled } from '../quest-passes.ts';
import { firstSentence, listOf, midSentence, titleCase } from './english.ts';
import { cued, type Grammar, leastUsed, phrase, say, type Table } from './grammar.ts';
import { type AskContext, atPlace, nameable, placeName, placeSlots, worldSlots } from './lexicon.ts';
import { inventPerson } from './names.ts';
import { motifOf } from './outline.ts';
import { ANY_PLOT } from './phrases/minor-plots.ts';
import { ANY_ITEM, ITEMS, OPENING, QUEST, STEPS } from './phrases/quests.ts';
import { chooseShape } from './quest-choice.ts';
import { matterOf } from './subplots.ts';

type PropNames = Partial<Record<PropSlot, string | null>>;

const UNNAMED: Partial<Record<PropSlot, string>> = { key: 'the key', lock: 'the lock' };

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
    const name = prop && verb !== 'learn' && names[prop];
    const thing = name ? `the ${name.replace(/^the /i, '')}` : (UNNAMED[prop ?? 'prize'] ?? 'the goods');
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

function nameProp(context: AskContext, { slot, kind }: Prop, place: Place, takenNames: readonly string[]): string {
  const noun = kind?.replace(/[_-]+/g, ' ').replace(/([a-z])([A-Z])/g, '$1 $2') ?? (slot === 'key' ? 'key' : 'parcel');
  const { names } = cued(ITEMS, noun) ?? ANY_ITEM;
  const forms = slot === 'lock' ? QUEST.lockName : names;
  return unusedName(context, forms, { ...QUEST, ...placeSlots(place), noun }, takenNames);
}

const isClue = ({ slot, kind }: Prop): boolean => kind === null && slot !== 'lock';

/** What a quest's templates draw on. */
function questGrammar(
  context: AskContext,
  { story, giver }: Pick<Subject<'quest'>, 'story' | 'giver'>,
  allSteps: readonly Step[],
  props: PropNames,
): Grammar {
  const named = nameable(context, [giver, ...allSteps.map(({ person }) => person)]);
  const steps = allSteps.map((step, index) => ({ ...step, person: named[index + 1] ?? null }));
  const { plot, thing } = matterOf(story.title);
  const orders = tellSteps(context, steps, 'order', props, null);
  const last = steps.at(-1);
  const foe = steps.find(({ verb }) => verb === 'defeat')?.person?.name ?? null;
  return {
    ...worldSlots(context, giver.place),
    ...QUEST,
    giver: named[0] ? midSentence(giver.name) : 'a neighbour',
    story: story.title || motifOf(context.setting).trouble,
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
}

function journalOf({ random, attempt }: AskContext, { decision }: Subject<'quest'>['story'], grammar: Grammar): string {
  const task = `{giver} {need}. {first}.${grammar.rest ? ' [Then|After that,|When that is done,] {rest}.' : ''}`;
  if (!decision?.outcome) return say([task], grammar, random);
  // The gate may be refusing a word of the outcome.
  const outcome = attempt > 4 ? '' : `${decision.outcome.replace(/(?<![.!?”"])$/, '.')} `;
  return `${outcome}${say([`That is [settled|decided|history] now, [but|yet] ${task}`], grammar, random)}`;
}

export function writeQuest(
  context: AskContext,
  subject: Subject<'quest'>,
  earlier: readonly Answer<'quest'>[],
): Answer<'quest'> {
  const { story, giver, takenNames } = subject;
  const { random } = context;
  const { shape, chosen, choose } = chooseShape(context, subject, earlier);
  const { steps, props: wanted } = filled(shape, choose);
  const props: Partial<Record<PropSlot, string>> = {};
  for (const prop of wanted.filter((each) => !isClue(each))) {
    const taken = [...takenNames, ...[...earlier, { props }].flatMap((quest) => Object.values(quest.props))];
    props[prop.slot] = nameProp(context, prop, prop.place ?? giver.place, taken);
  }
  const grammar = questGrammar(context, subject, steps, props);
  const forms = random.shuffle(props.lock ? QUEST.lockClue : props.prize ? QUEST.prizeClue : QUEST.plainClue);
  for (const [at, { slot, place }] of wanted.filter(isClue).entries())
    props[slot] = say(
      forms.slice(at % forms.length).slice(0, 1),
      { ...grammar, ...placeSlots(place ?? giver.place) },
      random,
    );
  const titles = Array.from({ length: 5 }, () => say(QUEST.title, grammar, random).slice(0, 120));
  return {
    shape: shape.name,
    chosen,
    title: random.pick(
      leastUsed(
        titles,
        earlier.map(({ title }) => title),
      ),
    ),
    journal: journalOf(context, story, grammar),
    reward: say(QUEST.reward, grammar, random),
    props,
  };
}

export function writeJournal(context: AskContext, subject: Subject<'journal'>): Answer<'journal'> {
  const { story, turned, steps, props } = subject;
  const journal = journalOf(context, story, questGrammar(context, subject, steps, props));
  // The gate may be refusing a word of the turn.
  return { journal: turned && context.attempt <= 4 ? `${firstSentence(story.summary)} ${journal}` : journal };
}
