import type { Transaction } from '../../platform/database/database.ts';
import { writeCsv } from '../../platform/text/write-csv.ts';
import type { QuestState } from '../players/counters.ts';
import type { ShippedQuest, Span } from '../players/shipped.ts';
import type { WeekRange } from '../snapshots/history.ts';
import { type Count, isWithin, loadSeasonCounts, overlaps } from './season-counts.ts';

const TURN_IN = 'Turn it in';

/** An objective, or the turning in that follows the last one. */
export interface FunnelStep {
  readonly number: number;
  readonly text: string;
  readonly passed: number;
  readonly abandoned: number;
  readonly underWay: number;
}

export interface QuestFunnel extends Span {
  readonly key: string;
  readonly title: string;
  readonly taken: number;
  readonly finished: number;
  readonly abandoned: number;
  readonly underWay: number;
  readonly steps: readonly FunnelStep[];
}

function funnelOf({ objectives, ...quest }: ShippedQuest, counts: readonly Count[]): QuestFunnel {
  const sum = (wanted: (count: Count) => boolean): number =>
    counts.reduce((players, count) => players + (wanted(count) ? count.players : 0), 0);
  const hasMet = ({ state, met }: Count, at: number): boolean =>
    state === 'finished' || (at < objectives.length && met?.[at] === '1');
  const stepOf = ({ met }: Count): number => Math.min(`${met ?? ''}0`.indexOf('0'), objectives.length);
  const inState = (state: QuestState, at?: number): number =>
    sum((count) => count.state === state && (at === undefined || stepOf(count) === at));
  return {
    ...quest,
    taken: sum(() => true),
    finished: inState('finished'),
    abandoned: inState('abandoned'),
    underWay: inState('underWay'),
    steps: [...objectives.map(({ text }) => text), TURN_IN].map((text, at) => ({
      number: at + 1,
      text,
      passed: sum((count) => hasMet(count, at)),
      abandoned: inState('abandoned', at),
      underWay: inState('underWay', at),
    })),
  };
}

/** What has become, by now, of the players who took each quest in these weeks. The most taken comes first. */
export async function questReport(db: Transaction, seasonId: string, range: WeekRange): Promise<QuestFunnel[]> {
  const { shipped, counts } = await loadSeasonCounts(db, seasonId, ['quest']);
  const byQuest = new Map<string, Count[]>();
  for (const count of counts.filter(({ week }) => isWithin(week ?? 0, range)))
    byQuest.set(count.subject, [...(byQuest.get(count.subject) ?? []), count]);
  return [...shipped.quests.values()]
    .filter((quest) => byQuest.has(quest.key) || overlaps(quest, range))
    .map((quest) => funnelOf(quest, byQuest.get(quest.key) ?? []))
    .sort((a, b) => b.taken - a.taken);
}

export function questsCsv(funnels: readonly QuestFunnel[]): string {
  const totals = ['taken', 'finished', 'abandoned', 'under_way'];
  return writeCsv(
    ['quest_key', 'quest', ...totals, 'step', 'objective', 'passed', 'abandoned_here', 'under_way_here'],
    funnels.flatMap(({ key, title, taken, finished, abandoned, underWay, steps }) =>
      steps.map((step) => [
        ...[key, title, taken, finished, abandoned, underWay],
        ...[step.number, step.text, step.passed, step.abandoned, step.underWay],
      ]),
    ),
  );
}
