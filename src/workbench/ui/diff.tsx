import { diffLines, diffWordsWithSpace } from 'diff';
import { useState } from 'react';
import { Link } from 'wouter';
import { graphql } from '../generated/gql.ts';
import type { ChangesFragment } from '../generated/graphql.ts';
import { Tag } from './page.tsx';
import { fieldName, groupBy, inWords, numbered, truthName } from './wording.ts';

graphql(`
  fragment Changes on Diff { changes { identity type label kind script conversationKey conversationLabel fields { field before after } } }
`);

type Change = ChangesFragment['changes'][number];

const GROUPS: Record<string, string> = {
  Npc: 'Cast',
  Chapter: 'Chapters',
  Decision: 'Decisions',
  Beat: 'Beats',
  Subplot: 'Subplots',
  Quest: 'Quests',
  Relationship: 'Relationships',
  Location: 'Locations',
  Vassal: 'Vassals',
  Item: 'Items',
  Lock: 'Quest locks',
  Fact: 'Facts',
  Story: 'Story',
  Line: 'Dialogue',
  Conversation: 'Conversations',
  Remark: 'Remarks',
};
const ORDER = Object.keys(GROUPS);
const OPEN_UP_TO = 12;

/** A light edit is marked word by word. A rewrite would be confetti that way, so it is shown whole. */
export function Rewording({ before, after, byLine }: { before: string; after: string; byLine?: boolean }) {
  const parts = byLine ? diffLines(`${before}\n`, `${after}\n`) : diffWordsWithSpace(before, after);
  const kept = parts.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.length), 0);
  if (!byLine && kept < 0.6 * Math.max(before.length, after.length)) {
    return (
      <span className={before.length + after.length > 60 ? 'rewritten' : undefined}>
        {before && <del>{before}</del>} {after && <ins>{after}</ins>}
      </span>
    );
  }
  return numbered(parts).map(([place, { added, removed, value }]) => {
    const Mark = (added && 'ins') || (removed && 'del') || 'span';
    return <Mark key={place}>{value}</Mark>;
  });
}

/** A tree and a secret come as the engine's own names, strung together. */
function readable(field: string, text: string): string {
  if (field === 'hidden') return text.replace(/truthKey (\S+)/, (_all, key) => `Until “${truthName(key)}” is told:`);
  if (field !== 'routines') return text;
  const branches = text.split(/; (?=when )/).map((branch) => branch.replace(/; perform /g, '\nOtherwise: '));
  return branches
    .map((branch) =>
      branch
        .replace(/^when /, 'If ')
        .replace(/(^| )perform /, ': ')
        .replace(/^: /, ''),
    )
    .join('\n')
    .replace(/\b(?:[A-Z][a-z]+){2,}\b/g, inWords)
    .replace(/^If (Is )?(\p{Lu}(?=\p{Ll}))?/gmu, (_all, _is, initial = '') => `If ${initial.toLowerCase()}`);
}

/** Where a change's entity has a page of its own, if it does. */
type PageOf = (change: Change) => string | undefined;

function Group({ type, changes, pageOf }: { type: string; changes: Change[]; pageOf?: PageOf }) {
  const [open, setOpen] = useState(changes.length <= OPEN_UP_TO);
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {GROUPS[type] ?? type} <span className="muted">{changes.length}</span>
      </summary>
      <ul className="rows">
        {open &&
          changes.map((change) => {
            const { identity, label, kind, fields, script, conversationLabel } = change;
            const page = pageOf?.(change);
            const name =
              ['Line', 'Remark'].includes(type) && fields.some(({ field }) => field === 'text')
                ? label.split(':', 1)
                : label;
            return (
              <li key={identity}>
                <p className="change-name">
                  {kind !== 'CHANGED' && <Tag tone={kind === 'ADDED' ? 'good' : 'bad'}>{inWords(kind)}</Tag>}{' '}
                  {page ? <Link href={page}>{name}</Link> : name}{' '}
                  {conversationLabel && <small>in: {conversationLabel}</small>}
                </p>
                {script && (
                  <details className="fold cite">
                    <summary>Read it</summary>
                    <p className="prose screenplay">{script}</p>
                  </details>
                )}
                <dl className="facts">
                  {fields.map(({ field, before, after }) => (
                    <div key={field}>
                      <dt>{fieldName(field)}</dt>
                      <dd className="prose">
                        <Rewording
                          byLine={field === 'routines' || field === 'nodes'}
                          before={readable(field, before)}
                          after={readable(field, after)}
                        />
                      </dd>
                    </div>
                  ))}
                </dl>
              </li>
            );
          })}
      </ul>
    </details>
  );
}

export function Diff({ changes, pageOf }: ChangesFragment & { pageOf?: PageOf }) {
  if (changes.length === 0) return <p className="muted">Nothing differs.</p>;
  const groups = groupBy(changes, ({ type }) => type).sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b));
  return (
    <div>
      {groups.map(([type, ofType]) => (
        <Group key={type} type={type} changes={ofType} pageOf={pageOf} />
      ))}
    </div>
  );
}
