import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { CheckTextQuery, CheckTextQueryVariables } from '../generated/graphql.ts';
import { judgeName } from '../judge/exam.tsx';
import { Finding, Overrule, sourceOf } from '../judge/finding.tsx';
import { useStanding } from '../shell/standing.ts';
import { Field, Form, Options, Problem, textOf } from '../ui/form.tsx';
import { Panel } from '../ui/page.tsx';
import { count, inWords, numbered } from '../ui/wording.ts';

const CheckText = graphql(`
  query CheckText($text: String!, $speaker: String, $seasonId: ID) {
    checkText(text: $text, speaker: $speaker, seasonId: $seasonId) {
      passed judge
      exam { passed }
      violations { code message findingId span { start end } truth { statement } statement { ...Grounds } }
      doubts { ...Finding }
      shown { ...Grounds }
    }
  }
`);

type Trial = CheckTextQuery['checkText'] & { text: string };

function Verdict({ text, passed, judge, exam, violations, doubts }: Trial) {
  const [doubt] = doubts;
  if (passed && judge && doubt) {
    return (
      <div className="callout warn stack tight">
        <strong>In doubt: it may ship once a person has read it.</strong>
        <Finding finding={doubt} />
        <p>Judged by {judgeName(judge, exam)}.</p>
      </div>
    );
  }
  if (passed) {
    return (
      <p className={`callout ${exam?.passed === false ? 'warn' : 'good'}`}>
        <strong>It may ship.</strong>{' '}
        {judge
          ? `It was accepted by the rules and ${judgeName(judge, exam)}.`
          : 'The rules accept it. No model is set to judge its meaning.'}
      </p>
    );
  }
  return numbered(violations).map(([place, { code, message, span, truth, statement, findingId }]) => (
    <div key={place} className="callout bad stack tight">
      <strong>Refused: {inWords(code).toLowerCase()}</strong>
      {span && (
        <p className="prose">
          {text.slice(0, span.start)}
          <mark>{text.slice(span.start, span.end)}</mark>
          {text.slice(span.end)}
        </p>
      )}
      <p>{span && truth ? `Canon: ${truth.statement}` : message}</p>
      {judge && <p>Judged by {judgeName(judge, exam)}.</p>}
      {findingId && statement && (
        <div className="row">
          <Overrule id={findingId} text={text} statement={statement} />
        </div>
      )}
    </div>
  ));
}

function Shown({ shown }: Pick<Trial, 'shown'>) {
  if (!shown?.length) return null;
  return (
    <details className="fold">
      <summary>What bears on it: {count(shown.length, 'statement')}</summary>
      <ul className="rows">
        {numbered(shown).map(([place, statement]) => (
          <li key={place}>
            <small>{sourceOf(statement)}</small>
            <p>{statement.text}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Someone else may change the canon or the lore. A judge's answer is stored, so asking again costs nothing. */
const RECHECK_MS = 3000;

function Tried(trial: CheckTextQueryVariables) {
  const { data, error } = useQuery({
    queryKey: [CheckText.toString(), trial],
    queryFn: async () => ({ text: trial.text, ...(await request(CheckText, trial)).checkText }),
    refetchInterval: ({ state }) => (state.data?.passed ? RECHECK_MS : false),
    gcTime: 0,
  });
  if (error) return <Problem error={error} />;
  if (!data) return <p className="muted">Checking…</p>;
  return (
    <>
      <Verdict {...data} />
      <Shown {...data} />
    </>
  );
}

export function TryLine() {
  const [trial, setTrial] = useState<CheckTextQueryVariables>();
  const { live, drafts } = useStanding();
  const forget = () => setTrial(undefined);
  const check = async (form: FormData) =>
    setTrial({
      text: textOf(form, 'text'),
      speaker: textOf(form, 'speaker'),
      seasonId: textOf(form, 'season') || null,
    });
  return (
    <Panel title="Try a line" note="The same firewall checks every text that ships.">
      <Form submit="Check" action={check}>
        <textarea
          name="text"
          className="prose"
          aria-label="A line to try"
          rows={3}
          maxLength={10_000}
          required
          onChange={forget}
        />
        <Field label="Who says it" hint="Leave it empty for narration.">
          <input name="speaker" maxLength={200} onChange={forget} />
        </Field>
        {drafts.length > 0 && (
          <Field label="With the cast and beats of">
            <select name="season" onChange={forget}>
              <option value="">{live ? 'The live season' : 'No season'}</option>
              <Options of={drafts.map(({ id, theme }) => [id, `Draft: ${theme}`])} />
            </select>
          </Field>
        )}
      </Form>
      <div role="status" className="stack">
        {trial && <Tried {...trial} />}
      </div>
    </Panel>
  );
}
