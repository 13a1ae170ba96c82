import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../generated/gql.ts';
import type { PassageFragment } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { Tag } from './page.tsx';
import { folded, numbered } from './wording.ts';

graphql(`
  fragment Passage on LorePassage { id heading text sourceName secret secretBecause current }
`);

function Highlighted({ text, query }: { text: string; query: string }) {
  const sought = folded(query).match(/[\p{L}\p{N}]{4,}/gu);
  if (!sought) return text;
  return numbered(text.split(/([\p{L}\p{N}]+)/u)).map(([place, word]) =>
    sought.some((start) => folded(word).startsWith(start)) ? <mark key={place}>{word}</mark> : word,
  );
}

export function Passage({
  passage,
  query = '',
  action,
}: {
  passage: PassageFragment;
  query?: string;
  action?: ReactNode;
}) {
  const can = useCan();
  return (
    <article id={passage.id} className={`passage ${passage.secret ? 'secret' : ''}`}>
      <div className="row">
        <strong>{passage.heading}</strong>
        {passage.secret && <Tag tone="secret">Secret</Tag>}
        {!passage.current && <Tag tone="warn">Since changed</Tag>}
        <span className="push">{action}</span>
      </div>
      <p className="prose">
        <Highlighted text={passage.text} query={query} />
      </p>
      <small>
        {can('SECRETS') && passage.current ? (
          <Link href={`/lore?${new URLSearchParams({ source: passage.sourceName, passage: passage.id })}`}>
            {passage.sourceName}
          </Link>
        ) : (
          passage.sourceName
        )}
        {passage.secretBecause && ` · why it is secret: ${passage.secretBecause}`}
      </small>
    </article>
  );
}
