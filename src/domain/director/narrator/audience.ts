import type { Narrator, Question, Telling } from '../../entities/narration.ts';
import { type FieldLocks, isLocked } from '../../story/field-locks.ts';
import { find, findEntity, type World } from '../../world/world.ts';
import type { StoryEvent } from './events.ts';
import type { Secret } from './hints.ts';

/** How long a false rumour is left to run. */
const RUMOUR_WEEKS = 2;

const same = (a: Pick<Telling, 'matter' | 'aboutId'>, b: Pick<Telling, 'matter' | 'aboutId'>): boolean =>
  a.matter === b.matter && a.aboutId === b.aboutId;

export function questionOn({ questions }: Narrator, about: Pick<Telling, 'matter' | 'aboutId'>): Question | undefined {
  return questions.find((question) => same(question, about));
}

function doubt(aboutId: string, speakerId: string, week: number): Question {
  return { matter: 'goal', aboutId, speakerId, openedInWeek: week, dueInWeek: week + RUMOUR_WEEKS };
}

/**
 * The audience as `week` finds it. False rumours that the narrator did not plant, from the season's opening, an edit or a
 * rollback, are owed a correction too, unless a person has locked them in.
 */
export function audienceBefore(last: World, week: number, fieldLocks: FieldLocks): Narrator {
  const narrator = last.story.narrator ?? { told: {}, questions: [], tellings: [], untold: [] };
  const questions = [...narrator.questions];
  for (const { untrue, key, npcId, aboutId } of last.lines) {
    if (!untrue || !aboutId || isLocked(fieldLocks, key) || !find(last, 'npc', aboutId)) continue;
    if (!questions.some((open) => same(open, { matter: 'goal', aboutId })))
      questions.push(doubt(aboutId, npcId, week - 1));
  }
  return { ...narrator, questions };
}

export function correctionsDue({ questions }: Narrator, world: World): Question[] {
  return questions.filter(
    ({ matter, aboutId, dueInWeek }) =>
      matter === 'goal' && (dueInWeek ?? 0) <= world.story.week && find(world, 'npc', aboutId),
  );
}

/** When a question is due as the world now stands. Undefined once it is answered, or what it asks about has gone. */
function dueNow(question: Question, world: World, secrets: readonly Secret[]): number | null | undefined {
  const entity = findEntity(world, question.aboutId);
  if (question.matter === 'secret') return secrets.find(({ key }) => key === question.aboutId)?.revealInWeek;
  if (entity?.type === 'chapter') return entity.opensInWeek > world.story.week ? entity.opensInWeek : undefined;
  return entity && question.dueInWeek;
}

/** What the audience knows and wonders once it has had these tellings. */
export function audienceAfter(
  before: Narrator,
  world: World,
  secrets: readonly Secret[],
  events: readonly StoryEvent[],
  tellings: readonly Telling[],
): Narrator {
  const { week } = world.story;
  const told = Object.fromEntries(Object.entries(before.told).filter(([id]) => findEntity(world, id)));
  let questions = [...before.questions];
  for (const telling of tellings) {
    const { act, matter, aboutId, lineKey, hint } = telling;
    const line = find(world, 'line', lineKey);
    const entity = findEntity(world, aboutId);
    const earlier = questions.find((question) => same(question, telling));
    const opened = { matter, aboutId, openedInWeek: week, dueInWeek: null, ...earlier };
    const ask = (question: Question) => [...questions.filter((other) => other !== earlier), question];

    if (act === 'correct') questions = questions.filter((question) => question !== earlier);
    else if (act === 'tease')
      questions = ask({ ...opened, ...(hint && { strength: Math.max(hint.strength, earlier?.strength ?? 0) }) });
    else if (line?.untrue) questions = ask(earlier ?? doubt(aboutId, line.npcId, week));
    else if (entity?.type === 'npc' || entity?.type === 'subplot') told[aboutId] = entity.changedInWeek;
    if (act === 'tell' && matter === 'subplot') questions = ask(opened);
  }
  const conveys = ({ act, lineKey }: Telling): boolean => act !== 'correct' && !find(world, 'line', lineKey)?.untrue;
  return {
    told,
    questions: questions.flatMap((question) => {
      const dueInWeek = dueNow(question, world, secrets);
      return dueInWeek === undefined ? [] : [{ ...question, dueInWeek }];
    }),
    tellings: [...tellings],
    untold: events
      .filter((event) => !tellings.some((telling) => same(telling, event) && conveys(telling)))
      .map(({ matter, aboutId }) => ({ matter, aboutId })),
  };
}
