import { CronExpressionParser } from 'cron-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cronProblem, nextAfter } from '../../src/platform/cron.ts';
import { parseSettings } from '../../src/platform/settings.ts';

const FRIDAY = new Date('2027-01-01T00:00:00Z');

function times(cron, count, from = FRIDAY, timezone = 'UTC') {
  let moment = from;
  return Array.from({ length: count }, () => {
    moment = nextAfter({ cron, timezone }, moment);
    return moment.toISOString();
  });
}

test.each([
  ['0 6 * * Monday', '01-04T06 01-11T06'],
  ['0 6 * * tues,THURS', '01-05T06 01-07T06 01-12T06'],
  ['0 6 * * Fri-Sun', '01-01T06 01-02T06 01-03T06 01-08T06'],
  ['0 6 * * Saturday-Monday/2', '01-02T06 01-04T06 01-09T06'],
  ['0 6 * * 7-1', '01-03T06 01-04T06 01-10T06'],
  ['0 6 * * 0,7', '01-03T06 01-10T06'],
  ['0 6 * * 6-7,Sun', '01-02T06 01-03T06 01-09T06'],
  ['0 6 1 January,Sept *', '01-01T06 09-01T06'],
  ['0 6 1 November-February *', '01-01T06 02-01T06 11-01T06 12-01T06'],
  ['0 6 30-1 * *', '01-01T06 01-30T06 01-31T06 02-01T06 03-01T06'],
  ['0 22-2/2 * * *', '01-01T02 01-01T22 01-02T00'],
  ['0 6 * * Tuesday#2', '01-12T06 02-09T06'],
  ['0 6 * * FriL', '01-29T06 02-26T06'],
  ['0 6 1 * Mon', '01-01T06 01-04T06'],
  ['@weekly', '01-03T00 01-10T00'],
  ['@monthly', '02-01T00 03-01T00'],
  ['@weekdays', '01-04T00 01-05T00'],
  ['@Midnight', '01-02T00 01-03T00'],
])('the setting %s comes at %s', (written, expected) => {
  const { cron } = parseSettings({ WORLDFORGE_CRON: written }, '/');
  const hours = expected.split(' ').map((hour) => `2027-${hour}:00:00.000Z`);
  expect(times(cron, hours.length)).toEqual(hours);
});

test.each([
  ['0 6 * *', 'five fields'],
  ['0 0 6 * * 1 2027', 'five fields'],
  ['@reboot', 'its nickname'],
  ['0 24 * * 1', 'its hour "24" cannot be read (use 0 to 23)'],
  ['0 30-2 * * 1', 'its hour "30-2"'],
  ['0 6 15W * *', 'its day "15W"'],
  ['0 6 * * Mondey', 'its weekday "Mondey"'],
  ['0 6 * * Monday/Friday', 'its weekday'],
  ['0 6 * * Fri-Sun/0', 'its weekday'],
  ['0 6 * * 1#1,1#3', 'its weekday'],
  [',5 6 * * *', 'its minute'],
  ['0 6 30 2 *', 'never comes'],
  ['0 6 31 April,June *', 'never comes'],
])('%s is refused at the start, saying: %s', (cron, cause) => {
  expect(() => parseSettings({ WORLDFORGE_CRON: cron }, '/')).toThrow(cause);
});

test('an endless expression is refused unread', () => {
  expect(cronProblem(`${'1,'.repeat(1e6)}1 * * * *`)).toContain('over 1024 characters');
});

test.each([
  ['Europe/Berlin', '30 2', '2028-03-25', '03-25T01:30 03-26T01:30 03-27T00:30'],
  ['Europe/Berlin', '30 2', '2028-10-28', '10-28T00:30 10-29T00:30 10-30T01:30'],
  ['Australia/Lord_Howe', '0 6', '2028-03-31', '03-31T19:00 04-01T19:30 04-02T19:30'],
  ['America/Nuuk', '0 23', '2028-03-25', '03-25T01:00 03-26T01:00 03-27T00:00'],
])('in %s, %s comes once a day as the clocks change after %s', (timezone, time, day, expected) => {
  const moments = expected.split(' ').map((moment) => `2028-${moment}:00.000Z`);
  expect(times(`${time} * * *`, 3, new Date(day), timezone)).toEqual(moments);
});

test('an hour that is left to chance is the same every week', () => {
  expect(new Set(times('H H * * 1', 6).map((time) => time.slice(10))).size).toBe(1);
});

function field(least, most, words = []) {
  const value = fc.oneof(fc.integer({ min: least, max: most }).map(String), ...words.map((word) => fc.constant(word)));
  const range = fc.tuple(value, value).map((bounds) => bounds.join('-'));
  const stepped = fc.tuple(fc.oneof(fc.constant('*'), value, range), fc.nat(9)).map((parts) => parts.join('/'));
  const list = fc.array(fc.oneof(value, range, stepped), { minLength: 1, maxLength: 2 }).map((items) => items.join());
  return fc.oneof(fc.constant('*'), value, list);
}

const expressions = fc
  .tuple(
    fc.option(field(0, 59), { freq: 2 }),
    field(0, 60),
    field(0, 24),
    field(1, 31, ['L', '?']),
    field(1, 12, ['Feb', 'APRIL', 'december']),
    field(0, 7, ['sun', 'Fri', 'Monday', '5L', '1#5']),
  )
  .map((fields) => fields.filter(Boolean).join(' '));
const moments = fc.date({ min: FRIDAY, max: new Date('2090-01-01'), noInvalidDate: true });

test('whatever is accepted gives a later time, from any moment and in any zone', () => {
  const zones = fc.constantFrom('UTC', 'Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe');
  const comes = fc.property(expressions, moments, zones, (cron, moment, timezone) => {
    fc.pre(!cronProblem(cron));
    expect(nextAfter({ cron, timezone }, moment).getTime()).toBeGreaterThan(moment.getTime());
  });
  fc.assert(comes, { seed: 1, numRuns: 200 });
});

test('whatever cron-parser reads as it is written keeps that meaning, a repeated hour aside', () => {
  function asWritten(cron, currentDate, tz) {
    try {
      const read = CronExpressionParser.parse(cron, { currentDate, tz });
      const shown = (time) => new Date(time).toLocaleString('sv', { timeZone: tz });
      const found = [];
      while (found.length < 3) {
        const time = read.next().getTime();
        if (shown(time) !== shown(time - 3_600_000)) found.push(new Date(time).toISOString());
      }
      return found;
    } catch {
      return undefined;
    }
  }
  const zones = fc.constantFrom('UTC', 'Europe/Berlin', 'America/Los_Angeles', 'Asia/Kolkata');
  const same = fc.property(expressions, moments, zones, (cron, moment, timezone) => {
    const expected = asWritten(cron, moment, timezone);
    fc.pre(expected !== undefined);
    expect(cronProblem(cron)).toBeUndefined();
    expect(times(cron, 3, moment, timezone)).toEqual(expected);
  });
  fc.assert(same, { seed: 1, numRuns: 200 });
});
