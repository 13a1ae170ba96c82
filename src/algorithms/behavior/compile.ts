import type { BehaviorNode } from './node.ts';

export interface Call {
  readonly name: string;
  readonly args: readonly string[];
}

/** When every condition holds, do the actions in order. */
export interface Routine {
  readonly when: readonly Call[];
  readonly perform: readonly Call[];
}

/** A selector over one sequence a routine, so an earlier routine interrupts a later one. */
export function compileTree(routines: readonly Routine[]): BehaviorNode[] {
  const root: BehaviorNode = { type: 'selector', name: '', args: [], children: [] };
  const nodes = [root];
  const attach = (parent: BehaviorNode, type: BehaviorNode['type'], call?: Call): BehaviorNode => {
    const node: BehaviorNode = { type, name: call?.name ?? '', args: [...(call?.args ?? [])], children: [] };
    parent.children.push(nodes.push(node) - 1);
    return node;
  };
  for (const routine of routines) {
    const sequence = attach(root, 'sequence');
    for (const call of routine.when) attach(sequence, 'condition', call);
    for (const call of routine.perform) attach(sequence, 'action', call);
  }
  return nodes;
}
