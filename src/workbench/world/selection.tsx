import { graphql } from '../generated/gql.ts';
import type { ScoreFragment } from '../generated/graphql.ts';
import { Tag } from '../ui/page.tsx';
import { inWords } from '../ui/wording.ts';

graphql(`
  fragment Score on Selection { chosen outcome reason rank score tension usage relevance instability pressure { name value } }
`);

const REASONS: Record<string, string> = {
  score: 'Chosen on score',
  overdue: 'Chosen: overdue',
  revealed: 'Chosen: secret told',
  story: 'Chosen: in the story',
  stale: 'Chosen: goal overtaken',
  forced: 'Chosen by an NPC direction',
  outscored: 'Outscored',
  spared: 'Spared by an NPC direction',
  locked: 'Locked',
};

export const SCORE_COLUMNS = ['Outcome', 'Rank', 'Score', 'Tension', 'Usage', 'Pressure', 'Relevance', 'Instability'];
export const FORMULA =
  'Score = (tension − usage + 1) × (pressure + 1) × relevance × instability. The highest scores change.';

/** The cells under SCORE_COLUMNS. */
export function ScoreCells({ of }: { of: ScoreFragment }) {
  const parts = of.pressure.filter(({ value }) => value !== 0);
  return (
    <>
      <td>
        <Tag tone={of.outcome === 'ACCEPTED' ? 'good' : undefined}>{REASONS[of.reason] ?? inWords(of.reason)}</Tag>{' '}
        {of.outcome && of.outcome !== 'ACCEPTED' && <Tag tone="bad">Change {of.outcome.toLowerCase()}</Tag>}
      </td>
      <td>{of.rank}</td>
      <td>
        <strong>{of.score.toFixed(2)}</strong>
      </td>
      <td>{of.tension.toFixed(2)}</td>
      <td>{of.usage.toFixed(2)}</td>
      <td>
        {parts.map(({ name, value }) => `${inWords(name).toLowerCase()} ${value.toFixed(2)}`).join(', ') || 'none'}
      </td>
      <td>{of.relevance.toFixed(2)}</td>
      <td>{of.instability.toFixed(2)}</td>
    </>
  );
}
