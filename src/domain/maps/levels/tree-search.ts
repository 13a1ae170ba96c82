import type { Random } from '../../../algorithms/random/stream.ts';
import { MapError } from '../map-error.ts';
import { type Chain, type Context, chainOf, columnsOf, draw } from './chain.ts';
import { type Contents, finishLevel, type Level, type LevelStyle, targetError } from './level.ts';
import type { Reach } from './reach.ts';

/** Columns of flat ground at each end. */
export const PAD = 3;

export interface LevelRequest {
  readonly style: LevelStyle;
  /** In columns. */
  readonly length: number;
  readonly targets: Contents;
  /** How many columns may be drawn from the chain. */
  readonly budget: number;
  readonly random: Random;
}

/** A level so far, which a player can get to the end of. */
interface Draft extends Contents {
  readonly context: Context;
  readonly reach: Reach;
  readonly length: number;
  readonly before: Draft | null;
}

function append({ physics }: Chain, draft: Draft, context: Context): Draft | null {
  const [last, column] = [draft.context.column, context.column];
  const reach = physics.advance(draft.reach, last, column);
  return (
    reach && {
      context,
      reach,
      length: draft.length + 1,
      before: draft,
      gaps: draft.gaps + Number(column.pit && !last.pit),
      enemies: draft.enemies + column.enemies,
      rewards: draft.rewards + column.rewards,
    }
  );
}

function padded(chain: Chain, from: Draft, columns: number): Draft | null {
  let draft: Draft | null = from;
  for (let added = 0; draft && added < columns; added++) draft = append(chain, draft, chain.pad);
  return draft;
}

export function opening(chain: Chain): Draft {
  const { column } = chain.pad;
  const { enemies, rewards } = column;
  const first = {
    context: chain.pad,
    reach: chain.physics.start(column),
    length: 1,
    before: null,
    gaps: 0,
    enemies,
    rewards,
  };
  return padded(chain, first, PAD - 1) as Draft;
}

/** Draws columns up to `length`, or until the player is stuck. Returns the last draft that could be played. */
export function rollOut(chain: Chain, from: Draft, length: number, random: Random): Draft {
  let draft = from;
  while (draft.length < length) {
    const next = append(chain, draft, draw(draft.context, random.float()));
    if (!next) break;
    draft = next;
  }
  return draft;
}

export function closing(chain: Chain, draft: Draft): Draft | null {
  return draft.context.mayEnd ? padded(chain, draft, PAD) : null;
}

export function rowsOf(draft: Draft): string[] {
  const columns: string[] = [];
  for (let at: Draft | null = draft; at; at = at.before) columns.push(at.context.column.text);
  return columnsOf(columns.reverse());
}

interface Node {
  readonly draft: Draft;
  readonly prior: number;
  visits: number;
  /** The best reward seen below. Nobody plays against the search, so a good rollout is a level that it can have. */
  value: number;
  children?: Node[];
}

const HORIZON = 12;
const EXPLORATION = 0.5;

/**
 * After MCMCTS (Summerville, Philip and Mateas, 2015): tree search picks each column, with the chain as its prior and
 * its rollouts, and rewards levels that can be played and that keep pace with the targets.
 */
export function searchLevel({ style, length, targets, budget, random }: LevelRequest): Level & { drawn: number } {
  const chain = chainOf(style);
  const end = length - PAD;
  let drawn = 0;
  const kept: { best: Draft | null; error: number } = { best: null, error: Number.POSITIVE_INFINITY };
  const offer = (level: Draft | null): number => {
    const error = level ? targetError(level, targets) : Number.POSITIVE_INFINITY;
    if (error < kept.error) Object.assign(kept, { best: level, error });
    return error;
  };

  function rewardOf(draft: Draft, horizon: number): number {
    if (draft.length < horizon) return 0;
    if (draft.length >= end) return 1 / (1 + 4 * offer(closing(chain, draft)));
    // What the level would hold if the rest of it were exactly on pace.
    const rest = (end - draft.length) / (end - PAD);
    const { gaps, enemies, rewards } = targets;
    const outlook = {
      gaps: draft.gaps + gaps * rest,
      enemies: draft.enemies + enemies * rest,
      rewards: draft.rewards + rewards * rest,
    };
    return 1 / (1 + 4 * targetError(outlook, targets));
  }

  function childrenOf(node: Node): Node[] {
    if (node.children) return node.children;
    drawn += node.draft.context.options.length;
    node.children = node.draft.context.options.flatMap(({ next, chance }) => {
      const draft = append(chain, node.draft, next);
      return draft ? [{ draft, prior: Math.sqrt(chance) * (0.5 + random.float()), visits: 0, value: 0 }] : [];
    });
    return node.children;
  }

  function visit(node: Node, horizon: number): number {
    let reward = 0;
    if (node.visits === 0 || node.draft.length >= horizon) {
      const draft = rollOut(chain, node.draft, horizon, random);
      drawn += draft.length - node.draft.length + 1;
      reward = rewardOf(draft, horizon);
    } else {
      const urge = (child: Node): number =>
        (child.visits === 0 ? node.value : child.value) +
        (EXPLORATION * child.prior * Math.sqrt(node.visits)) / (1 + child.visits);
      const child = greatest(childrenOf(node), urge);
      if (child) reward = visit(child, horizon);
      else drawn++;
    }
    node.visits++;
    node.value = Math.max(node.value, reward);
    return reward;
  }

  const line: Node[] = [{ draft: opening(chain), prior: 1, visits: 0, value: 0 }];
  const reserve = 2 * HORIZON + chain.pad.options.length;
  for (let root = line[0]; root && drawn < budget - reserve && kept.error > 0; root = line.at(-1)) {
    const horizon = Math.min(end, root.draft.length + HORIZON);
    const until = drawn + (budget - reserve - drawn) / (end - root.draft.length + HORIZON);
    do visit(root, horizon);
    while (drawn < until);
    const next = root.draft.length < end ? greatest(childrenOf(root), ({ value }) => value) : undefined;
    if (next && next.value > 0) line.push(next);
    else {
      // A dead end, or an ending already offered: step back, and never come this way again.
      line.pop();
      const parent = line.at(-1);
      if (parent) parent.children = childrenOf(parent).filter((child) => child !== root);
    }
  }
  // If the budget gave no whole level, flat ground completes the longest part that can take it.
  for (const { draft } of line.toReversed())
    if (!kept.best && draft.context.mayEnd) offer(padded(chain, draft, length - draft.length));
  const rows = rowsOf(kept.best ?? (padded(chain, opening(chain), length - PAD) as Draft));
  const path = finishLevel(style, rows);
  if (!path)
    throw new MapError('No level that can be finished comes from these examples. Check their solid tiles and jumps.');
  return { style, rows, path, drawn };
}

function greatest(nodes: readonly Node[], measure: (node: Node) => number): Node | undefined {
  return nodes.reduce<Node | undefined>(
    (best, node) => (best && measure(best) >= measure(node) ? best : node),
    undefined,
  );
}
