import { givesAway } from '../../domain/canon/secrets.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import type { Provenance } from '../../domain/entities/provenance.ts';
import { isLocked, sparingLocked } from '../../domain/story/field-locks.ts';
import type { Passage } from '../../domain/world/glossary.ts';
import { groupBy } from '../../domain/world/groups.ts';
import { proseOf } from '../../domain/world/prose.ts';
import { findEntity, type World } from '../../domain/world/world.ts';
import { giveWay, mapInTurns } from '../../platform/turns.ts';
import type { Proposal } from '../gate/gate.ts';
import { vantagesOn } from './vantage.ts';
import type { Answer, Pass, Subject } from './writers/passes.ts';
import type { Reply } from './writers/writer.ts';
import type { WritingRun } from './writing-run.ts';

/** One thing for the writer to write, and how its answer would change the world. */
export interface WritingTask<P extends Pass = Pass> {
  readonly pass: P;
  readonly identity: string;
  /** What else it writes, to which a person may have addressed their notes. */
  readonly parts?: readonly string[];
  /** What to look up in the lore for it. */
  readonly query: string;

  /** The week that its text ships in, if that is a later one. The writer is shown the world as it will be told by then. */
  readonly week?: number;
  /** The question of a decision that will have been settled wherever its text is heard. */
  readonly settled?: string;
  /** It plans the outline, so it is shown all, and goes to the writer that is trusted with secrets. */
  readonly confidential?: boolean;
  /** What a week's record calls it, where that is not its pass. */
  readonly change?: Attempt['pass'];
  /** It mends a text that has gone stale, which the writer is shown. */
  readonly mends?: boolean;
  subject(world: World): Subject<P>;
  propose(answer: Answer<P>, provenance: Provenance, world: World): Proposal;
  /** Takes its place once an answer has touched on a secret, which the subject itself may have asked for. */
  discreet?(): WritingTask<P>;
}

/** One try at one task. It was accepted if it has no violations. */
export interface Attempt {
  readonly pass: Pass | 'mutation';
  readonly identity: string;
  readonly attempt: number;
  readonly answer: Answer<Pass> | null;
  readonly violations: readonly Violation[];
}

interface Open {
  readonly task: WritingTask;
  readonly lore: readonly Passage[];
  readonly advice: readonly string[];
}

function noAnswer(identity: string, reason: string): Violation {
  return { code: 'NO_ANSWER', message: reason, advice: reason, identity, field: null, truthKey: null, span: null };
}

/** Asks for every pass at once, and gives the replies in the order of `open`, however they arrived. */
async function ask(run: WritingRun, world: World, open: readonly Open[], attempt: number): Promise<Reply<Pass>[]> {
  run.signal.throwIfAborted();
  const replies = new Map<Open, Reply<Pass> | undefined>();
  const vantageOf = vantagesOn(run, world);
  const batches = groupBy(open, ({ task }) => `${task.pass} ${vantageOf(task).setting.truths.length}`);
  const passes = [...batches.values()].map(async (batch) => {
    const [{ task: first }] = batch as [Open];
    const asks = await mapInTurns(batch, ({ task, lore, advice }) => {
      const { world: shown, story, canon } = vantageOf(task);
      const notes = [task.identity, ...(task.parts ?? [])].map((identity) => run.notesFor(identity)).find(Boolean);
      const present = (run.mends || task.mends) && findEntity(world, task.identity);
      return {
        key: `${run.occasion}/${task.identity}`,
        attempt,
        subject: task.subject(shown),
        lore,
        story: { ...story, undecided: story.undecided.filter((question) => question !== task.settled) },
        old: present ? proseOf(present) : [],
        notes: notes && (task.confidential || !givesAway(notes, canon.truths)) ? notes : null,
        advice,
      };
    });
    const { writer, setting } = vantageOf(first);
    const written = await writer.write(first.pass, setting, asks);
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

async function askFirst(run: WritingRun, world: World, wanted: readonly WritingTask[]): Promise<Sent> {
  const tasks = wanted.filter(({ identity }) => !isLocked(run.fieldLocks, identity) || !findEntity(world, identity));
  await giveWay();
  if (tasks.length === 0) return { open: [], replies: [] };
  const queries = [...new Set(tasks.map(({ query }) => query))];
  const passages = await run.lore.retrieve(queries);
  const loreFor = new Map(queries.map((query, index) => [query, passages[index] ?? []]));
  const open = tasks.map((task) => ({ task, lore: loreFor.get(task.query) ?? [], advice: [] }));
  return { open, replies: await ask(run, world, open, 1) };
}

async function settle(run: WritingRun, start: World, first: Sent): Promise<World> {
  let world = start;
  let { open } = first;
  for (let attempt = 1; attempt <= run.writer.attempts && open.length > 0; attempt += 1) {
    const replies = attempt === 1 ? first.replies : await ask(run, world, open, attempt);
    const proposals = await mapInTurns(open.entries(), ([index, { task }]): Proposal => {
      const reply = replies[index];
      if (!reply || 'failure' in reply) return {};
      const { kind: writer, model: by } = task.confidential ? run.confidant : run.asOf(task.week ?? run.week).writer;
      const provenance = { writer, by, promptVersion: reply.promptVersion, cites: [...reply.cites], week: run.week };
      return sparingLocked(world, task.propose(reply.answer, provenance, world), run.fieldLocks);
    });
    await giveWay();
    const judged = await run.gate.admit(world, proposals);
    world = judged.world;
    open = open.flatMap((item, index) => {
      const { identity, change: pass = item.task.pass } = item.task;
      const reply = replies[index];
      const answer = reply && 'answer' in reply ? reply.answer : null;
      const violations =
        reply && 'failure' in reply ? [noAnswer(identity, reply.failure)] : (judged.violations[index] ?? []);
      run.attempts.push({ pass, identity, attempt, answer, violations });
      const task = (violations.some(({ code }) => code.startsWith('SECRET_')) && item.task.discreet?.()) || item.task;
      return violations.length > 0 ? [{ ...item, task, advice: violations.map(({ advice }) => advice) }] : [];
    });
  }
  await giveWay();
  return world;
}

/** Takes the answers to tasks that were started into a world, which may have grown since. */
export type Collect = (world: World) => Promise<World>;

/**
 * Sets the writer to work at once, and leaves the judging for later. A model is then kept busy with these tasks while
 * earlier ones are judged and repaired. The result depends on the order of collection, and never on timing.
 */
export function startTasks(run: WritingRun, world: World, tasks: readonly WritingTask[]): Collect {
  const sent = askFirst(run, world, tasks);
  // If earlier tasks end the run, these are never collected.
  sent.catch(() => {});
  return async (now) => settle(run, now, await sent);
}

/**
 * Has the writer answer the tasks and the gate judge each answer alone, in the order given. A refused one goes back
 * with the reasons until the writer's attempts are spent, and then changes nothing. Every try lands in the run's `attempts`.
 */
export function runTasks(run: WritingRun, world: World, tasks: readonly WritingTask[]): Promise<World> {
  return startTasks(run, world, tasks)(world);
}
