import type { Violation } from '../canon/violation.ts';
import type { Proposal } from '../gate/gate.ts';
import { mapInTurns } from '../platform/turns.ts';
import { isLocked, sparingLocked } from '../story/locks.ts';
import type { Provenance } from '../world/entities.ts';
import type { Passage } from '../world/glossary.ts';
import { findEntity, type World } from '../world/world.ts';
import type { Answer, Pass, Subject } from '../writer/passes.ts';
import type { Reply } from '../writer/writer.ts';
import type { Desk } from './desk.ts';

/** One thing for the writer to write, and how its answer would change the world. */
export interface Order<P extends Pass = Pass> {
  readonly pass: P;
  readonly identity: string;
  /** What to look up in the lore for it. */
  readonly query: string;
  subject(world: World): Subject<P>;
  propose(answer: Answer<P>, provenance: Provenance, world: World): Proposal;
  /** Takes its place once an answer has touched on a secret, which the subject itself may have asked for. */
  discreet?(): Order<P>;
}

/** One try at one order. It was accepted if it has no violations. */
export interface Attempt {
  readonly pass: Pass;
  readonly identity: string;
  readonly attempt: number;
  readonly answer: Answer<Pass> | null;
  readonly violations: readonly Violation[];
}

interface Open {
  readonly order: Order;
  readonly lore: readonly Passage[];
  readonly advice: readonly string[];
}

function noAnswer(identity: string, reason: string): Violation {
  return { code: 'NO_ANSWER', message: reason, advice: reason, identity, field: null, truthKey: null, span: null };
}

/** Asks for every pass at once, and gives the replies in the order of `open`, however they arrived. */
async function ask(desk: Desk, world: World, open: readonly Open[], attempt: number): Promise<Reply<Pass>[]> {
  desk.signal.throwIfAborted();
  const replies = new Map<Open, Reply<Pass> | undefined>();
  const passes = [...new Set(open.map(({ order }) => order.pass))].map(async (pass) => {
    const batch = open.filter(({ order }) => order.pass === pass);
    const asks = await mapInTurns(batch, ({ order, lore, advice }) => ({
      key: `${desk.occasion}/${order.identity}`,
      attempt,
      subject: order.subject(world),
      lore,
      notes: desk.notesFor(order.identity),
      advice,
    }));
    const written = await desk.writer.write(pass, desk.setting, asks);
    for (const [index, item] of batch.entries()) replies.set(item, written[index]);
  });
  // Calls that are under way when another pass fails still finish, so that what they cost is stored.
  await Promise.allSettled(passes);
  await Promise.all(passes);
  return open.map((item) => replies.get(item) ?? { failure: 'The writer left this out.' });
}

interface Sent {
  readonly open: readonly Open[];
  readonly replies: readonly Reply<Pass>[];
}

async function askFirst(desk: Desk, world: World, wanted: readonly Order[]): Promise<Sent> {
  const orders = wanted.filter(({ identity }) => !isLocked(desk.locks, identity) || !findEntity(world, identity));
  if (orders.length === 0) return { open: [], replies: [] };
  const queries = [...new Set(orders.map(({ query }) => query))];
  const passages = await desk.lore.retrieve(queries);
  const loreFor = new Map(queries.map((query, index) => [query, passages[index] ?? []]));
  const open = orders.map((order) => ({ order, lore: loreFor.get(order.query) ?? [], advice: [] }));
  return { open, replies: await ask(desk, world, open, 1) };
}

async function settle(desk: Desk, start: World, first: Sent): Promise<World> {
  let world = start;
  let { open } = first;
  for (let attempt = 1; attempt <= desk.writer.attempts && open.length > 0; attempt += 1) {
    const replies = attempt === 1 ? first.replies : await ask(desk, world, open, attempt);
    const proposals = await mapInTurns([...open.entries()], ([index, { order }]): Proposal => {
      const reply = replies[index];
      if (!reply || 'failure' in reply) return {};
      const { kind: writer, model: by } = desk.writer;
      const provenance = { writer, by, promptVersion: reply.promptVersion, cites: [...reply.cites], week: desk.week };
      return sparingLocked(world, order.propose(reply.answer, provenance, world), desk.locks);
    });
    const judged = await desk.gate.admit(world, proposals);
    world = judged.world;
    open = open.flatMap((item, index) => {
      const { pass, identity } = item.order;
      const reply = replies[index];
      const answer = reply && 'answer' in reply ? reply.answer : null;
      const violations =
        reply && 'failure' in reply ? [noAnswer(identity, reply.failure)] : (judged.violations[index] ?? []);
      desk.ledger.push({ pass, identity, attempt, answer, violations });
      const order =
        (violations.some(({ code }) => code.startsWith('SECRET_')) && item.order.discreet?.()) || item.order;
      return violations.length > 0 ? [{ ...item, order, advice: violations.map(({ advice }) => advice) }] : [];
    });
  }
  return world;
}

/** Takes the answers to orders that were sent out into a world, which may have grown since. */
export type Collect = (world: World) => Promise<World>;

/**
 * Sets the writer to work at once, and leaves the judging for later. A model is then kept busy with these orders while
 * earlier ones are judged and repaired. The result depends on the order of collection, and never on timing.
 */
export function sendOut(desk: Desk, world: World, orders: readonly Order[]): Collect {
  const sent = askFirst(desk, world, orders);
  // If earlier orders end the run, these are never collected.
  sent.catch(() => {});
  return async (now) => settle(desk, now, await sent);
}

/**
 * Has the writer fill the orders and the gate judge each answer alone, in the orders' order. A refused one goes back
 * with the reasons until the writer's attempts are spent, and then changes nothing. Every try lands in the desk's ledger.
 */
export function commission(desk: Desk, world: World, orders: readonly Order[]): Promise<World> {
  return sendOut(desk, world, orders)(world);
}
