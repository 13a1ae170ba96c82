import type { Trigger } from '../../../format/vocabulary.ts';
import type { Subject } from '../../passes.ts';
import { clip, feeling, fit, labelled, sheetOf, stepsOf, who } from '../describe.ts';
import { speech } from '../fields.ts';
import type { Form } from '../form.ts';

const ACTS: Record<Trigger, { heading: string; act: string }> = {
  greet: { heading: 'greeting', act: 'Greet the player, and speak of' },
  bark: { heading: 'remark', act: 'Remark in passing on' },
  gossip: { heading: 'gossip', act: 'Confide in the player about' },
  farewell: { heading: 'farewell', act: 'See the player off, with a last word on' },
  offer: { heading: 'request', act: 'Ask the player to do' },
  reminder: { heading: 'reminder', act: 'Remind the player, who has not finished, of' },
  turnIn: { heading: 'thanks', act: 'Thank the player for having done' },
};

function matterOf({ speaker, topic }: Subject<'line'>): string {
  switch (topic.about) {
    case 'goal':
      return 'your goal';
    case 'mood':
      return `why you feel ${speaker.mood}`;
    case 'place':
      return `life at ${speaker.place.name}`;
    case 'theme':
      return 'one sign of the theme that you have seen';
    case 'tie':
      return `${who(topic.tie.other)}. ${speaker.name} ${feeling(topic.tie)} them. ${clip(topic.tie.reason, 200)}`;
    case 'person':
      return topic.untrue
        ? `${who(topic.person)}: make up something small and harmless about them`
        : `${who(topic.person)}, whose goal is: ${clip(topic.goal, 150)}`;
    case 'subplot':
      return `this affair: ${clip(topic.subplot.summary)}`;
    case 'news':
      return `this news: ${clip(topic.news, 600)}`;
    case 'quest':
      return `this errand: ${stepsOf(topic.steps, topic.prize)}`;
  }
}

export const line: Form<'line'> = {
  batch: 8,
  tokens: 120,
  groupOf: ({ speaker }) => speaker.name,
  preface: (subjects, { share }) => {
    const [{ speaker, recent }] = subjects;
    const errands = subjects.flatMap(({ topic }) => (topic.about === 'quest' ? [clip(topic.journal, 200)] : []));
    return [
      'The speaker:',
      ...sheetOf(speaker),
      labelled('Already said, and not to be echoed', fit(recent, share / 2)),
      labelled("From the player's journal", [...new Set(errands)]),
    ];
  },
  heading: ({ kind, trigger }) => (kind === 'rumour' ? 'rumour' : ACTS[trigger].heading),
  task: (subject) => [
    `${subject.kind === 'rumour' ? 'Pass on, as hearsay, a rumour about' : ACTS[subject.trigger].act} ${matterOf(subject)}`,
  ],
  schema: ({ subject }, { profile }) =>
    speech(subject.speaker.name, profile.longestLine).transform((text) => ({ text })),
};
