import { useDeferredValue } from 'react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { GlossaryKind } from '../generated/graphql.ts';
import { KINDS, linkTo } from '../glossary/entries.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Form, textOf } from '../ui/form.tsx';
import { Empty, Page, Panel } from '../ui/page.tsx';
import { Passage } from '../ui/passage.tsx';
import { groupBy } from '../ui/wording.ts';
import { ImportLore } from './import-lore.tsx';
import { SourceList } from './source-list.tsx';
import { Secrecy, Source } from './sources.tsx';

const SearchQuery = graphql(`
  query SearchLore($query: String!, $secrets: Boolean!) {
    searchLore(query: $query, secrets: $secrets, limit: 12) { passage { ...Passage } }
  }
`);
const GlossaryQuery = graphql(`query Glossary { glossary { name kind } }`);

const NAMES_SHOWN = 60;

function Hits({ query }: { query: string }) {
  const hits = useData(SearchQuery, { query, secrets: useCan()('SECRETS') }).searchLore;
  if (hits.length === 0) return <Empty title="No passage matches">Try other words, or a name.</Empty>;
  return (
    <Panel title="Passages" note="Best first. A writer of prose is never given the secret ones.">
      {hits.map(({ passage }) => (
        <Passage key={passage.id} passage={passage} query={query} action={<Secrecy of={passage} />} />
      ))}
    </Panel>
  );
}

function Glossary() {
  const { glossary } = useData(GlossaryQuery);
  if (glossary.length === 0)
    return <Empty title="No names yet">The people, places and factions of the lore appear here.</Empty>;
  return (
    <Panel title="Names in the lore" note="What a writer has to work with. Choose one to see or correct its sheet.">
      {groupBy(glossary, ({ kind }) => kind).map(([kind, entries]) => (
        <div key={kind} className="stack tight">
          <h3 className="eyebrow">
            {KINDS[kind as GlossaryKind]} · {entries.length}
          </h3>
          <p className="row">
            {entries.slice(0, NAMES_SHOWN).map(({ name }) => (
              <Link key={name} className="chip" href={linkTo(name)}>
                {name}
              </Link>
            ))}
            {entries.length > NAMES_SHOWN && <small>and {entries.length - NAMES_SHOWN} more</small>}
          </p>
        </div>
      ))}
    </Panel>
  );
}

export function Lore() {
  const can = useCan();
  const [query, setQuery] = useParam('q');
  const source = useDeferredValue(useParam('source')[0]);
  return (
    <Page title="Lore" lead="What seasons are written from.">
      <div className="split">
        <div className="stack loose">
          <search className="inline-form">
            <Form key={query} submit="Search" action={async (form) => setQuery(textOf(form, 'query'))}>
              <input
                name="query"
                type="search"
                aria-label="Search the lore"
                placeholder="Search the lore, or ask it a question"
                defaultValue={query}
                maxLength={2000}
              />
            </Form>
          </search>
          <Boundary resetKey={query + source}>
            {(query && <Hits query={query} />) || (source && <Source name={source} />) || <Glossary />}
          </Boundary>
        </div>
        {can('SECRETS') && (
          <Panel title="Lore sources">
            {can('WRITE') && <ImportLore />}
            <SourceList current={query ? undefined : source} />
          </Panel>
        )}
      </div>
    </Page>
  );
}
