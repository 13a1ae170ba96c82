import type { ReactNode } from 'react';
import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { FindingFragment, GroundsFragment, StatementKind } from '../generated/graphql.ts';
import { announce } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { Facts, Panel } from '../ui/page.tsx';

graphql(`fragment Grounds on Statement { kind source text }`);
graphql(`fragment Finding on JudgeFinding { id text mayOverrule statement { ...Grounds } }`);
const FindingQuery = graphql(`query NamedFinding($id: ID!) { judgeFinding(id: $id) { ...Finding } }`);
const OverruleJudge = graphql(`
  mutation OverruleJudge($id: ID!, $reason: String!) {
    result: overruleJudge(findingId: $id, reason: $reason) { __typename ...Problem }
  }
`);

const SOURCES: Record<StatementKind, (source: string) => string> = {
  SECRET: () => 'A secret',
  TRUTH: () => 'Canon',
  BEAT: (week) => `A beat of ${week}`,
  FACT: (week) => `A timeline fact of ${week}`,
  SHEET: (name) => `Sheet: ${name}`,
  PASSAGE: (heading) => `Lore: ${heading}`,
};

export const sourceOf = ({ kind, source }: GroundsFragment): string => SOURCES[kind](source);

export function Against({ text, statement }: Pick<FindingFragment, 'text' | 'statement'>) {
  return <Facts of={{ 'The text': <span className="prose">{text}</span>, [sourceOf(statement)]: statement.text }} />;
}

export function Overrule(finding: Pick<FindingFragment, 'id' | 'text' | 'statement'>) {
  if (!useCan()('REVIEW')) return <small>A reviewer or an admin can overrule the judge.</small>;
  async function overrule(form: FormData): Promise<void> {
    await perform(OverruleJudge, { id: finding.id, reason: textOf(form, 'reason') });
    announce('The judge is overruled.');
  }
  return (
    <Ask
      className="small"
      label="Overrule"
      title="Overrule the judge?"
      place={`overrule ${finding.id}`}
      submit="Overrule on the record"
      action={overrule}
    >
      <Against {...finding} />
      <Field label="Why the text may stand" hint="Kept with your name. The text is still held to canon.">
        <textarea name="reason" rows={2} maxLength={2000} required />
      </Field>
    </Ask>
  );
}

/** A text beside what the judge holds against it, with what a person can do. */
export function Finding({ finding, children }: { finding: FindingFragment; children?: ReactNode }) {
  return (
    <div className="stack tight">
      <Against {...finding} />
      <div className="row">
        {finding.mayOverrule ? (
          <Overrule {...finding} />
        ) : (
          <small>It is about canon, so only new words clear it.</small>
        )}
        {children}
      </div>
    </div>
  );
}

/** The one that a refusal named. */
export function NamedFinding({ id }: { id: string }) {
  const { judgeFinding } = useData(FindingQuery, { id });
  return (
    <Panel title="What the judge refused" note="Once it is overruled, send the same words again.">
      {judgeFinding ? <Finding finding={judgeFinding} /> : <p>The judge holds nothing under that link now.</p>}
    </Panel>
  );
}
