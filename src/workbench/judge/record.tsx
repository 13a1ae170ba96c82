import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { HotfixOutcome } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { Act } from '../ui/form.tsx';
import { Panel, Tag, type Tone } from '../ui/page.tsx';
import { numbered, when } from '../ui/wording.ts';
import { Against } from './finding.tsx';

const RecordQuery = graphql(`
  query JudgeRecord {
    judgeOverrulings { text reason by at statement { ...Grounds } }
    unjudgedHotfixes { id text reason by at outcome findings { message } }
  }
`);
const JudgeHotfixes = graphql(`mutation JudgeHotfixes { result: judgeHotfixes { __typename ...Problem } }`);

const OUTCOMES: Record<HotfixOutcome, [string, Tone?]> = {
  WAITING: ['Not judged yet', 'warn'],
  PASSED: ['Accepted since', 'good'],
  DOUBTED: ['Doubted', 'warn'],
  REFUSED: ['Refused since', 'bad'],
  GONE: ['Replaced before it was judged'],
};

/** Each time that a person went round the judge. */
export function JudgeRecord() {
  const { judgeOverrulings, unjudgedHotfixes } = useData(RecordQuery);
  const mayAsk = useCan()('OPERATE') && unjudgedHotfixes.some(({ outcome }) => outcome === 'WAITING');
  return (
    <>
      {unjudgedHotfixes.length > 0 && (
        <Panel
          title="Hotfixes sent on the rules alone"
          note="The judge reads each when it is back. One that it refuses is written again."
          actions={mayAsk && <Act action={() => perform(JudgeHotfixes, {})}>Ask it now</Act>}
        >
          <ul className="rows">
            {unjudgedHotfixes.map(({ id, text, reason, by, at, outcome, findings }) => (
              <li key={id} className="stack tight">
                <p className="spread">
                  <span className="prose">{text}</span> <Tag tone={OUTCOMES[outcome][1]}>{OUTCOMES[outcome][0]}</Tag>
                </p>
                {findings[0] && <p>{findings[0].message}</p>}
                <small>
                  {by} · {when(at)} · {reason}
                </small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {judgeOverrulings.length > 0 && (
        <Panel title="Where the judge was overruled">
          <ul className="rows">
            {numbered(judgeOverrulings).map(([place, { text, statement, reason, by, at }]) => (
              <li key={place} className="stack tight">
                {statement && <Against text={text} statement={statement} />}
                <small>
                  {by} · {when(at)} · {reason}
                </small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
