import type { Happening, Prop } from '../../passes.ts';
import { clip, fit, labelled, stepsOf, taken, told, wanting, where, who } from '../describe.ts';
import { answer, choice, label, prose, thingName } from '../fields.ts';
import type { Form } from '../form.ts';

export const location: Form<'location'> = {
  batch: 4,
  tokens: 140,
  preface: (subjects, { share }) => [subjects.some(({ entry }) => !entry) && taken(subjects, share)],
  heading: ({ entry }) => entry?.name ?? 'new place',
  task: ({ entry, suggestedKind }) => [
    `Probably: ${entry?.role ?? suggestedKind}`,
    entry?.summary && clip(entry.summary),
  ],
  schema: ({ subject: { entry } }, { profile }) =>
    answer({ name: entry?.name ?? label, kind: choice(profile.scenes), description: prose }),
};

const PARTS = ['Lead', 'Opponent', 'Witness'];

export const chapter: Form<'chapter'> = {
  batch: 5,
  tokens: 220,
  after: (subject, before) => ({ ...subject, earlier: [...subject.earlier, ...before] }),
  preface: ([{ earlier }], { share }) => [
    labelled('The story so far', fit(earlier.map(told).reverse(), 2 * share).reverse()),
  ],
  heading: ({ number, of }) => `chapter ${number} of ${of}`,
  task: ({ people, place }) => [
    `At ${where(place)}`,
    ...people.map((person, index) => `${PARTS[index] ?? 'Also'}: ${index < 2 ? wanting(person) : who(person)}`),
  ],
  schema: () => answer({ title: label, summary: prose, truth: prose }),
};

const TURNS = {
  open: 'it begins',
  worsen: 'something new makes it worse',
  improve: 'something new makes it better',
  end: 'it is settled for good',
} as const;

export const subplot: Form<'subplot'> = {
  batch: 4,
  tokens: 150,
  heading: ({ people }) => people.map(({ name }) => name).join(' and '),
  task: ({ scale, turn, people: [seeker, obstacle], place, soFar }) => [
    `${scale === 'major' ? 'A grave' : 'A small, everyday'} matter at ${where(place)}`,
    seeker && wanting(seeker),
    obstacle && `In the way: ${who(obstacle)}`,
    soFar && `So far, ${told(soFar)}`,
    `This week ${TURNS[turn]}`,
  ],
  schema: ({ subject: { soFar } }) => answer({ title: soFar?.title ?? label, summary: prose }),
};

function propOf({ slot, kind, place, holder }: Prop): string {
  if (slot === 'clue') return `clue: what ${holder?.name ?? 'someone'} tells the player about ${place.name}`;
  if (slot === 'lock') return `lock: a door or chest at ${place.name}`;
  return `${slot}: a ${kind ?? 'thing'} ${holder ? `that ${holder.name} carries` : `at ${place.name}`}`;
}

export const quest: Form<'quest'> = {
  batch: 4,
  tokens: 240,
  preface: (subjects, { share }) => [taken(subjects, share / 2)],
  heading: ({ giver }) => `quest of ${giver.name}`,
  task: ({ story, giver, steps, props }) => [
    `Story, ${told(story)}`,
    `Giver: ${who(giver)}`,
    `Steps: ${stepsOf(steps)}`,
    ...props.map(propOf),
  ],
  schema: ({ subject: { props } }) =>
    // The props come first, so that the journal can name them.
    answer({
      ...Object.fromEntries(props.map(({ slot }) => [slot, slot === 'clue' ? prose : thingName])),
      title: label,
      journal: prose,
      reward: label,
    }).transform(({ title, journal, reward, ...named }) => ({ title, journal, reward, props: named })),
};

function newsOf(happening: Happening): string {
  switch (happening.what) {
    case 'reveal':
      return `It has come out: ${clip(happening.statement, 600)}`;
    case 'chapter':
      return clip(happening.chapter.summary);
    case 'subplot':
      return clip(happening.subplot.summary);
    case 'goal':
      return `${who(happening.person)} has a new goal: ${clip(happening.goal, 150)}`;
    case 'feud':
      return `A feud ${happening.turn} between ${happening.source.name} and ${happening.target.name}`;
  }
}

export const narration: Form<'narration'> = {
  batch: 1,
  tokens: 500,
  heading: () => 'narration',
  task: ({ happenings, chapters, revealed }, { share }) => [
    labelled('The story so far', fit(chapters.map(told).reverse(), share).reverse()),
    labelled(
      'Known to all',
      fit(
        revealed.map((truth) => clip(truth, 600)),
        share,
      ),
    ),
    labelled('The news', fit(happenings.map(newsOf), share)) || 'The news: a quiet week',
  ],
  schema: () => answer({ transitionNarrative: prose, recap: prose }),
};
