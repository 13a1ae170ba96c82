import cronstrue from 'cronstrue';
import { useDeferredValue, useState } from 'react';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/index.ts';
import { Field, Options } from '../ui/form.tsx';

const ReadCron = graphql(`
  query ReadCron($cron: String!) { readCron(cron: $cron) { expression problem } }
`);

/** The server says what an expression means, or why it is refused. cronstrue only puts its answer into words. */
export function useMeaning(cron: string): string {
  const { expression, problem } = useData(ReadCron, { cron: useDeferredValue(cron) }).readCron;
  if (!expression) return problem ?? '';
  try {
    return cronstrue.toString(expression, { use24HourTimeFormat: true });
  } catch {
    return expression;
  }
}

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const OTHER = 'other';
const CHOICES = [
  ...DAYS.map((day, index) => [String((index + 1) % 7), `Every ${day}`] as const),
  ['*', 'Every day'],
  [OTHER, 'Another schedule'],
] as const;

/** The day and time of an expression that has no more to it than those. */
function pickedIn(cron: string): { day: string; time: string } {
  const [, minute = '0', hour = '6', day = OTHER] = /^(\d\d?) (\d\d?) \* \* ([0-7*])$/.exec(cron) ?? [];
  return { day: day === '7' ? '0' : day, time: `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}` };
}

/** A day and a time, or for anything else a cron expression. Either way the answer is one. */
export function ReleaseTime({ cron, onChange }: { cron: string; onChange(cron: string): void }) {
  const [{ day, time }, setPicked] = useState(() => pickedIn(cron));
  const meaning = useMeaning(cron);
  function pick(next: { day: string; time: string }): void {
    setPicked(next);
    const [hour, minute] = next.time.split(':').map(Number);
    if (next.day !== OTHER && next.time) onChange(`${minute} ${hour} * * ${next.day}`);
  }
  return (
    <>
      <Field label="Release weeks">
        <select value={day} onChange={(event) => pick({ day: event.target.value, time })}>
          <Options of={CHOICES} />
        </select>
      </Field>
      {day === OTHER ? (
        <Field label="Cron expression" hint={meaning}>
          <input value={cron} onChange={(event) => onChange(event.target.value)} required />
        </Field>
      ) : (
        <Field label="Time of day">
          <input type="time" value={time} onChange={(event) => pick({ day, time: event.target.value })} required />
        </Field>
      )}
    </>
  );
}
