import { Link } from 'wouter';
import { perform } from '../api/request.ts';
import type { EditState } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { type Bible, type Entry, useBible } from '../review/bible.ts';
import { announceSaved } from '../review/edit.ts';
import { WHOLE } from '../review/marks.ts';
import { addressOf, everything, nameOf } from '../review/sections.ts';
import { watchJob } from '../shell/notices.tsx';
import { useCan } from '../shell/standing.ts';
import { Act, Ask } from '../ui/form.tsx';
import { Empty, Tag } from '../ui/page.tsx';
import { count, fieldName, groupBy } from '../ui/wording.ts';
import { REFRESHING } from '../weeks/running.ts';

const Confirm = graphql(`
  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $texts: [StaleTextInput!]) {
    result: confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, texts: $texts) {
      __typename ...Saved ...Problem
    }
  }
`);

const Rewrite = graphql(`
  mutation RewriteStaleText($approvalId: ID!, $items: [ID!]) {
    result: rewriteStaleText(approvalId: $approvalId, items: $items) { __typename ... on Job { id } ...Problem }
  }
`);

const RefreshWeek = graphql(`
  mutation RefreshWeek($weekId: ID!) {
    result: refreshWeek(weekId: $weekId) { __typename ... on Job { id } ...Problem }
  }
`);

const FATES: Record<EditState, string> = {
  DRAFT: 'Each blocks approval until it is rewritten, edited or confirmed.',
  HELD_WEEK:
    'Rewrite or confirm them before you release the week. Rewriting leaves goals, and what a person wrote or locked.',
  LIVE: 'The next week writes each again or withdraws it, unless it is locked. To publish your edit sooner, first edit or confirm what it made stale.',
};

type StaleText = Bible['stale'][number];

const reasonsOf = ({ reasons }: StaleText): string[] => [...new Set(reasons.map(({ message }) => message))];

function useActions() {
  const { editing, open, season } = useBible();
  const may = useCan()('ADVISE') && open;
  async function confirm(stale: StaleText[]): Promise<void> {
    const texts = stale.map(({ entity, basis }) => ({ identity: entity.identity, basis }));
    announceSaved(await perform(Confirm, { ...editing, texts }));
  }
  async function rewrite(stale?: StaleText[]): Promise<void> {
    const items = stale?.map(({ entity }) => entity.identity);
    const job = await perform(Rewrite, { approvalId: season.approval?.id ?? '', items });
    watchJob(job, 'Rewriting stale text', 'A new revision is ready. Changes shows what differs.');
  }
  return { confirm: may && confirm, rewrite: may && season.approval?.status === 'PENDING' && rewrite };
}

/** No writer may change what is locked. */
const isLocked = ({ lockedFields }: Entry, { field }: StaleText): boolean =>
  lockedFields.includes(WHOLE) || lockedFields.includes(field);

function Actions({ of: text, entry }: { of: StaleText; entry: Entry | undefined }) {
  const { confirm, rewrite } = useActions();
  return (
    <p className="row close">
      {entry && isLocked(entry, text) ? (
        <Tag>Locked</Tag>
      ) : (
        rewrite && (
          <Act className="small" action={() => rewrite([text])}>
            Rewrite
          </Act>
        )
      )}
      {confirm && (
        <Act className="small" action={() => confirm([text])}>
          Still holds
        </Act>
      )}
    </p>
  );
}

/** For the details of an entry. */
export function WhyStale({ entry }: { entry: Entry }) {
  const text = useBible().stale.find(({ entity }) => entity.identity === entry.identity);
  if (!text) return null;
  return (
    <div className="callout warn stack tight">
      <strong>Its {fieldName(text.field).toLowerCase()} may no longer be true</strong>
      {reasonsOf(text).map((reason) => (
        <p key={reason}>{reason}.</p>
      ))}
      <Actions of={text} entry={entry} />
    </div>
  );
}

/** Leads to the stale texts of a draft, which they keep from being approved. */
export function StaleNotice() {
  const { stale, season, base } = useBible();
  if (stale.length === 0 || season.status !== 'DRAFT') return null;
  return (
    <p className="callout warn">
      {count(stale.length, 'text')} may no longer be true of the story, which blocks approval.{' '}
      <Link href={`${base}/stale`}>See what is stale</Link>
    </p>
  );
}

function Row({ text, entry }: { text: StaleText; entry: Entry | undefined }) {
  const bible = useBible();
  const { identity } = text.entity;
  const owner = entry?.__typename === 'Story' ? 'The news' : entry && nameOf(entry);
  const part = ['Line', 'Remark', 'Story'].includes(entry?.__typename ?? '') ? '' : ` · ${text.field}`;
  return (
    <li className="beat-row">
      <div>
        <small>
          <Link href={addressOf(bible, identity) ?? bible.base}>{owner}</Link>
          {part}
        </small>
        <p className="prose">{text.text}</p>
        {reasonsOf(text)
          .slice(1)
          .map((reason) => (
            <p key={reason} className="meta">
              Also: {reason}.
            </p>
          ))}
      </div>
      <Actions of={text} entry={entry} />
    </li>
  );
}

/** The texts that may no longer be true, under what has changed. */
export function Stale() {
  const { stale, editing, world } = useBible();
  const { weekId } = editing;
  const mayRelease = useCan()('REVIEW');
  const { confirm, rewrite } = useActions();
  if (stale.length === 0)
    return (
      <Empty title="No text is stale">A text is listed here when something that it was written from changes.</Empty>
    );
  const entries = new Map(everything(world).map((entry) => [entry.identity, entry]));
  return (
    <>
      <div className="panel-head">
        <p className="muted">These were written before something that they rest on changed. {FATES[editing.madeFor]}</p>
        <div className="row">
          {confirm && (
            <Ask
              label="All still hold"
              title={`Confirm ${count(stale.length, 'text')}?`}
              submit="Confirm them"
              action={() => confirm(stale)}
            >
              <p>They stay as they are, and players will get them.</p>
            </Ask>
          )}
          {rewrite && (
            <Act className="primary" action={() => rewrite()}>
              Rewrite all
            </Act>
          )}
          {weekId && mayRelease && (
            <Act
              className="primary"
              action={async () => watchJob(await perform(RefreshWeek, { weekId }), ...REFRESHING)}
            >
              Rewrite all
            </Act>
          )}
        </div>
      </div>
      {groupBy(stale, (text) => reasonsOf(text)[0] ?? '').map(([reason, texts]) => (
        <section key={reason} className="card stack stale-group">
          <h2>{reason}</h2>
          <ul className="rows">
            {texts.map((text) => (
              <Row key={text.entity.identity} text={text} entry={entries.get(text.entity.identity)} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
