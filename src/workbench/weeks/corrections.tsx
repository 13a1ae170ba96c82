import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { ChangesFragment, CorrectedFragment, CorrectionKind } from '../generated/graphql.ts';
import { Diff } from '../ui/diff.tsx';
import { Panel } from '../ui/page.tsx';
import { count, when } from '../ui/wording.ts';
import { tiePageOf } from '../world/ties.tsx';

graphql(`fragment Corrected on Package { version releasedAt correction { kind toWeek by } }`);

const CorrectionsQuery = graphql(`
  query Corrections($number: Int!) {
    liveSeason { week(number: $number) { packages { ...Corrected name correction { diff { ...Changes } } } } }
  }
`);

const KINDS: Record<CorrectionKind, string> = {
  HOTFIX: 'A line was hotfixed',
  EDITS: 'Edits were published',
  ROLLBACK: 'Rolled back',
  CANON: 'Corrected for new canon',
};

/** What a correction was, and who made it. */
export function correctionWords({ correction }: CorrectedFragment): string {
  if (!correction) return '';
  const { kind, toWeek, by } = correction;
  return [KINDS[kind], toWeek !== null && `to week ${toWeek}`, by && `by ${by}`].filter(Boolean).join(' ');
}

/** A week's corrections in a line each, oldest first. */
export function CorrectionNotes({ packages }: { packages: readonly CorrectedFragment[] }) {
  return packages
    .filter(({ correction }) => correction)
    .map((released) => (
      <p key={released.version} className="meta">
        {correctionWords(released)} · {when(released.releasedAt)}
      </p>
    ));
}

const OPEN_UP_TO = 12;

function Changed({ changes }: ChangesFragment) {
  if (changes.length === 0)
    return <p className="muted">The story is the same: it brought translations, maps or a client version.</p>;
  return (
    <details className="fold" open={changes.length <= OPEN_UP_TO}>
      <summary>{count(changes.length, 'change')}</summary>
      <Diff changes={changes} pageOf={tiePageOf} />
    </details>
  );
}

/** A week's corrections, newest first, each with what it changed. */
export function Corrections({ number }: { number: number }) {
  const packages = useData(CorrectionsQuery, { number }).liveSeason?.week?.packages ?? [];
  return (
    <Panel title="Corrections" note="Newest first, each against the package before it.">
      <ul className="rows">
        {packages.toReversed().map(
          (released) =>
            released.correction && (
              <li key={released.version} className="stack tight">
                <p className="spread">
                  <strong>{correctionWords(released)}</strong>
                  <small>
                    {released.name} · {when(released.releasedAt)}
                  </small>
                </p>
                <Changed {...released.correction.diff} />
              </li>
            ),
        )}
      </ul>
    </Panel>
  );
}
