import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { CheckTextQuery } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { Form, Problem, textOf } from '../ui/form.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { inWords, numbered } from '../ui/wording.ts';
import { AddTruth, ImportCanon } from './change-canon.tsx';
import { TruthList } from './truths.tsx';

const CheckText = graphql(`
  query CheckText($text: String!) {
    checkText(text: $text) { passed judge violations { code message span { start end } truth { statement } } }
  }
`);

type Trial = CheckTextQuery['checkText'] & { text: string };

function Verdict({ text, passed, judge, violations }: Trial) {
  if (passed) {
    return (
      <p className="callout good">
        <strong>It may ship.</strong>{' '}
        {judge ? `The rules and ${judge} passed it.` : 'The rules passed it. No model is set to judge its meaning.'}
      </p>
    );
  }
  return numbered(violations).map(([place, { code, message, span, truth }]) => (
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
    </div>
  ));
}

/** Someone else may change the canon or the lore. A judge's answer is stored, so asking again costs nothing. */
const RECHECK_MS = 3000;

function Tried({ text }: { text: string }) {
  const { data, error } = useQuery({
    queryKey: [CheckText.toString(), text],
    queryFn: async () => ({ text, ...(await request(CheckText, { text })).checkText }),
    refetchInterval: ({ state }) => (state.data?.passed ? RECHECK_MS : false),
    gcTime: 0,
  });
  if (error) return <Problem error={error} />;
  return data ? <Verdict {...data} /> : <p className="muted">Checking…</p>;
}

function TryLine() {
  const [tried, setTried] = useState<string>();
  return (
    <Panel title="Try a line" note="The same firewall that every shipped text passes.">
      <Form submit="Check" action={async (form) => setTried(textOf(form, 'text'))}>
        <textarea
          name="text"
          className="prose"
          aria-label="A line to try"
          rows={3}
          maxLength={10_000}
          required
          onChange={() => setTried(undefined)}
        />
      </Form>
      <div role="status" className="stack">
        {tried !== undefined && <Tried text={tried} />}
      </div>
    </Panel>
  );
}

export function Canon() {
  const can = useCan();
  return (
    <Page title="Canon" lead="What no text may contradict, whoever writes it." actions={can('WRITE') && <AddTruth />}>
      <div className="split">
        <Panel title="Truths">
          <TruthList />
        </Panel>
        <div className="stack loose">
          {can('SECRETS') && <TryLine />}
          {can('WRITE') && <ImportCanon />}
        </div>
      </div>
    </Page>
  );
}
