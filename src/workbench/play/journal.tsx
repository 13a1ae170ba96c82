import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Decision,
  inventoryOf,
  inWords,
  objectivesOf,
  type Quest,
  questProgress,
  questsUnderWay,
} from '../../client/index.ts';
import { Tag } from '../ui/page.tsx';
import { count, numbered } from '../ui/wording.ts';
import { usePlaying } from './context.ts';
import { decisionLead, isDue, type Lead, mainQuestsOf, objectiveLead, questLead, questsBehind } from './leads.ts';
import { Said } from './said.tsx';
import { nameOf } from './scene.tsx';

const FEW = 6;

export function Go({ lead, children = 'Go' }: { lead: Lead | undefined; children?: string }) {
  const { game, stroll } = usePlaying();
  if (!lead) return null;
  function go(to: Lead): void {
    game.begin();
    stroll.go(to);
    document.querySelector<HTMLElement>('.stage')?.focus();
  }
  return (
    <button type="button" className="small" aria-label={`${children}: ${lead.text}`} onClick={() => go(lead)}>
      {children}
    </button>
  );
}

function Title({ quest }: { quest: Quest }) {
  return (
    <h3>
      <Said text={quest.title} identity={quest.key} field="title" />
      {quest.state === 'closing' && <Tag tone="warn">Closing</Tag>}
    </h3>
  );
}

function UnderWay({ quest }: { quest: Quest }) {
  const { game } = usePlaying();
  const { content, player } = game;
  const report = player.quests[quest.key] === 'ready' ? questLead(game, quest) : undefined;
  return (
    <li className="stack tight">
      <Title quest={quest} />
      <p className="prose">
        <Said text={quest.journal} identity={quest.key} field="journal" />
      </p>
      <ul className="objectives">
        {numbered(objectivesOf(content, player, quest.key)).map(([place, status]) => {
          const lead = isDue(status) ? objectiveLead(game, quest, status) : undefined;
          const first = lead && lead.targetId !== (status.phrase.npcId ?? status.phrase.itemId ?? status.phrase.lockId);
          return (
            <li key={place} className={status.met ? 'met' : status.waiting ? 'waiting' : undefined}>
              {status.met ? (
                <CircleCheck aria-label="Done" />
              ) : (
                <Circle aria-label={status.waiting ? 'Later' : 'To do'} />
              )}
              <span>
                {inWords(content, status.phrase)}
                {lead?.targetId && (
                  <small>
                    {first && `${lead.text} · `}
                    {nameOf(content, lead.locationId)}
                  </small>
                )}
              </span>
              <Go lead={lead} />
            </li>
          );
        })}
        {report && (
          <li>
            <Circle aria-label="To do" />
            <span>{report.text}</span>
            <Go lead={report} />
          </li>
        )}
      </ul>
      <p>
        <button type="button" className="quiet" onClick={() => game.do({ verb: 'abandon', questKey: quest.key })}>
          Give it up
        </button>
      </p>
    </li>
  );
}

function OnOffer({ quest }: { quest: Quest }) {
  const { game } = usePlaying();
  const giver = game.content.npc(quest.giverId ?? '');
  return (
    <li className="errand">
      <div>
        <Title quest={quest} />
        <small>
          {giver?.name} · {nameOf(game.content, giver?.locationId ?? '')}
        </small>
      </div>
      <Go lead={questLead(game, quest)} />
    </li>
  );
}

function Question({ decision: { id, question, options } }: { decision: Decision }) {
  const { game } = usePlaying();
  const mine = game.player.choices?.[id];
  const lead = decisionLead(game, id);
  return (
    <section className="stack tight">
      <h2 className="eyebrow">To be decided</h2>
      <div className="errand">
        <p className="prose">
          <Said text={question} identity={id} field="question" />
        </p>
        <Go lead={lead} />
      </div>
      {lead ? (
        <small>{mine ? `Your vote: ${options.find((option) => option.id === mine)?.text}` : lead.text}</small>
      ) : (
        options.map((option) => (
          <label key={option.id} className="check">
            <input type="radio" name={id} checked={option.id === mine} onChange={() => game.vote(option.id)} />
            {option.text}
          </label>
        ))
      )}
    </section>
  );
}

export function Journal() {
  const { game } = usePlaying();
  const { content, player } = game;
  const behind = questsBehind(game).length;
  const chapter = content.chapters.at(-1);
  const main = mainQuestsOf(content);
  const underWay = questsUnderWay(content, player);
  const questsAt = (progress: string) =>
    content.quests.filter(({ key }) => questProgress(content, player, key) === progress);
  const [offered, done] = [questsAt('available'), questsAt('done')];
  const [ahead, aside] = [true, false].map((isMain) =>
    offered
      .filter((quest) => main.includes(quest) === isMain)
      .map((quest) => <OnOffer key={quest.key} quest={quest} />),
  ) as [ReactNode[], ReactNode[]];
  const carried = inventoryOf(content, player);
  const known = content.facts.filter(({ id }) => player.facts.includes(id));
  return (
    <>
      {behind > 0 && (
        <div className="errand">
          <small>
            {count(behind, 'quest')} of earlier chapters {behind === 1 ? 'is' : 'are'} unfinished. As in a game, each
            chapter’s waits for the last.
          </small>
          <button type="button" className="small" onClick={() => game.catchUp()}>
            Catch up
          </button>
        </div>
      )}
      {underWay.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Under way</h2>
          <ul className="rows">
            {underWay.map((quest) => (
              <UnderWay key={quest.key} quest={quest} />
            ))}
          </ul>
        </section>
      )}
      {ahead.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">The main story</h2>
          <ul className="rows">{ahead}</ul>
        </section>
      )}
      {content.openDecisions.map((decision) => (
        <Question key={decision.id} decision={decision} />
      ))}
      {carried.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">You carry</h2>
          {carried.map(({ id, name }) => (
            <Said key={id} text={name} identity={id} field="name" />
          ))}
        </section>
      )}
      <div>
        {aside.length > 0 && (
          <details className="fold" open={aside.length <= FEW}>
            <summary>Subplot quests on offer ({aside.length})</summary>
            <ul className="rows">{aside}</ul>
          </details>
        )}
        {chapter && (
          <details className="fold">
            <summary>About this chapter</summary>
            <p className="prose">
              <Said text={chapter.summary} identity={chapter.id} field="summary" />
            </p>
          </details>
        )}
        {known.length > 0 && (
          <details className="fold">
            <summary>What you have learnt ({known.length})</summary>
            {known.map(({ id, text }) => (
              <p key={id} className="prose">
                <Said text={text} identity={id} />
              </p>
            ))}
          </details>
        )}
        {done.length > 0 && (
          <details className="fold">
            <summary>Finished ({done.length})</summary>
            {done.map(({ key, title, reward }) => (
              <p key={key} className="prose">
                <strong>{title}.</strong> <Said text={reward} identity={key} field="reward" />
              </p>
            ))}
          </details>
        )}
      </div>
    </>
  );
}
