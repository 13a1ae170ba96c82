import { EyeOff, FileLock, FileText } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useAllPages } from '../api/pages.ts';
import { graphql } from '../generated/gql.ts';
import { Options, SearchBox } from '../ui/form.tsx';
import { Tag } from '../ui/page.tsx';
import { count, folded, groupBy } from '../ui/wording.ts';

const SourcesQuery = graphql(`
  query Sources($after: String) {
    page: loreSources(first: 500, after: $after) {
      nodes { name title secret hasSecretParts held passageCount }
      pageInfo { endCursor hasNextPage }
    }
  }
`);

export const useSources = () => useAllPages(SourcesQuery);

type Listed = ReturnType<typeof useSources>[number];

const KINDS: Record<string, { label: string; holds(source: Listed): boolean }> = {
  all: { label: 'All', holds: () => true },
  secret: { label: 'With secrets', holds: ({ secret, hasSecretParts }) => secret || hasSecretParts },
  held: { label: 'Held by an import', holds: ({ held }) => held },
  public: { label: 'Without secrets', holds: ({ secret, hasSecretParts }) => !secret && !hasSecretParts },
};

/** Up to this many sources are shown with every folder open. */
const FEW = 30;

function Icon({ secret, hasSecretParts }: Listed) {
  if (secret) return <EyeOff className="secret" aria-label="Secret" />;
  return hasSecretParts ? <FileLock className="secret" aria-label="Secret in part" /> : <FileText />;
}

interface Listing {
  sources: readonly Listed[];
  /** How many folders deep it lies. */
  depth: number;
  current?: string;
  allOpen: boolean;
}

function Folder({ name, startsOpen, ...listing }: Listing & { name: string; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="folder" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} <small>{listing.sources.length.toLocaleString('en')}</small>
      </summary>
      {open && (
        <ul>
          <Contents {...listing} />
        </ul>
      )}
    </details>
  );
}

function Contents({ sources, depth, current, allOpen }: Listing) {
  const groups = groupBy(sources, ({ name }) => name.split('/').slice(0, -1)[depth] ?? '');
  const [, files = []] = groups.find(([folder]) => folder === '') ?? [];
  return (
    <>
      {groups.map(([folder, within]) => {
        const startsOpen = allOpen || groups.length === 1 || within.some(({ name }) => name === current);
        return (
          folder && (
            <li key={folder}>
              <Folder
                key={String(startsOpen)}
                name={folder}
                sources={within}
                depth={depth + 1}
                {...{ current, allOpen, startsOpen }}
              />
            </li>
          )
        );
      })}
      {files.map((source) => (
        <li key={source.name}>
          <Link
            href={`/lore?${new URLSearchParams({ source: source.name })}`}
            aria-current={source.name === current || undefined}
          >
            <Icon {...source} />
            <span>{source.title}</span>
            {source.held && <Tag tone="warn">Held</Tag>}
            <small>{count(source.passageCount, 'passage')}</small>
          </Link>
        </li>
      ))}
    </>
  );
}

export function SourceList({ current }: { current?: string }) {
  const all = useSources();
  const [words, setWords] = useState('');
  const [kind, setKind] = useState('all');
  if (all.length === 0) return <p className="muted">No lore has been imported.</p>;
  const sought = folded(words).split(/\s+/);
  const sources = all.filter(
    (source) =>
      KINDS[kind]?.holds(source) && sought.every((word) => folded(`${source.name} ${source.title}`).includes(word)),
  );
  return (
    <>
      <div className="row">
        <SearchBox label="Filter the lore sources" value={words} onChange={setWords} />
        <select aria-label="Which lore sources" value={kind} onChange={({ target }) => setKind(target.value)}>
          <Options of={Object.entries(KINDS).map(([value, { label }]) => [value, label])} />
        </select>
      </div>
      {sources.length === 0 && <p className="muted">No lore source matches.</p>}
      <ul className="index">
        <Contents sources={sources} depth={0} current={current} allOpen={sources.length <= FEW} />
      </ul>
    </>
  );
}
