// What a cron expression means, and whether it is valid, is decided here alone, by computing its next time.

import { lazyLibrary } from '../domain/world/lazy-library.ts';
import { Failure } from './failure.ts';

const cronParser = lazyLibrary<typeof import('cron-parser')>('cron-parser');

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

const FIELDS = [
  { key: 'second', label: 'second', first: 0, last: 59, names: [] },
  { key: 'minute', label: 'minute', first: 0, last: 59, names: [] },
  { key: 'hour', label: 'hour', first: 0, last: 23, names: [] },
  { key: 'dayOfMonth', label: 'day', first: 1, last: 31, names: [] },
  { key: 'month', label: 'month', first: 1, last: 12, names: MONTHS },
  { key: 'dayOfWeek', label: 'weekday', first: 0, last: 6, names: WEEKDAYS },
] as const;
type Field = (typeof FIELDS)[number];

const RANGE = /^(\w+)-(\w+)(?:\/(0*[1-9]\d*))?$/;
const MOST_CHARACTERS = 1024;
const DAY_MS = 86_400_000;
/** Without a seed, `H` is drawn anew at each reading, and one week could come twice in a day. */
const hashSeed = 'worldforge';

const refusal = (cause: string): Failure =>
  new Failure('BAD_INPUT', `must be a cron expression, such as "0 6 * * 1", but ${cause}`);

/** What one field matches, by the library's reading. Throws if it has none. */
function valuesOf(field: Field, text: string): readonly (number | string)[] {
  const alone = FIELDS.map((other) => (other === field ? text : '*')).join(' ');
  const { values } = cronParser().CronExpressionParser.parse(alone, { hashSeed }).fields[field.key];
  return values.map((value) => (field.key === 'dayOfWeek' && value === 7 ? 0 : value));
}

/** A range that wraps, such as Fri-Sun or 22-2, as a list. */
function unwrap(field: Field, item: string): string {
  const [, from, to, step = 1] = RANGE.exec(item) ?? [];
  if (!from || !to) return item;
  const [first = 0, last = 0] = [from, to].map((bound) => Number(valuesOf(field, bound)[0]));
  // Numbers count as written: 7 and 0 are both Sunday, yet 5-7 rises and 5-0 wraps.
  const wraps = (Number(from) || first) > (Number(to) || last);
  if (!wraps) return item;
  const cycle = field.last - field.first + 1;
  const offsets = Array.from({ length: ((last - first + cycle) % cycle) + 1 }, (_, offset) => offset);
  return offsets
    .filter((offset) => offset % Number(step) === 0)
    .map((offset) => field.first + ((first - field.first + offset) % cycle))
    .join();
}

/** The library knows only three-letter names and rising ranges, and refuses a list that has a value twice. */
function standardField(field: Field, written: string): string {
  const shortened = written.replace(/[a-z]{4,}/gi, (word) =>
    field.names.some((name) => name.startsWith(word.toLowerCase())) ? word.slice(0, 3) : word,
  );
  try {
    const items = shortened.split(',').map((item) => unwrap(field, item));
    if (items.length > 1 && items.some((item) => item === '' || item.includes('#'))) throw new Error('Not a list');
    const values = new Set(items.flatMap((item) => valuesOf(field, item)));
    return (items.length > 1 ? [...values] : items).join();
  } catch {
    const names = field.names.length > 0 ? ', or names' : '';
    const last = field.key === 'dayOfWeek' ? 7 : field.last;
    throw refusal(`its ${field.label} "${written}" cannot be read (use ${field.first} to ${last}${names})`);
  }
}

function withoutNickname(cron: string): string {
  if (!/^@\w+$/.test(cron)) return cron;
  try {
    return cronParser().CronExpressionParser.parse(cron.toLowerCase().replace('@midnight', '@daily')).stringify(true);
  } catch {
    throw refusal('its nickname is not one such as @daily, @weekly or @monthly');
  }
}

/** The same schedule in the spelling that cron libraries share. Throws a Failure with the cause if it has none. */
export function standardCron(cron: string): string {
  if (cron.length > MOST_CHARACTERS) throw refusal(`it has over ${MOST_CHARACTERS} characters`);
  const written = withoutNickname(cron.trim()).match(/\S+/g) ?? [];
  if (written.length !== 5 && written.length !== 6) {
    throw refusal('it does not have five fields (minute, hour, day, month and weekday), or six with seconds first');
  }
  return FIELDS.slice(-written.length)
    .map((field, at) => standardField(field, written[at] ?? ''))
    .join(' ');
}

export interface Schedule {
  readonly cron: string;
  readonly timezone: string;
}

/** Converts between a moment and what a zone's clocks show then, which is given as if it were UTC. */
function clocksIn(timeZone: string): { shownAt(moment: number): number; momentOf(shown: number): number } {
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const shownAt = (moment: number): number => Date.parse(`${format.format(moment).replace(' ', 'T')}Z`);
  function momentOf(shown: number): number {
    const byOffsetAt = (near: number): number => shown - (shownAt(near) - near);
    const [before, after] = [byOffsetAt(shown - DAY_MS), byOffsetAt(shown + DAY_MS)];
    return shownAt(before) !== shown && shownAt(after) === shown ? after : before;
  }
  return { shownAt, momentOf };
}

/** The first moment of the schedule after `moment`. A time that daylight saving skips or repeats comes once. */
export function nextAfter({ cron, timezone }: Schedule, moment: Date): Date {
  // Given the zone itself, the library throws on Lord Howe's half-hour change, and loses a day in Nuuk and on Chatham.
  const { shownAt, momentOf } = clocksIn(timezone);
  const currentDate = new Date(shownAt(moment.getTime()));
  const times = cronParser().CronExpressionParser.parse(standardCron(cron), { currentDate, tz: 'UTC', hashSeed });
  let next: Date;
  do next = new Date(momentOf(times.next().getTime()));
  while (next <= moment);
  return next;
}

/** Why an expression cannot be a schedule, worded to follow its setting's name. Undefined if it can. */
export function cronProblem(cron: string): string | undefined {
  try {
    nextAfter({ cron, timezone: 'UTC' }, new Date(0));
    return undefined;
  } catch (error) {
    return (error instanceof Failure ? error : refusal('its day never comes in its month')).message;
  }
}
