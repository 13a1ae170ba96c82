import { tensionOf } from '../../../world/tension.ts';
import type { Subject } from '../../passes.ts';
import type { Setting } from '../../writer.ts';
import { conductFields, withConduct } from '../conduct.ts';
import { clip, feeling, fit, initials, labelled, sheetOf, taken, tiesOf, where, who } from '../describe.ts';
import { answer, choice, label, order, prose } from '../fields.ts';
import type { Form } from '../form.ts';

const MOST_FACTIONS = 6;

/** Those that sit where the person lives, then the best known. */
function factionsFor({ place }: Subject<'cast'>, { glossary }: Setting): string[] {
  return glossary
    .filter(({ kind, living }) => kind === 'faction' && living)
    .sort((a, b) => Number(b.place === place.name) - Number(a.place === place.name))
    .slice(0, MOST_FACTIONS)
    .map(({ name }) => name);
}

export const cast: Form<'cast'> = {
  batch: 10,
  tokens: 90,
  preface: (subjects, { share }) => [subjects.some(({ entry }) => !entry) && taken(subjects, share)],
  heading: ({ entry }) => entry?.name ?? 'newcomer',
  task: ({ entry, place }, _page, random) => [
    `Lives at ${where(place)}`,
    entry ? entry.role && `Role: ${entry.role}` : initials(random),
    entry?.culture && `Culture: ${entry.culture}`,
    entry?.summary && clip(entry.summary),
  ],
  schema({ subject, attempt, notes }, setting) {
    const { entry } = subject;
    // The lore's own words stand, unless they may be what was refused or what a reviewer wants changed.
    const settled = attempt === 1 && notes === null ? entry : null;
    const factions = factionsFor(subject, setting);
    return answer({
      name: entry?.name ?? label,
      role: settled?.role ?? label,
      culture: settled?.culture ?? label,
      faction: entry || factions.length === 0 ? (entry?.faction ?? null) : choice(factions).nullable(),
      archetype: choice(setting.profile.archetypes),
    });
  },
};

export const character: Form<'character'> = {
  batch: 4,
  tokens: 300,
  preface: (subjects, { share }, all) => [
    all.length > subjects.length &&
      labelled(
        'The cast',
        fit(
          all.map(({ name, role }) => `${name} (${role})`),
          share,
        ),
        ', ',
      ),
  ],
  heading: ({ name }) => name,
  task: (subject) => [
    `${who(subject)}, ${subject.culture}, at ${where(subject.place)}`,
    subject.entry?.summary && clip(subject.entry.summary),
    tiesOf(subject.ties),
  ],
  schema: ({ subject: { place, nearby, ties } }, { profile }) =>
    answer({
      personality: prose,
      voice: prose,
      aim: order,
      goal: order,
      ...conductFields(profile, [place, ...nearby], ties),
    }).transform(withConduct),
};

const DEPTHS = {
  minor: 'Give a new goal within the same aim',
  major: 'Give a new aim, and a goal towards it',
  rewrite: 'Their life has turned over: give a new role, personality, aim and goal',
} as const;

/** One a request, so that what a player wrote about one character cannot reach another. */
export const mutation: Form<'mutation'> = {
  batch: 1,
  tokens: 300,
  heading: ({ npc }) => npc.name,
  playerNotes: ({ playerNotes }) => playerNotes,
  task: ({ npc, level, pastGoals, revealed }, { share }) => [
    ...sheetOf(npc),
    tiesOf(npc.ties),
    labelled(
      'Earlier goals, not to be repeated',
      fit(
        pastGoals.map((goal) => clip(goal, 150)),
        share / 2,
      ),
    ),
    labelled(
      'Everyone has just learned',
      fit(
        revealed.map((truth) => clip(truth, 600)),
        share,
      ),
    ),
    DEPTHS[level],
  ],
  schema: ({ subject: { npc, level, nearby } }, { profile }) =>
    answer({
      role: level === 'rewrite' ? label : npc.role,
      personality: level === 'rewrite' ? prose : npc.personality,
      aim: level === 'minor' ? npc.aim : order,
      goal: order,
      ...conductFields(profile, [npc.place, ...nearby], npc.ties),
    }).transform(withConduct),
};

export const relationship: Form<'relationship'> = {
  batch: 10,
  tokens: 80,
  heading: ({ source, tie }) => `${source.name} and ${tie.other.name}`,
  task: ({ source, goal, tie, before }) => [
    `${who(source)} ${feeling(tie)} ${who(tie.other)}`,
    `Goal of ${source.name}: ${clip(goal, 150)}`,
    before && tie.reason && `Until now: ${clip(tie.reason, 200)}`,
    before && `This week something new made it ${tensionOf(tie) > tensionOf(before) ? 'worse' : 'better'}`,
  ],
  schema: () => prose.transform((reason) => ({ reason })),
};

export const vassal: Form<'vassal'> = {
  batch: 12,
  tokens: 90,
  groupOf: (subject) => subject.class,
  preface: (subjects, { share }) => [taken(subjects, share)],
  heading: (subject) => subject.class,
  task: ({ place }, _page, random) => [`Found at ${where(place)}`, initials(random)],
  schema: () => answer({ name: label, description: prose }),
};
