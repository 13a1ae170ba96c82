import { useEffect } from 'react';
import { useData } from '../api/data.ts';
import { perform, request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Empty, Panel } from '../ui/page.tsx';
import { Passage } from '../ui/passage.tsx';
import { when } from '../ui/wording.ts';
import { Propose } from './preview.tsx';

const SourceQuery = graphql(`
  query Source($name: String!) {
    loreSources(name: $name) { nodes { name title secret secretBecause importedAt passages { ...Passage } } }
  }
`);
const PreviewSecrecy = graphql(`
  query PreviewSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {
    preview: previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LorePreview }
  }
`);
const SetSecrecy = graphql(`
  mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!, $previewId: ID!) {
    result: setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {
      __typename ...Problem
    }
  }
`);
const PreviewRemoval = graphql(`
  query PreviewRemoval($name: String!) { preview: previewLoreRemoval(sourceNames: [$name]) { ...LorePreview } }
`);
const Remove = graphql(`
  mutation RemoveSource($name: String!, $previewId: ID!) {
    result: removeLore(sourceNames: [$name], previewId: $previewId) { __typename ...Problem }
  }
`);

/** Turns a passage, or a whole source, from public to secret or back. */
export function Secrecy({ of }: { of: { secret: boolean } & ({ id: string } | { name: string }) }) {
  if (!useCan()('WRITE')) return null;
  const isPassage = 'id' in of;
  const choice = { ...(isPassage ? { passageIds: [of.id] } : { sourceNames: [of.name] }), secret: !of.secret };
  const state = of.secret ? 'public' : 'secret';
  return (
    <Propose
      className={isPassage ? 'quiet' : undefined}
      title={`Make this ${isPassage ? 'passage' : 'lore source'} ${state}?`}
      submit={`Make ${state}`}
      look={async () => (await request(PreviewSecrecy, choice)).preview}
      apply={(previewId) => perform(SetSecrecy, { ...choice, previewId })}
    >
      <p>
        {of.secret ? 'Writers will be able to use it in text that players see.' : 'Writers will no longer be given it.'}
      </p>
    </Propose>
  );
}

export function Source({ name }: { name: string }) {
  const source = useData(SourceQuery, { name }).loreSources.nodes.find((found) => found.name === name);
  const mayWrite = useCan()('WRITE');
  const [sought] = useParam('passage');
  useEffect(() => {
    document.getElementById(sought)?.scrollIntoView({ block: 'center' });
  }, [sought]);
  if (!source) return <Empty title="This lore source has been removed" />;
  const actions = mayWrite && (
    <>
      <Secrecy of={source} />
      <Propose
        danger
        title={`Remove ${source.title}?`}
        submit="Remove"
        look={async () => (await request(PreviewRemoval, { name })).preview}
        apply={(previewId) => perform(Remove, { name, previewId })}
      >
        <p>Writers stop using it. What was written from it keeps its citations.</p>
      </Propose>
    </>
  );
  return (
    <Panel title={source.title} note={`Imported ${when(source.importedAt)}`} actions={actions}>
      {source.secretBecause && <p className="callout secret">This lore source is secret: {source.secretBecause}.</p>}
      {source.passages.map((passage) => (
        <div key={passage.id} className={passage.id === sought ? 'found' : undefined}>
          <Passage passage={passage} action={<Secrecy of={passage} />} />
        </div>
      ))}
    </Panel>
  );
}
