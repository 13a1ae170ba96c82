import { type Knowledge as Known, knowledgeOf } from '../../domain/director/narrator/knowledge.ts';
import type { Narrator, Question, Telling as TellingShape } from '../../domain/entities/narration.ts';
import { find } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import { can } from '../permissions.ts';
import { lookUp, type View, viewOf } from '../view.ts';
import { Entity, Line, Npc } from './entity.ts';
import { entityIn } from './world.ts';

/** With the week's snapshot, and the one before it, which still has a subplot that ended. */
type InWeek<T> = T & { readonly view: View; readonly base: View };
type About = Pick<TellingShape, 'matter' | 'aboutId'>;

const Act = builder.enumType('TellingAct', {
  description: "What a step does to the audience's beliefs.",
  values: {
    TELL: { value: 'tell', description: 'States as fact something that happened.' },
    TEASE: { value: 'tease', description: 'Opens a question: hints at a secret, or at the next chapter.' },
    RUMOUR: { value: 'rumour', description: 'Repeats something as hearsay, which may be false.' },
    CORRECT: { value: 'correct', description: 'Takes a false rumour back.' },
    REVEAL: { value: 'reveal', description: "Tells a secret, in the author's words." },
  },
});

const Matter = builder.enumType('StoryMatter', {
  description: 'What a story event, a telling or a question is about.',
  values: {
    SECRET: { value: 'secret', description: 'A secret truth.' },
    CHAPTER: { value: 'chapter', description: 'A chapter.' },
    OUTCOME: { value: 'outcome', description: 'What came of a decision.' },
    SUBPLOT: { value: 'subplot', description: 'A subplot.' },
    GOAL: { value: 'goal', description: 'What an NPC is after.' },
    FEUD: { value: 'feud', description: 'A relationship that turned tense, or calmed.' },
  },
});

const Channel = builder.enumType('TellingChannel', {
  description: 'How a step reaches players.',
  values: {
    NEWS: { description: 'In the transition narrative.' },
    DIALOGUE: { description: "In an NPC's line." },
  },
});

const StoryTopic = builder.interfaceRef<InWeek<About>>('StoryTopic').implement({
  description: 'Something of the story that players can be told about.',
  fields: (t) => ({
    matter: t.expose('matter', { type: Matter, description: 'What kind of thing it is.' }),
    about: t.field({
      type: Entity,
      nullable: true,
      description: 'The chapter, subplot, NPC or relationship. Null for a secret.',
      resolve: ({ view, base, matter, aboutId }) =>
        matter === 'secret' ? null : (entityIn(view, aboutId) ?? entityIn(base, aboutId)),
    }),
    truthKey: t.string({
      nullable: true,
      description: 'For a secret, if the caller may see secrets.',
      resolve: ({ matter, aboutId }, _args, { caller }) =>
        matter === 'secret' && can(caller, 'secrets') ? aboutId : null,
    }),
  }),
});

function purposeOf({ act, matter, lineKey, hint, view }: InWeek<TellingShape>): string {
  if (hint) return `Hint ${hint.strength} of 3 at a secret that the brief has set a week for.`;
  if (act === 'tease') return 'A chapter opens there next week.';
  if (act === 'reveal') return 'The brief set this week for it.';
  if (act === 'correct') return 'A false rumour has run its course.';
  if (act === 'tell')
    return matter === 'chapter' ? 'It opens this week.' : 'It is among what players would most miss of the week.';
  if (matter === 'secret' || matter === 'chapter') return 'Everyone has just learnt of it.';
  const untrue = find(view.world, 'line', lineKey)?.untrue;
  return untrue
    ? 'It was twisted on its way along an unfriendly relationship.'
    : 'It has reached the speaker along their relationships.';
}

const Telling = builder.objectRef<InWeek<TellingShape>>('Telling').implement({
  description: "One step of the narrator's plan: what players are to learn, and who tells them where.",
  interfaces: [StoryTopic],
  fields: (t) => ({
    act: t.expose('act', { type: Act, description: 'What it does.' }),
    purpose: t.string({ description: 'Why it was planned, as a sentence.', resolve: purposeOf }),
    channel: t.field({
      type: Channel,
      description: 'Where it is told.',
      resolve: ({ lineKey }) => (lineKey ? 'DIALOGUE' : 'NEWS'),
    }),
    line: t.field({
      type: Line,
      nullable: true,
      description: 'The line that carries it, with its speaker.',
      resolve: ({ view, lineKey }) => lookUp(view, 'line', lineKey),
    }),
    heardFrom: t.field({
      type: Npc,
      nullable: true,
      description: 'Who told the speaker. Null if they have it at first hand.',
      resolve({ view, lineKey, aboutId }) {
        const line = find(view.world, 'line', lineKey);
        return lookUp(
          view,
          'npc',
          line && knowledgeOf(view.world, line.npcId).find((known) => known.aboutId === aboutId)?.fromId,
        );
      },
    }),
  }),
});

const OpenQuestion = builder.objectRef<InWeek<Question>>('OpenQuestion').implement({
  description: 'Something that players have been made to wonder: a hint, a false rumour, or how a subplot will end.',
  interfaces: [StoryTopic],
  fields: (t) => ({
    openedInWeek: t.exposeInt('openedInWeek', { description: 'The week that raised it.' }),
    dueInWeek: t.exposeInt('dueInWeek', {
      nullable: true,
      description: 'The week that answers it. Null for a subplot, which is answered when it ends.',
    }),
  }),
});

const UntoldEvent = builder.objectRef<InWeek<About>>('UntoldEvent').implement({
  description: 'Something that happened in the week, and that neither the news nor a rumour has told.',
  interfaces: [StoryTopic],
});

const Narration = builder.objectRef<InWeek<Narrator>>('Narration').implement({
  description: 'How a week was told.',
  fields: (t) => ({
    tellings: t.field({
      type: [Telling],
      description: "The news in its order, then NPCs' lines.",
      resolve: ({ tellings, view, base }) => tellings.map((each) => ({ ...each, view, base })),
    }),
    untold: t.field({
      type: [UntoldEvent],
      description: 'What was left out. Later rumours favour it.',
      resolve: ({ untold, view, base }) => untold.map((each) => ({ ...each, view, base })),
    }),
    questions: t.field({
      type: [OpenQuestion],
      description: 'What is still open after the week. Those about secrets need the right to see secrets.',
      resolve: ({ questions, view, base }, _args, { caller }) =>
        questions
          .filter(({ matter }) => matter !== 'secret' || can(caller, 'secrets'))
          .map((each) => ({ ...each, view, base })),
    }),
  }),
});

builder.prismaObjectField('Week', 'narration', (t) =>
  t.field({
    type: Narration,
    nullable: true,
    description: "The narrator's plan, as it was carried out. Null in week 0.",
    async resolve(week, _args, context) {
      const [view, base] = await Promise.all([
        viewOf(context, week),
        viewOf(context, { seasonId: week.seasonId, snapshotId: week.baseId }),
      ]);
      const { narrator } = view.world.story;
      return narrator && { ...narrator, view, base };
    },
  }),
);

const Knowledge = builder.objectRef<Known & { view: View }>('Knowledge').implement({
  description: 'A goal or subplot that an NPC knows as it now stands.',
  fields: (t) => ({
    matter: t.expose('matter', { type: Matter, description: 'Which of the two.' }),
    about: t.field({
      type: Entity,
      nullable: true,
      description: 'The NPC or subplot.',
      resolve: ({ view, aboutId }) => entityIn(view, aboutId),
    }),
    hops: t.exposeInt('hops', { description: 'The relationships that it crossed. 0 for their own affairs.' }),
    heardFrom: t.field({
      type: Npc,
      nullable: true,
      description: 'Who told them. Null if they have it at first hand.',
      resolve: ({ view, fromId }) => lookUp(view, 'npc', fromId),
    }),
  }),
});

builder.objectField(Npc, 'knowledge', (t) =>
  t.field({
    type: [Knowledge],
    description: 'The goals and subplots that they have heard of. They gossip about nothing else.',
    resolve: ({ id, view }) => knowledgeOf(view.world, id).map((known) => ({ ...known, view })),
  }),
);
