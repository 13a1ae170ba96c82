import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { TopicFragment } from '../generated/graphql.ts';
import { Panel, Tag, type Tone } from '../ui/page.tsx';
import { inWords, numbered, truthName } from '../ui/wording.ts';
import { tiePath } from '../world/ties.tsx';

graphql(`fragment Topic on StoryTopic { matter truthKey about { identity label } }`);

const NarrationQuery = graphql(`
  query Narration($week: Int!) {
    liveSeason {
      week(number: $week) {
        narration {
          tellings { ...Topic act purpose channel line { text speaker { name } } heardFrom { name } }
          questions { ...Topic openedInWeek dueInWeek }
          untold { ...Topic }
        }
      }
    }
  }
`);

const TONES: Record<string, Tone> = { TELL: 'good', TEASE: 'warn', REVEAL: 'secret', CORRECT: 'bad' };

function topicOf({ matter, truthKey, about }: TopicFragment): ReactNode {
  if (matter === 'FEUD' && about) return <Link href={tiePath(about.identity)}>Feud: {about.label}</Link>;
  if (matter === 'SECRET') return truthKey ? `Secret: ${truthName(truthKey)}` : 'A secret';
  return about ? `${inWords(matter)}: ${about.label}` : `A ${matter.toLowerCase()}`;
}

export function Narration({ week }: { week: number }) {
  const narration = useData(NarrationQuery, { week }).liveSeason?.week?.narration;
  if (!narration) return null;
  const { tellings, questions, untold } = narration;
  const steps = (channel: string) => (
    <ul className="rows">
      {numbered(tellings.filter((telling) => telling.channel === channel)).map(([place, telling]) => (
        <li key={place} className="cued">
          <span>
            <Tag tone={TONES[telling.act]}>{inWords(telling.act)}</Tag>
          </span>
          <div>
            <p>{topicOf(telling)}</p>
            {telling.line && <q className="prose">{telling.line.text}</q>}
            <p className="meta">
              {telling.line &&
                `Said by ${telling.line.speaker.name}${telling.heardFrom ? `, who had it from ${telling.heardFrom.name}` : ''}. `}
              {telling.purpose}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
  const fold = (label: string, amount: number, contents: ReactNode, open = false) =>
    amount > 0 && (
      <details className="fold" open={open}>
        <summary>
          {label} <span className="muted">{amount}</span>
        </summary>
        {contents}
      </details>
    );
  const inNews = tellings.filter(({ channel }) => channel === 'NEWS').length;
  return (
    <Panel title="The narrator’s plan" note="What players were to learn this week, and from whom.">
      <div>
        {fold('In the news', inNews, steps('NEWS'), true)}
        {fold('In dialogue', tellings.length - inNews, steps('DIALOGUE'))}
        {fold(
          'Questions left open',
          questions.length,
          <ul className="rows">
            {numbered(questions).map(([place, question]) => (
              <li key={place}>
                <p>{topicOf(question)}</p>
                <small>
                  Raised in week {question.openedInWeek}, and answered{' '}
                  {question.dueInWeek === null ? 'when it ends' : `in week ${question.dueInWeek}`}
                </small>
              </li>
            ))}
          </ul>,
        )}
        {fold(
          'Happened, and not told',
          untold.length,
          <ul className="rows">
            {numbered(untold).map(([place, event]) => (
              <li key={place}>{topicOf(event)}</li>
            ))}
          </ul>,
        )}
      </div>
    </Panel>
  );
}
