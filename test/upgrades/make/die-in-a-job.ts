// Leaves one job queued and another running, and is killed. Arguments: the checkout, the folder and a DATABASE_URL.
import { exampleBrief, mutate, q } from '../../support/world.ts';
import { openRelease } from './release.ts';

const [checkout, folder, DATABASE_URL] = process.argv.slice(2);
const open = () => openRelease(checkout, folder, { DATABASE_URL });
const operator = { name: 'Otto', role: 'ADMIN' };

const idle = await open();
idle.jobs.abstain();
const brief = exampleBrief({ counts: { npcs: 4, vassalsPerClass: 0, chapters: 1, locations: 2 }, reveals: {} });
await mutate(idle, `generateSeason(briefFile: ${q(brief)}, seed: 3)`, 'Job', 'id', operator);
await idle.close();

const busy = await open();
const { id } = await mutate(busy, 'previewWeeks(weeks: 2, players: 10)', 'Job', 'id', operator);
for await (const { status } of busy.jobs.follow(id)) if (status === 'RUNNING') process.kill(process.pid, 'SIGKILL');
