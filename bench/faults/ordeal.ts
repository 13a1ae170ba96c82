import assert from 'node:assert/strict';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomStream } from '../../src/algorithms/random/stream.ts';
import { importExample } from '../../test/support/world.ts';
import { ask } from '../deployment/server.ts';
import { openAudit } from './audit.ts';
import { openPlayers } from './players.ts';
import { atRest, type Servers } from './servers.ts';
import { type Acknowledged, appAt, completeDraft, WORK } from './work.ts';

/** For a call that the server has already made to end. */
const FREEZE_MS = 100;

type Phase = keyof typeof WORK;
const PHASES = Object.keys(WORK) as Phase[];

export interface Plan {
  seed: string;
  kills: number;
  /** No kill is begun after this time. */
  until: number;
  servers: Servers;
  database?: { url: string; restarts: number; restart(): Promise<unknown> };
}

/** Puts one world through its faults, one after another, and audits it after each. */
export async function runOrdeal({ seed, kills, until, servers, database }: Plan) {
  const folder = mkdtempSync(join(servers.folder, 'world-'));
  const packages = join(folder, 'content-packages');
  const start = () => servers.start(folder, database?.url);
  const random = randomStream('faults', seed, database ? 'server' : 'embedded');
  const acknowledged: Acknowledged = { loreSources: [], jobs: [], approvals: [], events: [], edits: [] };
  const audit = openAudit(packages, acknowledged);
  const players = openPlayers(acknowledged, audit.findings);
  /** How long each phase last took, so that a moment is drawn from the whole of it. */
  const spans = new Map<Phase, number>();
  const tally = { kills: 0, interrupted: 0, resumeSeconds: 0 };
  let server = await start();
  let turn = 0;

  async function perform(phase: Phase): Promise<void> {
    const startedAt = performance.now();
    await WORK[phase](server.url, acknowledged, ++turn);
    spans.set(phase, performance.now() - startedAt);
  }

  async function prepareFor(phase: Phase): Promise<void> {
    while (phase === 'approval' && !(await completeDraft(server.url, acknowledged))) await perform('forging');
  }

  /** Nobody helps: the server has to find and finish what was interrupted. */
  async function recover(since: number): Promise<void> {
    await atRest(server.url);
    tally.resumeSeconds = Math.max(tally.resumeSeconds, (performance.now() - since) / 1000);
    await players.checkVotes(server.url);
    await audit.checkWorld(server.url);
  }

  /** Strikes at a random moment of a phase, or as it is acknowledged if that comes first. */
  async function interrupt(phase: Phase, strike: () => Promise<unknown>, revive?: () => Promise<void>): Promise<void> {
    await prepareFor(phase);
    // A new process reads the season's packages for its first batch, which could outlast a short phase.
    await players.sendBatch(server.url);
    servers.note(`A fault during ${phase}, turn ${turn + 1}`);
    const struck = new AbortController();
    const unlessStruck = (error: unknown): void => {
      if (!struck.signal.aborted) throw error;
    };
    const work = perform(phase).catch(unlessStruck);
    const events = players.play(server.url, struck.signal).catch(unlessStruck);
    const moment = ((spans.get(phase) ?? 0) * random.int(0, 1100)) / 1000;
    const span = spans.get(phase) as number;
    if (await Promise.race([work, events, sleep(moment, true)]).finally(() => struck.abort())) tally.interrupted++;
    const since = performance.now();
    await strike();
    await Promise.all([work, events]);
    // Work that is cut short never shows that it has grown slower, so the span creeps up until some is not.
    if (spans.get(phase) === span) spans.set(phase, span * 1.1);
    await audit.checkFolder();
    await revive?.();
    await recover(since);
  }

  async function revive(): Promise<void> {
    server = await start();
  }

  /** A server that found no folder between two steps would make one, and the second step would fail. */
  async function whileFrozen(change: () => void): Promise<void> {
    process.kill(server.pid, 'SIGSTOP');
    await sleep(FREEZE_MS)
      .then(change)
      .finally(() => process.kill(server.pid, 'SIGCONT'));
  }

  /** A file stands in the folder's place, since permissions mean nothing to root. */
  async function blockFolder(): Promise<void> {
    servers.note('Blocking the packages folder');
    await whileFrozen(() => {
      renameSync(packages, `${packages}.aside`);
      writeFileSync(packages, '');
    });
    await perform('week');
    const { version } = await (await fetch(`${server.url}/api/content/version`)).json();
    if (version !== (await ask(server.url, '{ package { version } }')).package.version)
      audit.findings.lost.add('release');
    await whileFrozen(() => {
      rmSync(packages);
      renameSync(`${packages}.aside`, packages);
    });
    await recover(performance.now());
  }

  try {
    await importExample(appAt(server.url));
    for (const phase of PHASES) await prepareFor(phase).then(() => perform(phase));
    // From Node 22 on, a clean stop leaves a compile cache, which shortens every later start.
    await server.stop().then(revive);
    // The two databases are out of step, so that a short run has every phase.
    const phaseOf = (n: number): Phase => PHASES[(n + (database ? 1 : 0)) % PHASES.length] as Phase;
    for (let n = 0; database && n < database.restarts; n++) await interrupt(phaseOf(n), database.restart);
    await blockFolder();
    while (tally.kills < kills && Date.now() < until) {
      await interrupt(phaseOf(tally.kills++), () => server.stop('SIGKILL'), revive);
    }
    await audit.checkWorld(server.url, true);
    await players.checkSums(server.url);
    assert(players.tally.votes > 0, 'The server acknowledged no vote, so none could be lost.');
    const edits = acknowledged.edits.filter(({ done }) => done).length;
    return { ...tally, ...players.tally, edits, findings: audit.findings };
  } finally {
    await server.stop();
  }
}
