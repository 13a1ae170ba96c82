import { useState } from 'react';
import type { StringRowFragment } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Ask, Options, SearchBox } from '../ui/form.tsx';
import { Panel } from '../ui/page.tsx';
import { count, folded, languageName, PSEUDO_LOCALE } from '../ui/wording.ts';
import { type Target, useRows } from './data.ts';
import { Export, Import } from './files.tsx';
import { pass, StringRow } from './string-row.tsx';

const FILTERS: Record<string, readonly [label: string, keeps: (row: StringRowFragment) => boolean]> = {
  now: ['This week', ({ week }) => week === null],
  untranslated: [
    'Missing or stale',
    ({ week, status }) => week === null && (status === 'MISSING' || status === 'STALE'),
  ],
  machine: ['Machine', ({ status }) => status === 'MACHINE'],
  passed: ['Passed', ({ status }) => status === 'CURRENT'],
  proposed: ['Proposed', ({ proposed }) => proposed !== null],
  refused: ['Refused', ({ problem }) => problem !== null],
  coming: ['To come', ({ week }) => week !== null],
  all: ['Everything', () => true],
};
const A_PAGE = 50;

export function Strings({ target, locale }: { target: Target; locale: string }) {
  const can = useCan();
  const rows = useRows(target, locale);
  const [sought, setSought] = useParam('q');
  const [filter, setFilter] = useParam('show', 'now');
  const [pages, setPages] = useState(1);
  const [current, setCurrent] = useState<string>();
  const matching = rows.filter(({ scene, speaker, source, translation, key }) =>
    folded(`${scene} ${speaker} ${source} ${translation ?? ''} ${key}`).includes(folded(sought)),
  );
  const kept = matching.filter((row) => FILTERS[filter]?.[1](row) ?? true);
  const shown = kept.slice(0, pages * A_PAGE);
  const choices = Object.entries(FILTERS).flatMap(([key, [label, keeps]]) => {
    const { length } = matching.filter(keeps);
    return length > 0 || key === filter ? [[key, `${label} · ${length}`] as const] : [];
  });
  const place = { seasonId: target.id, locale };
  const unpassed = shown.filter(({ status }) => status === 'MACHINE');
  function open(at: number): void {
    setCurrent(kept[at]?.key);
    if (at === shown.length) setPages(pages + 1);
  }
  const files = locale !== PSEUDO_LOCALE && (
    <>
      <Export target={target} locale={locale} rows={rows} />
      {can('WRITE') && <Import {...place} />}
    </>
  );
  return (
    <Panel title={languageName(locale)} actions={files}>
      <div className="row">
        <SearchBox label="Find a text, speaker or heading" value={sought} onChange={setSought} />
        <select aria-label="Show" value={filter} onChange={(event) => setFilter(event.target.value)}>
          <Options of={choices} />
        </select>
      </div>
      <ul className="strings">
        {shown.flatMap((row, at) => [
          row.scene !== shown[at - 1]?.scene && (
            <li key={`scene ${row.key}`}>
              <h3 className="eyebrow">{row.scene}</h3>
            </li>
          ),
          <StringRow
            key={row.key}
            row={row}
            {...place}
            isCurrent={row.key === current}
            onOpen={() => open(at)}
            onNext={() => open(at + 1)}
            onClose={() => setCurrent((key) => (key === row.key ? undefined : key))}
          />,
        ])}
      </ul>
      {shown.length === 0 && <p className="muted">No text matches.</p>}
      <div className="row">
        {can('REVIEW') && unpassed.length > 1 && (
          <Ask
            label={`Pass the ${unpassed.length} above`}
            title={`Pass ${count(unpassed.length, 'machine translation')}?`}
            submit="Pass them"
            action={() => pass(place, unpassed)}
          >
            <p>
              They then count as a person’s. The model leaves them alone, and they ship even if the locale takes only
              what is passed.
            </p>
          </Ask>
        )}
        {kept.length > shown.length && (
          <button type="button" onClick={() => setPages(pages + 1)}>
            Show more of the {kept.length}
          </button>
        )}
      </div>
    </Panel>
  );
}
