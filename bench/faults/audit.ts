import { ask } from '../deployment/server.ts';
import { offeredIn, verifyExported, verifyServed } from './packages.ts';
import { type Acknowledged, recordEvents } from './work.ts';

const EVENTS_AT_ONCE = 1000;
const KEYS = 'npcs { id gameKey }';

/** Each fault is named, so one that lasts is counted once. */
export type Findings = Record<'lost' | 'doubled' | 'torn', Set<string>>;

async function listAll(url: string, field: string, selection: string, filter = '') {
  const query = `query ($after: String) {
    page: ${field}(first: 500, after: $after, ${filter}) { nodes { ${selection} } pageInfo { hasNextPage endCursor } } }`;
  const all = [];
  for (let after: string | undefined, more = true; more; ) {
    const { nodes, pageInfo } = (await ask(url, query, { after })).page;
    all.push(...nodes);
    ({ endCursor: after, hasNextPage: more } = pageInfo);
  }
  return all;
}

/** Holds a world to what its server acknowledged, from outside: through the API and the packages folder. */
export function openAudit(folder: string, acknowledged: Acknowledged) {
  const findings: Findings = { lost: new Set(), doubled: new Set(), torn: new Set() };
  const { lost, doubled, torn } = findings;
  /** The hash of each package's manifest, as first seen. */
  const seen = new Map<string, string>();
  const served = new Set<string>();
  /** The edits that have been found in their package. */
  const shipped = new Set<string>();

  function note(name: string, where: string, hash: string | undefined): void {
    if (hash && !seen.has(name)) seen.set(name, hash);
    if (!hash || hash !== seen.get(name)) torn.add(`${name}, ${where}`);
  }

  /** Needs no server, so it sees the folder as a crash left it. */
  async function checkFolder(again = false): Promise<void> {
    for (const name of await offeredIn(folder)) {
      if (again || !seen.has(name)) note(name, 'exported', await verifyExported(folder, name));
    }
  }

  async function checkPackages(url: string, again: boolean) {
    await checkFolder(again);
    const packages = await listAll(url, 'packages', 'name');
    const names = packages.map(({ name }) => String(name));
    for (const name of names.filter((one) => again || !served.has(one))) {
      note(name, 'served', await verifyServed(url, name));
      note(name, 'exported', await verifyExported(folder, name));
      served.add(name);
    }
    for (const name of seen.keys()) if (!names.includes(name)) lost.add(`package ${name}`);
    return packages;
  }

  /** An event that is new to the server when it is sent again was lost. */
  async function checkEvents(url: string): Promise<void> {
    while (acknowledged.events.length) {
      const events = acknowledged.events.splice(0, EVENTS_AT_ONCE);
      const recorded = await recordEvents(url, events);
      for (let n = 0; n < recorded; n++) lost.add(`event ${n} from ${events[0]?.id}`);
    }
  }

  /** Gives how many packages were made by sending an edit. */
  async function checkEdits(url: string): Promise<number> {
    const proposals = await listAll(url, 'proposals', 'id status package { version }', 'all: true');
    const { liveSeason, package: newest } = await ask(url, `{ liveSeason { ${KEYS} } package { ${KEYS} } }`);
    let sent = 0;
    for (const { id, npcId, gameKey, act, done } of acknowledged.edits) {
      const { status, package: carrier } = proposals.find((one) => one.id === id) ?? {};
      const isIn = ({ npcs }): boolean => npcs.some((npc) => npc.gameKey === gameKey && npc.id.startsWith(npcId));
      const what = `edit "${gameKey}", ${status}`;
      if (!status || (done && status === 'PROPOSED')) lost.add(what);
      if (act === 'send' && status === 'SENT') sent++;
      else if (act === 'send' && done) lost.add(what);
      if (isIn(liveSeason) ? status !== 'PASSED' && status !== 'SENT' : status === 'PASSED')
        torn.add(`${what}, season`);
      if (isIn(newest) && (status !== 'SENT' || !act)) torn.add(`${what}, in the newest package`);
      if (status !== 'SENT' || shipped.has(id)) continue;
      shipped.add(id);
      const carried = carrier && (await ask(url, `{ package(version: ${carrier.version}) { ${KEYS} } }`)).package;
      if (!carried || !isIn(carried)) lost.add(`${what}, not in its package`);
    }
    return sent;
  }

  /** Call it once all work has come to rest. `again` reads every package afresh. */
  async function checkWorld(url: string, again = false): Promise<void> {
    const packages = await checkPackages(url, again);
    await checkEvents(url);
    const sentEdits = await checkEdits(url);
    const sources = await listAll(url, 'loreSources', 'name');
    const jobs = await listAll(url, 'jobs', 'id kind status failure { message }');
    const approved = (await listAll(url, 'approvals', 'id status')).filter(({ status }) => status === 'APPROVED');
    const seasons = await listAll(url, 'seasons', 'status');

    for (const name of acknowledged.loreSources)
      if (!sources.some((one) => one.name === name)) lost.add(`lore ${name}`);
    for (const id of acknowledged.approvals) if (!approved.some((one) => one.id === id)) lost.add(`approval ${id}`);
    for (const id of acknowledged.jobs) if (!jobs.some((one) => one.id === id)) lost.add(`job ${id}`);
    for (const job of jobs) if (job.status !== 'SUCCEEDED') lost.add(`job ${JSON.stringify(job)}`);

    const done = (kind: string): number => jobs.filter((job) => job.kind === kind && job.status === 'SUCCEEDED').length;
    const surplus = {
      package: packages.length - done('run-weeks') - approved.length - sentEdits,
      season: seasons.length - done('generate-season'),
      'live season': seasons.filter(({ status }) => status === 'LIVE').length - Math.min(1, approved.length),
    };
    for (const [what, count] of Object.entries(surplus)) {
      for (let n = 1; n <= Math.abs(count); n++) (count > 0 ? doubled : lost).add(`${what} ${n}`);
    }
  }

  return { findings, checkFolder, checkWorld };
}
