import { useDeferredValue } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { GlossaryRowFragment } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Options, SearchBox } from '../ui/form.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { folded } from '../ui/wording.ts';
import { AddEntry } from './corrections.tsx';
import { KINDS, useEntries } from './entries.ts';
import { Marks } from './marks.tsx';
import { Reading } from './reading.tsx';
import { Sheet } from './sheet.tsx';

type Filter = readonly [label: string, keeps: (entry: GlossaryRowFragment) => boolean];

const FILTERS: Record<string, Filter> = {
  all: ['Everything', () => true],
  unsure: ['Unsure', ({ doubt, excluded }) => doubt !== null && !excluded],
  cast: ['Can be cast', ({ kind, usable }) => usable && kind === 'PERSON'],
  corrected: ['Corrected', ({ corrected }) => corrected],
  ...Object.fromEntries(
    Object.entries(KINDS).map(([kind, label]): [string, Filter] => [kind, [label, (entry) => entry.kind === kind]]),
  ),
};
const MOST_SHOWN = 200;

export function Glossary() {
  const can = useCan();
  const entries = useEntries();
  const [params] = useSearchParams();
  const [sought, setSought] = useParam('q');
  const [filter, setFilter] = useParam('show', 'all');
  const matching = entries.filter(({ name, aliases }) =>
    [name, ...aliases].some((form) => folded(form).includes(folded(sought))),
  );
  const shown = matching.filter((entry) => FILTERS[filter]?.[1](entry) ?? true);
  const chosen = useDeferredValue(params.get('entry') ?? shown[0]?.name);
  const choices = Object.entries(FILTERS).flatMap(([key, [label, keeps]]) => {
    const { length } = matching.filter(keeps);
    return length > 0 || key === filter ? [[key, `${label} · ${length}`] as const] : [];
  });
  return (
    <Page
      title="Glossary"
      lead="What the lore names. A season’s cast and map come from here."
      actions={can('WRITE') && <AddEntry />}
    >
      {can('WRITE') && (
        <Boundary quiet>
          <Reading />
        </Boundary>
      )}
      {entries.length === 0 ? (
        <Empty title="No names yet">
          The people, places and factions of the <Link href="/lore">lore</Link> appear here.
        </Empty>
      ) : (
        <div className="glossary">
          <section className="card stack" aria-label="Entries">
            <SearchBox label="Find a name" value={sought} onChange={setSought} />
            <select aria-label="Show" value={filter} onChange={(event) => setFilter(event.target.value)}>
              <Options of={choices} />
            </select>
            <ul className="index">
              {shown.slice(0, MOST_SHOWN).map((entry) => (
                <li key={entry.name}>
                  <Link
                    href={`/glossary?${new URLSearchParams({ ...Object.fromEntries(params), entry: entry.name })}`}
                    aria-current={entry.name === chosen || undefined}
                  >
                    <span>{entry.name}</span>
                    <Marks entry={entry} />
                    <small>{KINDS[entry.kind]}</small>
                  </Link>
                </li>
              ))}
            </ul>
            {shown.length === 0 && <p className="muted">No entry matches.</p>}
            {shown.length > MOST_SHOWN && <small>and {shown.length - MOST_SHOWN} more: find one by name</small>}
          </section>
          <Boundary resetKey={chosen}>{chosen && <Sheet name={chosen} />}</Boundary>
        </div>
      )}
    </Page>
  );
}
