import { useDeferredValue } from 'react';
import { useData } from '../api/data.ts';
import type { ReadAheadQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useBible } from '../review/bible.ts';
import { useParam } from '../ui/address.ts';
import { Empty } from '../ui/page.tsx';
import { Effects } from './beat.tsx';

const ReadAhead = graphql(`
  query ReadAhead($seasonId: ID!, $inHeldWeek: Boolean!, $choose: [String!]) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      reading(choose: $choose) {
        number
        settled { winner { id } }
        chapters { id number title summary }
        beats { id kind text option { text } effects { type summary } }
        quests { key title journal giver { name } lines { key trigger text } }
        asked { id question options { id code text } }
      }
    }
  }
`);

type Week = NonNullable<ReadAheadQuery['world']>['reading'][number];

function Happening({ beat: { kind, text, option, effects } }: { beat: Week['beats'][number] }) {
  return (
    <div className={`stack tight ${kind === 'REVEAL' ? 'passage secret' : ''}`}>
      {kind === 'REVEAL' && <p className="eyebrow">Revealed</p>}
      {option && <p className="eyebrow">Players chose “{option.text}”</p>}
      <p className="prose large">{text}</p>
      <Effects of={effects.filter(({ type }) => type !== 'OPEN_QUEST')} />
    </div>
  );
}

function Offer({ quest: { title, journal, giver, lines } }: { quest: Week['quests'][number] }) {
  return (
    <div className="card stack tight">
      <p className="eyebrow">Quest from {giver?.name}</p>
      <h3>{title}</h3>
      {lines.map(
        ({ key, trigger, text }) =>
          trigger === 'OFFER' && (
            <q key={key} className="prose">
              {text}
            </q>
          ),
      )}
      <p className="muted">Journal: {journal}</p>
    </div>
  );
}

/** The coming weeks of the main plot as a player would meet them. Choosing an option rewrites what follows it. */
export function Reading() {
  const { target, world } = useBible();
  const [param, setParam] = useParam('choose');
  const shown = useDeferredValue(param);
  const weeks = useData(ReadAhead, { ...target, choose: shown.split(',').filter(Boolean) }).world?.reading ?? [];
  if (weeks.length === 0) return <Empty title="The main plot has nothing in store from this week on" />;

  const won = new Set(weeks.flatMap(({ settled }) => settled.map(({ winner }) => winner?.id)));
  const asked = weeks.flatMap((week) => week.asked);
  const options = world.decisions.flatMap((decision) => decision.options);
  // Earlier choices stand. So does a later one, unless it is offered only on some branches.
  function choose(decision: Week['asked'][number], code: string): void {
    const codes = asked.flatMap((other, at) => {
      const winner = options.find(({ id }) => won.has(id) && other.options.some((option) => option.id === id));
      if (other === decision) return code;
      return winner && (at < asked.indexOf(decision) || winner.dependsOn.length === 0) ? winner.code : [];
    });
    setParam(codes.join(','));
  }
  return (
    <div className="read-ahead" aria-busy={param !== shown}>
      <p className="muted">
        The main plot as a player would meet it. Choose an option to read that branch. Each week will also plan subplots
        and feuds of its own.
      </p>
      {weeks.map(({ number, chapters, beats, quests, asked }) => (
        <section key={number} aria-label={`Week ${number}`}>
          <p className="eyebrow week">Week {number}</p>
          {beats.map((beat) => beat.kind === 'OUTCOME' && <Happening key={beat.id} beat={beat} />)}
          {chapters.map((chapter) => (
            <header key={chapter.id} className="stack tight">
              <h2>
                {chapter.number}. {chapter.title}
              </h2>
              <p className="role">{chapter.summary}</p>
            </header>
          ))}
          {beats.map((beat) => beat.kind !== 'OUTCOME' && <Happening key={beat.id} beat={beat} />)}
          {quests.map((quest) => (
            <Offer key={quest.key} quest={quest} />
          ))}
          {asked.map((decision) => (
            <fieldset key={decision.id} className="asked">
              <legend className="prose large">{decision.question}</legend>
              <div className="row">
                {decision.options.map(({ id, code, text }) => (
                  <button key={id} type="button" aria-pressed={won.has(id)} onClick={() => choose(decision, code)}>
                    <small>{code}</small> {text}
                  </button>
                ))}
              </div>
            </fieldset>
          ))}
        </section>
      ))}
    </div>
  );
}
