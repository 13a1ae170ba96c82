import type { BehaviorNode } from './node.ts';

export type Status = 'success' | 'failure' | 'running';

/** `agent` is whatever the game gave the runner, such as its own NPC object. */
type Step<Agent, Result> = (agent: Agent, args: readonly string[]) => Result;

export interface Action<Agent> {
  /** Called before the first tick of each run. */
  start?: Step<Agent, void>;
  tick: Step<Agent, Status>;
  /** Called when a running action is interrupted, before any other action starts. */
  halt?: Step<Agent, void>;
}

/** The game's own conditions and actions, by their names in the game profile. */
export interface Behaviors<Agent> {
  readonly conditions: Readonly<Record<string, Step<Agent, boolean>>>;
  readonly actions: Readonly<Record<string, Action<Agent> | Action<Agent>['tick']>>;
}

const NONE = -1;

/** Each node's parent. Throws unless every node that the root reaches is in the list and is reached once. */
export function parentsOf(nodes: readonly BehaviorNode[]): number[] {
  const parents = nodes.map(() => NONE);
  const reached = new Set([0]);
  for (const index of reached) {
    const node = nodes[index];
    if (!node) throw new RangeError(`A behaviour tree has no node ${index}.`);
    for (const child of node.children) {
      if (reached.has(child)) throw new RangeError(`A behaviour tree reaches node ${child} twice.`);
      reached.add(child);
      parents[child] = index;
    }
  }
  return parents;
}

// A profile may name an action `toString`, which every object seems to have.
function own<Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

/**
 * Ticks one NPC's tree. A selector tries its children from the first on every tick, so an earlier routine interrupts
 * a later one. A sequence resumes at its running child and asks its earlier conditions again. Whatever the game has
 * not supplied fails.
 */
export class BehaviorRunner<Agent> {
  readonly #nodes: readonly BehaviorNode[];
  readonly #parents: readonly number[];
  readonly #behaviors: Behaviors<Agent>;
  readonly #agent: Agent;
  /** For each node above the running action, the child that leads down to it. */
  readonly #resumeAt: number[];
  #running = NONE;

  constructor(nodes: readonly BehaviorNode[], behaviors: Behaviors<Agent>, agent: Agent) {
    this.#nodes = nodes;
    this.#parents = parentsOf(nodes);
    this.#behaviors = behaviors;
    this.#agent = agent;
    this.#resumeAt = nodes.map(() => NONE);
  }

  /** The action that the last tick left running. */
  get running(): BehaviorNode | undefined {
    return this.#nodes[this.#running];
  }

  tick(): Status {
    const status = this.#visit(0);
    if (status !== 'running') this.#haltAction();
    this.#resumeAt.fill(NONE);
    for (let node = this.#running; node > 0; node = this.#parents[node] as number) {
      this.#resumeAt[this.#parents[node] as number] = node;
    }
    return status;
  }

  /** Interrupts the running action, for a cutscene or a new package. The next tick starts afresh. */
  halt(): void {
    this.#haltAction();
    this.#resumeAt.fill(NONE);
  }

  #visit(index: number): Status {
    const node = this.#nodes[index] as BehaviorNode;
    switch (node.type) {
      case 'selector':
        return this.#select(node);
      case 'sequence':
        return this.#sequence(node, this.#resumeAt[index] as number);
      case 'condition':
        return own(this.#behaviors.conditions, node.name)?.(this.#agent, node.args) ? 'success' : 'failure';
      case 'action':
        return this.#act(node, index);
      default:
        return 'failure';
    }
  }

  #select(node: BehaviorNode): Status {
    for (const child of node.children) {
      const status = this.#visit(child);
      if (status !== 'failure') return status;
    }
    return 'failure';
  }

  #sequence(node: BehaviorNode, resumeAt: number): Status {
    let catchingUp = resumeAt !== NONE;
    for (const child of node.children) {
      if (child === resumeAt) catchingUp = false;
      if (catchingUp && this.#nodes[child]?.type !== 'condition') continue;
      const status = this.#visit(child);
      if (status !== 'success') return status;
    }
    return 'success';
  }

  #act(node: BehaviorNode, index: number): Status {
    const action = own(this.#behaviors.actions, node.name);
    if (!action) return 'failure';
    if (this.#running !== index) {
      this.#haltAction();
      this.#running = index;
      if (typeof action !== 'function') action.start?.(this.#agent, node.args);
    }
    const status = typeof action === 'function' ? action(this.#agent, node.args) : action.tick(this.#agent, node.args);
    if (status !== 'running') this.#running = NONE;
    return status;
  }

  #haltAction(): void {
    const node = this.running;
    if (!node) return;
    this.#running = NONE;
    const action = own(this.#behaviors.actions, node.name);
    if (typeof action === 'object') action.halt?.(this.#agent, node.args);
  }
}
