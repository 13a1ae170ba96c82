import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { TensionChart } from '../figures/chart.tsx';
import { graphql } from '../generated/gql.ts';
import { useCan, useStanding } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Field, Form, numberOf, Options, Problem, textOf } from '../ui/form.tsx';
import { JobProgress, useJob } from '../ui/job.tsx';
import { Empty, Facts, NothingLive, Page, Panel } from '../ui/page.tsx';
import { count, percent, seasonName } from '../ui/wording.ts';

const Start = graphql(`
  mutation PreviewWeeks($seasonId: ID!, $weeks: Int!, $players: Int!, $crowd: Int!) {
    result: previewWeeks(seasonId: $seasonId, weeks: $weeks, players: $players, crowd: $crowd) {
      __typename ... on Job { id } ...Problem
    }
  }
`);
const PreviewQuery = graphql(`
  query Preview($id: ID!) {
    job(id: $id) {
      preview {
        newLines linesWithOldSentence
        longestWaits { name weeks }
        weeks {
          week transitionNarrative npcRate lineRate refused changed { name goal } tension { week tension peak }
          beats decisions { question options { optionId text players won } }
        }
      }
    }
  }
`);

function Report({ id }: { id: string }) {
  const found = useData(PreviewQuery, { id }).job;
  const job = useJob(id);
  const preview = found?.preview;
  if (!found) return <Empty title="There is no such preview" />;
  if (job?.failure) return <Problem error={job.failure} />;
  if (job?.status === 'CANCELLED') return <Empty title="This preview was stopped" />;
  if (!preview) {
    return (
      <div className="card">
        <JobProgress job={job} title="Running the weeks on a copy" />
      </div>
    );
  }
  const [longest] = preview.longestWaits;
  return (
    <>
      <Panel title="How it might go">
        <TensionChart points={preview.weeks.flatMap(({ tension }) => tension ?? [])} />
        <Facts
          of={{
            'New lines': `${preview.newLines}, of which ${preview.linesWithOldSentence} repeat a sentence`,
            'Longest wait': longest && `${longest.name}, unchanged for ${count(longest.weeks, 'week')}`,
          }}
        />
      </Panel>
      <ol className="card timeline weeks">
        {preview.weeks.map(({ week, transitionNarrative, npcRate, lineRate, refused, changed, beats, decisions }) => (
          <li key={week}>
            <h2>Week {week}</h2>
            {decisions.map(({ question, options }) => (
              <div key={question} className="callout">
                <strong>{question}</strong>
                {options.map(({ optionId, text, players, won }) => (
                  <div key={optionId}>
                    {text}: {players === null ? 'overruled' : count(players, 'vote')} {won && <strong>(won)</strong>}
                  </div>
                ))}
              </div>
            ))}
            <p className="prose">{transitionNarrative}</p>
            <details className="fold cite">
              <summary>{count(beats.length, 'beat')}</summary>
              {[...new Set(beats)].map((text) => (
                <p key={text}>{text}</p>
              ))}
            </details>
            <details className="fold cite">
              <summary>
                {percent(npcRate)} of the cast and {percent(lineRate)} of lines changed, {refused} refused
              </summary>
              <Facts of={Object.fromEntries(changed.map(({ name, goal }) => [name, goal]))} />
            </details>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Preview() {
  const { live, drafts } = useStanding();
  const [job, setJob] = useParam('job');
  const mayAdvise = useCan()('ADVISE');
  const seasons = [
    ...(live ? [[live.id, seasonName(live)] as const] : []),
    ...drafts.map(({ id, theme }) => [id, `Draft: ${theme}`] as const),
  ];
  if (seasons.length === 0) return <NothingLive title="Preview" />;
  async function start(form: FormData): Promise<void> {
    const variables = {
      seasonId: textOf(form, 'season'),
      weeks: numberOf(form, 'weeks'),
      players: numberOf(form, 'players'),
      crowd: numberOf(form, 'crowd'),
    };
    setJob((await perform(Start, variables)).id);
  }
  return (
    <Page
      title="Preview"
      above={<Link href="/weeks">Weeks</Link>}
      lead="Run the coming weeks on a copy. Nothing is published or spent."
    >
      {mayAdvise ? (
        <div className="split">
          <div className="stack loose">
            <Boundary resetKey={job}>
              {job ? <Report id={job} /> : <Empty title="No preview yet">Choose how far to look.</Empty>}
            </Boundary>
          </div>
          <Panel title="Look ahead" note="The procedural writer stands in, so judge the shape and not the words.">
            <Form submit="Run the preview" action={start}>
              <Field label="Season">
                <select name="season">
                  <Options of={seasons} />
                </select>
              </Field>
              <div className="fields">
                <Field label="Weeks">
                  <input type="number" name="weeks" min={1} max={520} defaultValue={4} required />
                </Field>
                <Field label="Simulated players">
                  <input type="number" name="players" min={0} max={10_000} defaultValue={200} required />
                </Field>
              </div>
              <Field label="Crowd" hint="Each number gives players who vote and play differently.">
                <input type="number" name="crowd" min={0} max={1_000_000} defaultValue={0} required />
              </Field>
            </Form>
          </Panel>
        </div>
      ) : (
        <Empty title="Your access role cannot see previews">They may tell secrets.</Empty>
      )}
    </Page>
  );
}
