import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Trouble } from '../api/refusal.ts';
import { request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ReleasePreviewFragment } from '../generated/graphql.ts';
import { Diff } from '../ui/diff.tsx';
import { Problem, textOf } from '../ui/form.tsx';
import { count, listOf } from '../ui/wording.ts';

graphql(`
  fragment ReleasePreview on ReleasePreview {
    basis
    diff { ...Changes }
    passed { id kind createdBy }
    leftOut { id kind createdBy }
    overtaken { proposal { id createdBy } reason }
  }
`);
const RunQuery = graphql(`
  query RunEffect($stage: Boolean!) {
    effect: runEffect(stage: $stage) {
      ...ReleasePreview week holds opens tells settles { decisionId question leaderId options { optionId text } }
    }
  }
`);
const ReleaseQuery = graphql(`
  query ReleaseEffect($weekId: ID!) {
    effect: releaseEffect(weekId: $weekId) { ...ReleasePreview staleTexts overturned { question winner } }
  }
`);
const PublishQuery = graphql(`
  query PublishEffect { effect: publishEffect { ...ReleasePreview week changedFiles staleTexts } }
`);
const RollbackQuery = graphql(`
  query RollbackEffect($toWeek: Int!) {
    effect: rollbackEffect(toWeek: $toWeek) { ...ReleasePreview discards { number } retracts staleTexts }
  }
`);

/** The basis of the effect that the form shows. */
export function basisIn(form: FormData): string {
  const basis = textOf(form, 'basis');
  if (basis) return basis;
  throw new Error('What this would do is not shown, so nothing was done.');
}

const authorsOf = (proposals: ReleasePreviewFragment['passed']): string =>
  listOf([...new Set(proposals.map(({ createdBy }) => createdBy))]);

interface Props<Shown> {
  read(): Promise<{ effect: Shown }>;
  children(effect: Shown): ReactNode;
}

/** Read once, when its dialog opens, so that it never changes under the reader. The server refuses a basis that has moved. */
function Effect<Shown extends ReleasePreviewFragment & { staleTexts?: string[] }>({ read, children }: Props<Shown>) {
  const [{ effect, error }, setAnswer] = useState<{ effect?: Shown; error?: Trouble }>({});
  const begin = useEffectEvent(() => read().then(setAnswer, (error: Trouble) => setAnswer({ error })));
  useEffect(() => void begin(), []);
  if (error) return <Problem error={error} />;
  if (!effect)
    return (
      <p className="muted" aria-busy="true">
        Working out what this would do…
      </p>
    );
  const { basis, diff, passed, leftOut, overtaken, staleTexts = [] } = effect;
  return (
    <div className="stack effect">
      <input type="hidden" name="basis" value={basis} />
      {children(effect)}
      {passed.length > 0 && (
        <p>
          It carries {count(passed.length, 'passed edit')}, by {authorsOf(passed)}.
        </p>
      )}
      {overtaken.map(({ proposal, reason }) => (
        <p key={proposal.id} className="callout warn">
          {reason}, so players never get that edit by {proposal.createdBy}, unless it is first sent with “Send now”.
        </p>
      ))}
      {staleTexts.length > 0 && (
        <details className="fold">
          <summary>It ships {count(staleTexts.length, 'stale text')}</summary>
          <p className="prose">{staleTexts.map((text) => `“${text}”`).join(' ')}</p>
        </details>
      )}
      {leftOut.length > 0 && (
        <p className="muted">
          It leaves out {count(leftOut.length, 'proposal')} that nobody has passed, by {authorsOf(leftOut)}.
        </p>
      )}
      {diff.changes.length > 0 && (
        <section className="effect-diff" aria-label="What changes for players">
          <Diff changes={diff.changes} />
        </section>
      )}
    </div>
  );
}

/** `week` is the one that the button named, which a page that has fallen behind may have wrong. */
export function RunEffect({ week, stage }: { week: number; stage: boolean }) {
  async function read() {
    const answer = await request(RunQuery, { stage });
    if (answer.effect.week === week) return answer;
    throw new Error(`Week ${week} has been run already.`);
  }
  return (
    <Effect read={read}>
      {({ holds, opens, tells, settles }) => (
        <>
          <p>
            {holds ? 'It is written now, and held for review.' : 'It is written and published to games at once.'} The
            schedule stays as it is.
          </p>
          {opens.length > 0 && <p>It opens {listOf(opens.map((title) => `“${title}”`))}.</p>}
          {settles.map(({ decisionId, question, leaderId, options }) => (
            <p key={decisionId}>
              It settles “{question}”, where “{options.find(({ optionId }) => optionId === leaderId)?.text}” would win
              now.
            </p>
          ))}
          {tells.map((secret) => (
            <p key={secret} className="callout secret">
              <strong>It tells a secret:</strong> {secret}
            </p>
          ))}
        </>
      )}
    </Effect>
  );
}

export const ReleaseEffect = ({ weekId }: { weekId: string }) => (
  <Effect read={() => request(ReleaseQuery, { weekId })}>
    {({ overturned }) =>
      overturned.length === 0 ? (
        <p>Games get exactly what testers have had on the staging channel, with the final count of any votes.</p>
      ) : (
        <p className="callout warn">
          {overturned.map(({ question, winner }) => `“${winner}” now wins “${question}”. `)}
          So this week is discarded with the edits made to it, and written again. The new one is published at once,
          unless the season holds its weeks for review.
        </p>
      )
    }
  </Effect>
);

export const PublishEffect = () => (
  <Effect read={() => request(PublishQuery)}>
    {({ week, changedFiles }) => (
      <p>
        Games get a correction of week {week} at once.
        {changedFiles.length > 0 && ` It changes ${listOf(changedFiles)}.`}
      </p>
    )}
  </Effect>
);

export const RollbackEffect = ({ toWeek }: { toWeek: number }) => (
  <Effect read={() => request(RollbackQuery, { toWeek })}>
    {({ discards, retracts }) => (
      <>
        {discards && (
          <p className="callout warn">Week {discards.number} is held, and is discarded with the edits made to it.</p>
        )}
        {retracts.length > 0 && (
          <details className="fold">
            <summary>It takes {count(retracts.length, 'timeline fact')} back</summary>
            <p className="prose">{retracts.join(' ')}</p>
          </details>
        )}
      </>
    )}
  </Effect>
);
