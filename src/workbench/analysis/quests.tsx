import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { QuestFunnelsQuery } from '../generated/graphql.ts';
import { Panel } from '../ui/page.tsx';
import { count, listOf } from '../ui/wording.ts';
import { Bar, CsvLink, Legend, NoEvents, type Scope } from './report.tsx';

const QuestFunnels = graphql(`
  query QuestFunnels($id: ID!, $from: Int!, $to: Int!) {
    season(id: $id) {
      questReport(fromWeek: $from, toWeek: $to) {
        csv
        quests { questKey title taken finished abandoned underWay steps { number text passed abandoned underWay } }
      }
    }
  }
`);

type Funnel = NonNullable<NonNullable<QuestFunnelsQuery['season']>['questReport']>['quests'][number];

const FINISHED = { label: 'Finished the quest, or did the step', color: '--close' };
const UNDER_WAY = { label: 'Under way', color: '--uneasy' };
const ABANDONED = { label: 'Abandoned', color: '--feud' };

const partsOf = (done: string, amount: number, { underWay, abandoned }: { underWay: number; abandoned: number }) => [
  { ...FINISHED, label: done, amount },
  { ...UNDER_WAY, amount: underWay },
  { ...ABANDONED, amount: abandoned },
];

function Quest({ quest, most, open }: { quest: Funnel; most: number; open: boolean }) {
  const { title, taken, finished, steps } = quest;
  const [worst] = steps.toSorted((a, b) => b.abandoned + b.underWay - a.abandoned - a.underWay);
  return (
    <details open={open}>
      <summary className="measured">
        <span>
          <span className="prose">{title}</span>
          {worst && finished < taken && <small>Most stop at: {worst.text}</small>}
        </span>
        <Bar parts={partsOf('Finished', finished, quest)} of={most} />
        <small>
          {taken.toLocaleString('en')} took it · {finished.toLocaleString('en')} finished
          {quest.abandoned > 0 && ` · ${quest.abandoned.toLocaleString('en')} gave up`}
        </small>
      </summary>
      {steps.map((step) => (
        <div key={step.number} className="measured within">
          <span>
            {step.number}. {step.text}
          </span>
          <Bar parts={partsOf('Did it', step.passed, step)} of={most} />
          <small>
            {step.passed.toLocaleString('en')} did it
            {step.underWay > 0 && ` · ${step.underWay.toLocaleString('en')} here`}
            {step.abandoned > 0 && ` · ${step.abandoned.toLocaleString('en')} gave up`}
          </small>
        </div>
      ))}
    </details>
  );
}

export function Quests(scope: Scope) {
  const report = useData(QuestFunnels, scope).season?.questReport;
  if (!report) return null;
  const played = report.quests.filter(({ taken }) => taken > 0);
  const untaken = report.quests.filter(({ taken }) => taken === 0);
  return (
    <Panel
      title="Which quests players take, finish and abandon"
      note="The players who took each quest in these weeks, as they stand now. Open one to see where they stop."
      actions={<CsvLink name="quests" csv={report.csv} />}
    >
      {played.length === 0 ? (
        <NoEvents />
      ) : (
        <figure className="stack" aria-label="Players by quest">
          <Legend of={[FINISHED, UNDER_WAY, ABANDONED]} />
          <ul className="rows">
            {played.map((quest, at) => (
              <li key={quest.questKey}>
                <Quest quest={quest} most={played[0]?.taken ?? 0} open={at === 0} />
              </li>
            ))}
          </ul>
          {untaken.length > 0 && (
            <p className="muted">
              Nobody took {count(untaken.length, 'quest')}: {listOf(untaken.map(({ title }) => `“${title}”`))}.
            </p>
          )}
        </figure>
      )}
    </Panel>
  );
}
