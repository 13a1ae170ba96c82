import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { useBible } from '../review/bible.ts';
import { Remove } from '../review/reshape.tsx';
import { Facts, Tag } from '../ui/page.tsx';
import { BeatBody, OnlyIf } from './beat.tsx';
import { EditBeat, NewBeat } from './beat-form.tsx';
import { EditChapter } from './chapter-form.tsx';
import { EditDecision } from './decision-form.tsx';
import { beatsOf, type Chapter, type Decision, decisionOf, outcomeOf } from './plot.ts';
import { type Tally, TallyStanding, Votes } from './tally.tsx';

function Options({ decision, tally }: { decision: Decision; tally: Tally | undefined }) {
  const { world } = useBible();
  return (
    <ul className="stack tight">
      {decision.options.map(({ id, code, text, won, dependsOn }) => {
        const outcome = outcomeOf(world, id);
        const live = tally?.options.find(({ optionId }) => optionId === id);
        return (
          <li key={id} className="stack tight option-card" data-part={outcome?.identity}>
            <div className="spread">
              <p>
                <strong>
                  {code}: {text}
                </strong>{' '}
                {won && <Tag tone="good">Won</Tag>} {id === tally?.leaderId && <Tag tone="good">Would win</Tag>}{' '}
                <OnlyIf of={dependsOn} />
              </p>
              {outcome && <EditBeat beat={outcome} label="Edit outcome" />}
            </div>
            {tally && live && <Votes players={live.players} of={tally.players} leads={id === tally.leaderId} />}
            {outcome && <BeatBody beat={outcome} />}
          </li>
        );
      })}
    </ul>
  );
}

/** All of one chapter of the outline, with the ways to change it. `item` is the part of it to bring into sight. */
export function ChapterPane({ chapter, item, tallies }: { chapter: Chapter; item: string; tallies: Tally[] }) {
  const { world, base } = useBible();
  const pane = useRef<HTMLElement>(null);
  const { identity, number, opensInWeek, title, summary, npcs, location, playerPart, reveals } = chapter;
  const decision = decisionOf(world, chapter);
  const tally = tallies.find(({ decisionId }) => decisionId === decision?.identity);
  const beats = beatsOf(world, chapter);
  const untold = reveals.filter(({ week }) => week > world.story.week);
  useEffect(() => {
    const part = pane.current?.querySelector<HTMLElement>(`[data-part="${CSS.escape(item)}"]`);
    pane.current?.scrollTo({ top: part ? part.offsetTop - 12 : 0 });
  }, [item]);
  return (
    <aside ref={pane} className="inspector stack chapter-pane" aria-label={`Chapter ${number}`}>
      <div className="panel-head">
        <div>
          <p className="eyebrow">
            Chapter {number} · week {opensInWeek}
          </p>
          <h2>{title}</h2>
        </div>
        <div className="row actions">
          <EditChapter chapter={chapter} label="Edit chapter" />
          <Remove entry={chapter} />
        </div>
      </div>
      <p className="prose">{summary}</p>
      <Facts
        of={{
          Lead: npcs[0]?.name,
          Opponent: npcs[1]?.name,
          Witness: npcs[2]?.name,
          Location: location.name,
          'The player': playerPart,
          Quests:
            world.quests.some((quest) => quest.chapter?.id === identity) &&
            world.quests
              .filter((quest) => quest.chapter?.id === identity)
              .map((quest) => (
                <p key={quest.identity}>
                  <Link href={`${base}/chapters/${encodeURIComponent(quest.identity)}`}>{quest.title}</Link>
                </p>
              )),
        }}
      />
      <section className="stack tight">
        <div className="spread">
          <h3 className="eyebrow">What happens</h3>
          <NewBeat chapter={chapter} />
        </div>
        <ol className="rows">
          {beats.map((beat) => (
            <li key={beat.identity} className="beat-row" data-part={beat.identity}>
              <div className="stack tight">
                <BeatBody beat={beat}>
                  {beat.kind === 'REVEAL' && <Tag tone="secret">Revealed</Tag>}{' '}
                  {beat.week !== opensInWeek && <Tag>Week {beat.week}</Tag>} {beat.text}
                </BeatBody>
              </div>
              <div className="actions">
                <EditBeat beat={beat} />
                <Remove entry={beat} />
              </div>
            </li>
          ))}
        </ol>
        {untold.map(({ week, truth }) => (
          <p key={truth?.key} className="callout secret">
            <strong>Revealed in week {week}:</strong> {truth?.statement}
          </p>
        ))}
      </section>
      <section className="stack tight" data-part={decision?.identity}>
        <div className="spread">
          <h3 className="eyebrow">What players decide</h3>
          <div className="row actions">
            <EditDecision chapter={chapter} label="Edit decision" />
            {decision && <Remove entry={decision} />}
          </div>
        </div>
        {decision ? <p className="prose">{decision.question}</p> : <p className="muted">Nothing, in this chapter.</p>}
        {decision && <Options decision={decision} tally={tally} />}
        {tally && <TallyStanding tally={tally} />}
      </section>
      <Link href={`${base}/chapters?${new URLSearchParams({ item: identity })}`}>Comment on it, or lock it</Link>
    </aside>
  );
}
