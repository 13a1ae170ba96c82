import { z } from 'zod';
import type { Prop, Sheet } from '../../passes.ts';
import {
  type Candidate,
  type Chooser,
  choicesIn,
  filled,
  nameOf,
  type OpenShape,
  type QuestStory,
} from '../../quest-passes.ts';
import type { Setting } from '../../writer.ts';
import { clip, feelingsAmong, labelled, stepsOf, taken, wanting, where, who } from '../describe.ts';
import { answer, choice, label, prose, thingName, title } from '../fields.ts';
import type { Fact, Form } from '../form.ts';

const LONGEST_TEXT = 700;

function personFacts(sheet: Sheet, company: readonly Sheet[]): string {
  return `${wanting(sheet, sheet.goal)} ${clip(sheet.personality, 150)}${feelingsAmong(sheet, company)}`;
}

function storyFacts({ summary, playerPart, beats, people, decision, undecided, things }: QuestStory): Fact[] {
  return [
    clip(summary, LONGEST_TEXT),
    labelled(
      'This happens, whatever the player does',
      beats.map((beat) => clip(beat, LONGEST_TEXT)),
      ' ',
    ),
    playerPart && `The player's part: ${clip(playerPart, LONGEST_TEXT)}`,
    decision &&
      (decision.outcome
        ? `Players have settled this: ${clip(decision.question)} ${clip(decision.outcome, LONGEST_TEXT)}`
        : `Players will vote on this, so leave it open: ${clip(decision.question)} (${decision.options.join(' | ')})`),
    labelled(
      'These may have gone either way, so do not speak of them',
      undecided.map((question) => clip(question)),
      ' ',
    ),
    labelled('The player never holds', things, ', '),
    ...people.map((sheet) => personFacts(sheet, people)),
  ];
}

/** Never as `prize: a relic that…`, which a small model hands back as the name. */
function propOf({ slot, kind, place, holder }: Prop, hasLock: boolean): string {
  if (slot === 'lock') return `The lock is on a door at ${place?.name}.`;
  if (kind)
    return `The ${slot} is a ${kind}${holder ? ` that ${holder.name} carries` : place ? ` at ${place.name}` : ''}.`;
  const about = hasLock ? ': how to open the lock without the key' : place ? ` about ${place.name}` : '';
  return `The ${slot} is something that ${holder?.name ?? 'someone'} knows${about}.`;
}

/** An open role stands in the text under its field's name. */
const placeholder: Chooser = ({ role, candidates: [first, ...others] }) => {
  if (others.length === 0) return first;
  return (typeof first === 'string' ? `[${role}]` : { ...(first as object), name: `[${role}]` }) as typeof first;
};

function shapeText(shape: OpenShape): string {
  const { steps, props } = filled(shape, placeholder);
  const hasLock = props.some(({ slot }) => slot === 'lock');
  return [`${stepsOf(steps)}.`, ...props.map((prop) => propOf(prop, hasLock))].join(' ');
}

const described = (candidate: Candidate): string =>
  typeof candidate === 'string' ? candidate : 'role' in candidate ? who(candidate) : where(candidate);

/** Said once for all shapes. The schema has each shape's own lists. */
function candidatesOf(shapes: readonly OpenShape[]): Fact[] {
  const byRole = new Map<string, string[]>();
  for (const { role, candidates } of shapes.flatMap(choicesIn))
    byRole.set(role, [...new Set([...(byRole.get(role) ?? []), ...candidates.map(described)])]);
  return [...byRole].map(([role, names]) => labelled(`[${role}] can be`, names, ', '));
}

/** The choices and props come first, so that the journal can name them. */
function planOf(shape: OpenShape, only: boolean, setting: Setting) {
  const roles = choicesIn(shape);
  return answer({
    shape: only ? shape.name : choice([shape.name]),
    ...Object.fromEntries(roles.map(({ role, candidates }) => [role, choice(candidates.map(nameOf))])),
    ...Object.fromEntries(
      shape.props.map(({ slot, kind }) => [slot, kind || slot === 'lock' ? thingName(setting) : prose(setting, 2)]),
    ),
  }).transform((fields: Record<string, string>) => ({
    shape: shape.name,
    chosen: Object.fromEntries(roles.map(({ role }) => [role, fields[role] ?? ''])),
    props: Object.fromEntries(shape.props.map(({ slot }) => [slot, fields[slot]])),
  }));
}

export const quest: Form<'quest'> = {
  batch: 4,
  tokens: 340,
  preface: (subjects, { share }) => [taken(subjects, share / 2)],
  heading: ({ giver }) => `quest of ${giver.name}`,
  task: ({ story, giver, shapes }) => [
    ...storyFacts(story),
    ...(shapes.length === 1
      ? [`${who(giver)} asks the player to ${shapeText(shapes[0])}`]
      : [
          `${who(giver)} asks the player to do one of these:`,
          ...shapes.map((shape) => `- ${shape.name}: ${shapeText(shape)}`),
        ]),
    ...candidatesOf(shapes),
  ],
  schema: ({ subject: { shapes } }, setting) =>
    answer({
      plan:
        shapes.length === 1
          ? planOf(shapes[0], true, setting)
          : z.union(shapes.map((shape) => planOf(shape, false, setting))),
      title: title(setting, 7),
      journal: prose(setting, 4),
      payment: label(setting, 10),
    }).transform(({ plan, payment: reward, ...words }) => ({ ...plan, ...words, reward })),
  mistake({ journal, props }, { story }) {
    const bare = (name: string): string => name.toLowerCase().replace(/^(the|an?) /, '');
    const thing = story.things.find((name) =>
      [props.prize, props.key].some((prop) => prop && bare(prop) === bare(name)),
    );
    if (thing) return `${thing} belongs to the story. Invent another thing for the quest.`;
    return /\[\w+\]/.test(journal) && 'Put the names that you chose in place of the words in brackets.';
  },
};

export const journal: Form<'journal'> = {
  batch: 4,
  tokens: 140,
  heading: ({ title }) => title,
  task: ({ story, giver, journal, turned, steps, props }) => [
    ...storyFacts(story),
    turned && 'That is how the quarrel stands now. The old journal is from before its last turn.',
    `${who(giver)} asks the player to ${stepsOf(steps, props.prize)}.`,
    ...Object.entries(props).map(([slot, name]) => `The ${slot} is called ${name}.`),
    journal && `The old journal: ${clip(journal, LONGEST_TEXT)}`,
  ],
  schema: (_ask, setting) => answer({ journal: prose(setting, 4) }),
};
