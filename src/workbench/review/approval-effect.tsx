import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { ApprovalEffectQuery } from '../generated/graphql.ts';
import { Diff } from '../ui/diff.tsx';
import { Problem } from '../ui/form.tsx';
import { Facts } from '../ui/page.tsx';
import { count, fieldName, listOf, seasonName, when } from '../ui/wording.ts';

const EffectDocument = graphql(`
  query ApprovalEffect($approvalId: ID!) {
    approvalEffect(approvalId: $approvalId) {
      basis seasonNumber
      obstacle { ...Problem }
      carriedOver { ...Changes }
      renames { from to }
      archives { number }
      discards { number }
      unsent { id createdBy status diff { changes { label } } }
      passed { id createdBy status diff { changes { label } } }
      settings { name value }
      openComments { id text createdBy entity { label } }
      scheduled { id decidedBy goLiveAt season { theme } }
    }
  }
`);

type Effect = ApprovalEffectQuery['approvalEffect'];

const CARRIED = { Quest: 'Quests', Npc: 'Characters', Vassal: 'Vassals', Location: 'Locations' };

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="stack tight">
    <h3 className="eyebrow">{title}</h3>
    {children}
  </section>
);

function settingInWords({ name, value }: Effect['settings'][number]): string {
  if (name === 'paused') return 'The pause is lifted';
  if (typeof value === 'boolean') return `${fieldName(name)}: ${value ? 'yes' : 'no'}`;
  const range = typeof value === 'object' && value && 'least' in value && 'most' in value;
  return `${fieldName(name)}: ${range ? `${value.least}–${value.most}%` : value}`;
}

function CarriedOver({ carriedOver: { changes }, renames }: Effect) {
  const added = (wanted: string) => changes.filter(({ type, kind }) => type === wanted && kind === 'ADDED');
  const changed = changes.filter(({ kind }) => kind === 'CHANGED');
  const facts = Object.entries(CARRIED)
    .filter(([type]) => added(type).length > 0)
    .map(([type, title]) => [
      `${title} (${added(type).length})`,
      added(type)
        .map(({ label }) => label)
        .join(' · '),
    ]);
  if (added('Line').length > 0) facts.push(['Dialogue', count(added('Line').length, 'line')]);
  if (renames.length > 0) facts.push(['Renamed in these', listOf(renames.map(({ from, to }) => `${from} to ${to}`))]);
  return (
    <>
      {facts.length > 0 && (
        <Part title="Comes along until the last season’s quests retire">
          <Facts of={Object.fromEntries(facts)} />
        </Part>
      )}
      {changed.length > 0 && (
        <Part title="Differs from the draft, to follow the last season">
          <Diff changes={changed} />
        </Part>
      )}
    </>
  );
}

const LABELS_SHOWN = 3;

function Proposals({ title, of }: { title: string; of: Effect['unsent'] }) {
  if (of.length === 0) return null;
  return (
    <Part title={title}>
      {of.map(({ id, createdBy, status, diff: { changes } }) => (
        <p key={id}>
          <strong>{createdBy}</strong> ({status === 'PASSED' ? 'passed' : 'proposed'}):{' '}
          {changes
            .slice(0, LABELS_SHOWN)
            .map(({ label }) => label)
            .join(' · ')}
          {changes.length > LABELS_SHOWN && `, and ${changes.length - LABELS_SHOWN} more`}
        </p>
      ))}
    </Part>
  );
}

function Shown({ effect, approvalId }: { effect: Effect; approvalId: string }) {
  const { archives, discards, openComments, settings } = effect;
  return (
    <>
      <input type="hidden" name="basis" value={effect.basis} />
      <Problem error={effect.obstacle} />
      <p>
        Games get this revision as week 0 of season {effect.seasonNumber}.
        {archives && ` ${seasonName(archives)} is archived.`}
      </p>
      {discards && <p className="callout warn">Its held week {discards.number} is discarded.</p>}
      {effect.scheduled.map(({ id, decidedBy, goLiveAt, season }) => (
        <p key={id} className="callout warn">
          {decidedBy} has approved {id === approvalId ? 'this' : `“${season.theme}”`} for {when(goLiveAt ?? '')}.{' '}
          {id === approvalId ? 'Your approval replaces that.' : 'It will replace whichever season is live then.'}
        </p>
      ))}
      {openComments.length > 0 && (
        <Part title={count(openComments.length, 'open comment')}>
          {openComments.map(({ id, text, createdBy, entity }) => (
            <p key={id} className="callout warn">
              <strong>{createdBy}</strong>, on {entity?.label ?? 'something since removed'}: “{text}”
            </p>
          ))}
        </Part>
      )}
      <Proposals title="Edits that players will never get" of={effect.unsent} />
      <Proposals title="Passed, and sent with week 0" of={effect.passed} />
      <CarriedOver {...effect} />
      {settings.length > 0 && (
        <Part title="Settings taken over">
          <p>{settings.map(settingInWords).join(' · ')}</p>
        </Part>
      )}
    </>
  );
}

/** What approving would do, with its basis as a field of the form. It never changes under the reader: they ask for the new one. */
export function ApprovalEffect({ approvalId }: { approvalId: string }) {
  const { data: latest, error } = useQuery({
    queryKey: ['approval effect', useId()],
    gcTime: 0,
    queryFn: async () => (await request(EffectDocument, { approvalId })).approvalEffect,
  });
  const [seen, setSeen] = useState<Effect>();
  if (latest && !seen) setSeen(latest);
  return (
    <div className="approval-effect stack" aria-busy={!seen && !error}>
      <Problem error={error} />
      {seen && latest && latest.basis !== seen.basis && (
        <p className="callout warn" role="status">
          Something has changed since you opened this.{' '}
          <button type="button" className="small" onClick={() => setSeen(latest)}>
            Show what it does now
          </button>
        </p>
      )}
      {seen ? <Shown effect={seen} approvalId={approvalId} /> : !error && <p>Working out what this would do…</p>}
    </div>
  );
}
