import { X } from 'lucide-react';
import { useEffect } from 'react';
import type { Trouble } from '../api/refusal.ts';
import { perform } from '../api/request.ts';
import { createStore } from '../api/store.ts';
import { token } from '../api/token.ts';
import { JobProgress, useJob } from '../ui/job.tsx';
import { CancelJob, TroubleText } from '../ui/problem.tsx';
import { useViewer } from './standing.ts';

const SHOWN_MS = 5000;

interface Notice {
  key: string;
  text: string;
  tone?: 'good' | 'bad';
  trouble?: Trouble;
  /** For a job, whose id is the key: what to say once it has succeeded. */
  done?: string;
}

const notices = createStore<Notice[]>([]);
token.subscribe(() => notices.set([]));

const dismiss = (key: string): void => notices.set(notices.get().filter((notice) => notice.key !== key));
const show = (notice: Notice): void => notices.set([...notices.get().filter(({ key }) => key !== notice.key), notice]);

export function announce(text: string): void {
  show({ key: text, text, tone: 'good' });
  setTimeout(() => dismiss(text), SHOWN_MS);
}

/** Stays until it is dismissed. */
export const complain = (trouble: Trouble): void => show({ key: trouble.message, text: '', trouble, tone: 'bad' });

/** Shows a job's progress on every page, and then how it ended. Trying again clears how the last try did. */
export function watchJob({ id }: { id: string }, text: string, done: string): void {
  dismiss(text);
  show({ key: id, text, done });
}

/** For a job that this page may be showing already, in better words. */
export function resumeWatching(job: { id: string }, text: string, done: string): void {
  if (!notices.get().some(({ key }) => key === job.id)) show({ key: job.id, text, done });
}

function WatchedJob({ id, text, done }: { id: string; text: string; done: string }) {
  const job = useJob(id);
  const viewer = useViewer();
  useEffect(() => {
    if (!job?.finishedAt) return;
    dismiss(id);
    if (job.status === 'SUCCEEDED') announce(done);
    else if (job.failure) show({ key: text, text: `${text} failed.`, trouble: job.failure, tone: 'bad' });
    else show({ key: text, text: `${text} was stopped.` });
  }, [job, id, text, done]);
  const mayStop = viewer?.permissions.includes('ADMINISTER') || job?.createdBy === viewer?.name;
  return (
    <>
      <JobProgress job={job} title={text} />
      {mayStop && (
        <button type="button" className="small" onClick={() => perform(CancelJob, { id }).catch(complain)}>
          Stop
        </button>
      )}
    </>
  );
}

export function Notices() {
  return (
    <div className="notices" role="status">
      {notices.useValue().map(({ key, text, tone = '', done, trouble }) => (
        <div key={key} className={`notice ${tone}`}>
          {done ? (
            <WatchedJob id={key} text={text} done={done} />
          ) : (
            <p>
              {text} {trouble && <TroubleText of={trouble} />}
            </p>
          )}
          <button type="button" className="icon" aria-label="Dismiss" onClick={() => dismiss(key)}>
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
