import { useDeferredValue } from 'react';
import { useStanding } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Options } from '../ui/form.tsx';
import { Empty, NothingLive, Page } from '../ui/page.tsx';
import { seasonName } from '../ui/wording.ts';
import { UndoneNote, useUndoneBy } from '../weeks/undone.tsx';
import { Crowd } from './crowd.tsx';
import { Narration } from './narration.tsx';
import { Curves, Turns } from './pacing.tsx';

export function Director() {
  const { live } = useStanding();
  const last = live?.heldWeek?.number ?? live?.week?.number ?? 0;
  const [chosen, setChosen] = useParam('week', String(last));
  const week = useDeferredValue(Math.max(1, Math.min(last, Number.parseInt(chosen, 10) || last)));
  const undoneBy = useUndoneBy();
  if (!live) return <NothingLive title="Director" />;
  const weeks = Array.from({ length: last }, (_, back) => String(last - back));
  const stateOf = (number: number) =>
    (number === live.heldWeek?.number && ' (held)') || (undoneBy(number) && ' (undone)') || '';
  return (
    <Page
      title="Director"
      above={seasonName(live)}
      lead="How the season is paced, what players are up to, and what they are told."
    >
      <Curves />
      {last === 0 ? (
        <Empty title="No week has run yet">The director’s reasons for each week appear here.</Empty>
      ) : (
        <>
          <div className="row">
            <h2>The reasons behind</h2>
            <select aria-label="Week" value={chosen} onChange={(event) => setChosen(event.target.value)}>
              <Options of={weeks.map((number) => [number, `Week ${number}${stateOf(Number(number))}`])} />
            </select>
          </div>
          <UndoneNote week={week} />
          <Boundary resetKey={chosen}>
            <div className="split even">
              <div className="stack loose">
                <Crowd week={week} />
                <Turns week={week} />
              </div>
              <Narration week={week} />
            </div>
          </Boundary>
        </>
      )}
    </Page>
  );
}
