// Where a player stands in each quest, by the rules that the clients play by (client/play/objectives.ts).
import { type Deed, objectOf } from '../../domain/quests/steps.ts';
import { type Counter, type Moment, type QuestState, type Standing, slotOf } from './counters.ts';
import { REPLY } from './event.ts';
import type { ShippedObjective } from './shipped.ts';

export const NO_STEPS = ['TALK', REPLY, 'CHOOSE'];

/** These count for a quest even if they were done before it was taken. */
const LASTING = ['LEARN', 'OBTAIN', 'UNLOCK'];

const STATE_AFTER: Partial<Record<string, QuestState>> = {
  ACCEPT_QUEST: 'underWay',
  COMPLETE_QUEST: 'finished',
  ABANDON_QUEST: 'abandoned',
};

/** An event that can move a player on in a quest. */
export interface Step extends Moment {
  /** What it makes of its quest, if it takes or ends one. */
  readonly state?: QuestState;
  /** The deed, as the `metBy` of objectives would have it. */
  readonly names: readonly string[];
  /** Where it leaves the player, or what they have done for good. */
  readonly marks: readonly Counter[];
  /** The quests that it may belong to. */
  readonly questKeys: readonly string[];
}

export function stepOf(deed: Deed, when: Moment): Step | undefined {
  const { type, npcId, questKey } = deed;
  if (NO_STEPS.includes(type)) return undefined;
  const state = STATE_AFTER[type];
  if (state) return { ...when, state, names: [], marks: [], questKeys: questKey ? [questKey] : [] };

  const { seasonId, vassalClasses, questsAsking } = when.shipped;
  const name = `${type} ${type === 'HIRE' ? vassalClasses.get(objectOf(deed) ?? '') : objectOf(deed)}`;
  const names = type === 'LEARN' ? [name, `${name} from ${npcId ?? 'anyone'}`] : [name];
  const asking = [...new Set(names.flatMap((each) => [...(questsAsking.get(each) ?? [])]))];
  const isForOneQuest = questKey && (type === 'DELIVER' || type === 'DEFEAT');
  const marks: Counter[] = LASTING.includes(type)
    ? names.map((subject) => ({ measure: 'did', subject, seasonId }))
    : [];
  if (type === 'REACH') marks.push({ measure: 'at', subject: name });
  return { ...when, names, marks, questKeys: asking.filter((key) => !isForOneQuest || key === questKey) };
}

/** A counter's `met`, with what the step adds to it. */
function metAfter(standing: Standing, objectives: readonly ShippedObjective[], before: string, step: Step): string {
  const met = objectives.map((_, at) => before[at] === '1');
  const { seasonId } = step.shipped;
  const done = objectives.findIndex(
    ({ type, metBy }, at) => !met[at] && type !== 'REACH' && metBy.some((name) => step.names.includes(name)),
  );
  // What it had to wait for is done too, though a game need not report every step.
  if (done >= 0) for (const at of [done, ...(objectives[done]?.awaits ?? [])]) met[at] = true;
  objectives.forEach(({ type, metBy, awaits }, at) => {
    if (type === 'REACH') met[at] ||= standing.at('at')?.subject === metBy[0] && awaits.every((each) => met[each]);
    else if (LASTING.includes(type))
      met[at] ||= metBy.some((subject) => standing.at(slotOf({ measure: 'did', subject, seasonId })));
  });
  return met
    .slice(0, met.lastIndexOf(true) + 1)
    .map(Number)
    .join('');
}

export function countStep(standing: Standing, step: Step): void {
  const { shipped, period } = step;
  for (const mark of step.marks) standing.join(mark);
  for (const key of step.questKeys) {
    const held = standing.at(`quest ${key}`);
    const state = step.state ?? held?.state;
    if (step.state && step.state !== 'underWay') standing.join({ measure: 'ended', subject: key, period, state });
    if (held?.state === 'finished' || !(step.state || state === 'underWay')) continue;
    const objectives = state === 'underWay' && shipped.quests.get(key)?.objectives;
    const met = objectives ? metAfter(standing, objectives, held?.met ?? '', step) : (held?.met ?? '');
    const { seasonId, week } = held ?? { seasonId: shipped.seasonId, week: step.week };
    standing.join({ measure: 'quest', subject: key, seasonId, week, state, met: state === 'finished' ? null : met });
  }
}

/** Works out again where a player stands, from their stored steps in order of time. */
export function recountSteps(standing: Standing, steps: readonly Step[]): void {
  const slots = new Map<string, Counter>();
  const afresh: Standing = {
    at: (slot) => slots.get(slot),
    join: (counter) => void slots.set(slotOf(counter), counter),
  };
  for (const step of steps) countStep(afresh, step);
  for (const [slot, found] of slots) {
    const held = standing.at(slot);
    if (found.measure === 'at' || found.measure === 'ended') standing.join(found);
    if (found.measure !== 'quest' || !held) continue;
    // The events that finished or began it may have expired, or be of the last season, whose objectives are not known.
    const { state } = held.state === 'finished' ? held : found;
    const { met } = steps.some(({ shipped }) => shipped.quests.has(found.subject)) ? found : held;
    const sooner = found.seasonId === held.seasonId && (found.week ?? 0) < (held.week ?? 0);
    standing.join({ ...(sooner ? found : held), state, met: state === 'finished' ? null : met });
  }
}
