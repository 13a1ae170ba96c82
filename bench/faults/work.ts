import { setTimeout as sleep } from 'node:timers/promises';
import { exampleBrief, mutate, q } from '../../test/support/world.ts';
import { ask } from '../deployment/server.ts';

const POLL_MS = 40;
const TINY = { npcs: 8, vassalsPerClass: 0, chapters: 2, locations: 4 };

/** What the server has said yes to. */
export interface Acknowledged {
  loreSources: string[];
  jobs: string[];
  approvals: string[];
  events: PlayerEvent[];
  edits: Edit[];
}

/** A proposal of a new `gameKey` for an NPC, which players get and no text rests on. */
export interface Edit {
  id: string;
  npcId: string;
  gameKey: string;
  /** What was then asked for it, if anything, and whether the server said yes. */
  act?: 'pass' | 'send';
  done?: boolean;
}

export interface PlayerEvent {
  id: string;
  playerId: string;
  type: string;
  npcId?: string;
  targetId?: string;
}

/** Enough of a test's app for its shorthands, over HTTP. */
export const appAt = (url: string) => ({ query: (query: string) => ask(url, query) });

/** How many of the events were new to the server. A refusal is thrown. */
export async function recordEvents(url: string, events: PlayerEvent[]): Promise<number> {
  const query = `mutation ($events: [PlayerEventInput!]!) {
    recordPlayerEvents(events: $events) { ... on RecordedEvents { recorded } ... on Failure { message } } }`;
  const { recorded, message } = (await ask(url, query, { events })).recordPlayerEvents;
  if (message) throw new Error(message);
  return recorded;
}

async function runJob(url: string, acknowledged: Acknowledged, field: string): Promise<void> {
  const { id } = await mutate(appAt(url), field, 'Job', 'id');
  acknowledged.jobs.push(id);
  while (/QUEUED|RUNNING/.test((await ask(url, `{ job(id: ${q(id)}) { status } }`)).job.status)) await sleep(POLL_MS);
}

async function newestDraft(url: string): Promise<{ id: string; gaps: unknown[] } | undefined> {
  return (await ask(url, '{ approvals(status: PENDING, first: 1) { nodes { id gaps { message } } } }')).approvals
    .nodes[0];
}

/** Whether a draft can be approved, after writing what it lacks as a lead would. */
export async function completeDraft(url: string, acknowledged: Acknowledged): Promise<boolean> {
  const draft = await newestDraft(url);
  if (!draft?.gaps.length) return draft !== undefined;
  await runJob(url, acknowledged, `completeDraft(approvalId: ${q(draft.id)})`);
  return (await newestDraft(url))?.gaps.length === 0;
}

/** With no `madeFor`, even an admin's edit waits to be passed. */
async function editNpc(url: string, edits: Edit[], gameKey: string, act: Edit['act']): Promise<void> {
  const { id: seasonId, npcs } = (await ask(url, '{ liveSeason { id npcs { id version departing } } }')).liveSeason;
  const staying = npcs.filter(({ departing }) => !departing);
  const { id: npcId, version } = staying[edits.length % staying.length];
  const field = `editNpc(seasonId: ${q(seasonId)}, identity: ${q(npcId)}, version: ${q(version)}, changes: { gameKey: ${q(gameKey)} })`;
  const { proposal } = await mutate(appAt(url), field, 'Edited', 'proposal { id }');
  const edit: Edit = { id: proposal.id, npcId, gameKey, act };
  edits.push(edit);
  if (!act) return;
  await mutate(appAt(url), `${act}Proposal(id: ${q(edit.id)})`, act === 'pass' ? 'Proposal' : 'Package', '__typename');
  edit.done = true;
}

type Work = (url: string, acknowledged: Acknowledged, turn: number) => Promise<void>;

/** Each resolves once it is done to its end. */
export const WORK = {
  async import(url, { loreSources }, turn) {
    const names = Array.from({ length: 5 }, (_, n) => `tolls/${turn}-${n}.md`);
    const files = names.map((name, n) => {
      const content = `# Tolls\n\nIn year ${turn} a barge paid ${n + 2} pence at each lock.`;
      return `{ name: ${q(name)}, content: ${q(content)} }`;
    });
    await mutate(appAt(url), `importLore(files: [${files}])`, 'LoreImport', '__typename');
    loreSources.push(...names);
  },
  forging: (url, acknowledged, turn) =>
    runJob(
      url,
      acknowledged,
      `generateSeason(briefFile: ${q(exampleBrief({ counts: TINY, reveals: {} }))}, seed: ${turn})`,
    ),
  async approval(url, { approvals }) {
    const id = (await newestDraft(url))?.id;
    await mutate(appAt(url), `approve(approvalId: ${q(id)})`, 'Approval', 'id');
    approvals.push(id as string);
  },
  async edit(url, { edits }, turn) {
    await editNpc(url, edits, `gauge_${turn}`, undefined);
    await editNpc(url, edits, `lock_${turn}`, 'pass');
    await editNpc(url, edits, `weir_${turn}`, 'send');
  },
  week: (url, acknowledged) => runJob(url, acknowledged, 'runWeek(count: 1)'),
} satisfies Record<string, Work>;
