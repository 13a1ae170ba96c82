import { useData } from '../api/data.ts';
import { WeekChart } from '../figures/chart.tsx';
import { graphql } from '../generated/gql.ts';
import type { FeelingsFragment } from '../generated/graphql.ts';
import { Panel, Table, Tag } from '../ui/page.tsx';
import { inWords, percent } from '../ui/wording.ts';

graphql(`fragment Feelings on Emotion { hope fear joy distress }`);

const CurvesQuery = graphql(`
  query Curves { liveSeason { pacing { week target { ...Feelings } predicted { ...Feelings } } } }
`);
const TurnsQuery = graphql(`
  query Turns($week: Int!) {
    liveSeason {
      week(number: $week) {
        pacing {
          target { ...Feelings }
          predicted { ...Feelings }
          choices { subplotId title headedOff taken candidates { turn predicted { ...Feelings } } }
        }
      }
    }
  }
`);

const FEELINGS = [
  { name: 'hope', color: '--close' },
  { name: 'fear', color: '--secret' },
  { name: 'joy', color: '--uneasy' },
  { name: 'distress', color: '--feud' },
] as const;
const TURNS: Record<string, string> = {
  WORSEN: 'Looks worse',
  IMPROVE: 'Looks better',
  END: 'Ends well',
  FAIL: 'Ends badly',
};

export function Curves() {
  const points = useData(CurvesQuery).liveSeason?.pacing ?? [];
  return (
    <Panel
      title="Pacing"
      note="The brief’s target, and what the turns taken are predicted to stir. A prediction is not a measure of what players feel."
    >
      <div className="multiples">
        {FEELINGS.map(({ name, color }) => (
          <div key={name} className="stack tight">
            <h3 className="eyebrow">{name}</h3>
            <WeekChart
              label={`${inWords(name)} by week: target and prediction`}
              points={points}
              domain={[0, 1]}
              height={160}
              series={[
                { name: 'Target', value: ({ target }) => target[name], color: '--muted', dashed: true },
                { name: 'Prediction', value: ({ predicted }) => predicted?.[name], color },
              ]}
            />
          </div>
        ))}
      </div>
    </Panel>
  );
}

const Shares = ({ of }: { of: FeelingsFragment }) =>
  FEELINGS.map(({ name }) => <td key={name}>{percent(of[name])}</td>);
const COLUMNS = FEELINGS.map(({ name }) => inWords(name));

export function Turns({ week }: { week: number }) {
  const pacing = useData(TurnsQuery, { week }).liveSeason?.week?.pacing;
  if (!pacing?.predicted)
    return (
      <Panel title="Turns taken">
        <p className="muted">No subplot moved this week.</p>
      </Panel>
    );
  return (
    <Panel title="Turns taken" note="Together they come nearest the target. Open one to see what else was weighed.">
      <Table columns={['This week', ...COLUMNS]}>
        <tr>
          <td>Target</td>
          <Shares of={pacing.target} />
        </tr>
        <tr>
          <td>Prediction</td>
          <Shares of={pacing.predicted} />
        </tr>
      </Table>
      <div>
        {pacing.choices.map(({ subplotId, title, taken, headedOff, candidates }) => (
          <details key={subplotId} className="fold">
            <summary>
              {title} <Tag>{TURNS[taken]}</Tag> {headedOff && <Tag tone="warn">It endangered a chapter</Tag>}
            </summary>
            <Table columns={['Turn', ...COLUMNS]}>
              {candidates.map(({ turn, predicted }) => (
                <tr key={turn}>
                  <td>
                    {TURNS[turn]} {turn === taken && <Tag tone="good">Taken</Tag>}
                  </td>
                  <Shares of={predicted} />
                </tr>
              ))}
            </Table>
          </details>
        ))}
      </div>
    </Panel>
  );
}
