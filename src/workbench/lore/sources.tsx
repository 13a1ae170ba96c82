import { EyeOff, FileText } from 'lucide-react';
import { Link } from 'wouter';
import { useData } from '../api/data.ts';
import { useAllPages } from '../api/pages.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { useCan } from '../shell/standing.ts';
import { Act, Ask } from '../ui/form.tsx';
import { Empty, Panel } from '../ui/page.tsx';
import { Passage } from '../ui/passage.tsx';
import { count, when } from '../ui/wording.ts';

const SourcesQuery = graphql(`
  query Sources($after: String) {
    page: loreSources(first: 500, after: $after) {
      nodes { name title secret passageCount }
      pageInfo { endCursor hasNextPage }
    }
  }
`);
const SourceQuery = graphql(`
  query Source($name: String!) {
    loreSources(name: $name) { nodes { name title secret importedAt passages { ...Passage } } }
  }
`);
const SetSecrecy = graphql(`
  mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {
    result: setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) {
      __typename ...Problem
    }
  }
`);
const Remove = graphql(`
  mutation RemoveSource($name: String!) {
    result: removeLore(sourceNames: [$name]) { __typename ...Problem }
  }
`);

export const useSources = () => useAllPages(SourcesQuery);

export function SourceList({ current }: { current?: string }) {
  const sources = useSources();
  if (sources.length === 0) return <p className="muted">No lore has been imported.</p>;
  return (
    <ul className="index">
      {sources.map(({ name, title, secret, passageCount }) => (
        <li key={name}>
          <Link href={`/lore?${new URLSearchParams({ source: name })}`} aria-current={name === current || undefined}>
            {secret ? <EyeOff className="secret" aria-label="Secret" /> : <FileText />}
            <span>{title}</span>
            <small>{count(passageCount, 'passage')}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Secrecy({ secret, of }: { secret: boolean; of: { sourceNames: string[] } | { passageIds: string[] } }) {
  const action = () => perform(SetSecrecy, { ...of, secret: !secret });
  const className = 'passageIds' in of ? 'quiet' : undefined;
  if (!secret) {
    return (
      <Act className={className} action={action}>
        Make secret
      </Act>
    );
  }
  return (
    <Ask className={className} label="Make public" title="Make this public?" submit="Make public" action={action}>
      <p>Writers will be able to use it in text that players see.</p>
    </Ask>
  );
}

export function Source({ name }: { name: string }) {
  const source = useData(SourceQuery, { name }).loreSources.nodes.find((found) => found.name === name);
  const mayWrite = useCan()('WRITE');
  if (!source) return <Empty title="This source is no longer in the lore" />;
  const actions = mayWrite && (
    <>
      <Secrecy secret={source.secret} of={{ sourceNames: [name] }} />
      <Ask
        danger
        label="Remove"
        title={`Remove ${source.title}?`}
        submit="Remove"
        action={() => perform(Remove, { name })}
      >
        <p>Writers stop using it. What was written from it keeps its citations.</p>
      </Ask>
    </>
  );
  return (
    <Panel title={source.title} note={`Imported ${when(source.importedAt)}`} actions={actions}>
      {source.passages.map((passage) => (
        <Passage
          key={passage.id}
          passage={passage}
          action={mayWrite && <Secrecy secret={passage.secret} of={{ passageIds: [passage.id] }} />}
        />
      ))}
    </Panel>
  );
}
