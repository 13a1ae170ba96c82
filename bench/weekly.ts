// What a week costs as the season ages, the cast grows and players flock in, with the procedural writer.
//
//   npm run -s bench -- weekly
//
// PARTS=age,cast,events picks some of the three. WEEKS shortens the first.

import { report } from './results/report.ts';
import { measureAge } from './weekly/age.ts';
import { measureCast } from './weekly/cast.ts';
import { measureEvents } from './weekly/events.ts';

const PARTS = { age: measureAge, cast: measureCast, events: measureEvents };
const chosen = process.env.PARTS?.split(',') ?? Object.keys(PARTS);

const rows = [];
const figures = {};
for (const [name, measure] of Object.entries(PARTS)) {
  if (!chosen.includes(name)) continue;
  const result = await measure();
  rows.push(...result.rows);
  Object.assign(figures, result.figures);
}
report(rows, figures);
