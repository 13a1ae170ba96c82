import { Check } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { AddTruth, ImportCanon } from '../lore/change-canon.tsx';
import { ImportLore } from '../lore/import-lore.tsx';
import { SourceList, useSources } from '../lore/source-list.tsx';
import { TruthList, useTruths } from '../lore/truths.tsx';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Boundary } from '../ui/boundary.tsx';
import { Empty, Page, Panel } from '../ui/page.tsx';
import { count } from '../ui/wording.ts';
import { Brief } from './brief.tsx';
import { Forging } from './forging.tsx';

const Next = ({ step, children }: { step: string; children: string }) => (
  <p>
    <Link className="button primary" href={`/start?step=${step}`}>
      {children}
    </Link>
  </p>
);

function Steps() {
  const [, navigate] = useLocation();
  const sources = useSources().length;
  const truths = useTruths().length;
  const [first] = useState(sources ? 'brief' : 'lore');
  const [job] = useParam('job');
  const [step] = useParam('step', job ? 'draft' : first);
  const steps = [
    {
      name: 'lore',
      label: 'Lore',
      done: sources > 0,
      note: sources ? count(sources, 'lore source') : 'Your documents',
    },
    { name: 'canon', label: 'Canon', done: truths > 0, note: truths ? count(truths, 'truth') : 'What must stay true' },
    { name: 'brief', label: 'Brief', done: Boolean(job), note: 'Theme, tone and size' },
    { name: 'draft', label: 'Draft', done: false, note: 'For you to review' },
  ];
  return (
    <>
      <ol className="steps">
        {steps.map(({ name, label, done, note }, place) => (
          <li key={name} aria-current={name === step ? 'step' : undefined}>
            <b className={done ? 'done' : undefined}>{done ? <Check aria-label="Done" /> : place + 1}</b>
            {name === 'draft' ? <strong>{label}</strong> : <Link href={`/start?step=${name}`}>{label}</Link>}
            <small>{note}</small>
          </li>
        ))}
      </ol>
      {step === 'lore' && (
        <div className="split">
          <Panel
            title="Bring your lore"
            note="The season is written from these documents, and cites them. What they mark as secret stays secret."
          >
            <ImportLore />
            {sources > 0 && <Next step="canon">Continue to canon</Next>}
          </Panel>
          <Panel title="Lore sources">
            <SourceList />
          </Panel>
        </div>
      )}
      {step === 'canon' && (
        <div className="split">
          <Panel
            title="Set the canon"
            note="No text may contradict a truth, and none may give a secret away before its week."
            actions={<AddTruth />}
          >
            <ImportCanon />
            <Next step="brief">{truths ? 'Continue to the brief' : 'Go on without canon'}</Next>
          </Panel>
          <Panel title="Truths">
            <TruthList />
          </Panel>
        </div>
      )}
      {step === 'brief' && <Brief onStarted={(id) => navigate(`/start?job=${id}`)} />}
      {step === 'draft' && (
        <Boundary>
          <Forging id={job} />
        </Boundary>
      )}
    </>
  );
}

export function Start() {
  const mayWrite = useCan()('WRITE');
  return (
    <Page
      title="Generate a season"
      lead="From your lore to a draft. Nothing reaches a game until a person approves it."
    >
      {mayWrite ? (
        <Steps />
      ) : (
        <Empty title="An author or an admin generates seasons">You can read a draft once there is one.</Empty>
      )}
    </Page>
  );
}
