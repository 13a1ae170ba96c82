// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { SearchSpace } from '../search/space.ts';
import { successorGenerator } from '../search/successors.ts';
import { apply, type Goal, type Operator, type State, satisfies } from '../task.ts';

interface Territory {
  readonly operators: readonly Operator[];
  readonly goal: Goal;
  /** At least one. */
  readonly starts: readonly State[];
  /** The atoms that tell states apart. Default: all. */
  readonly mask?: State;
}

/**
 * The states that play can reach, breadth-first, and which of them are known to lead to the goal. Play ends at the goal,
 * so goal states are not expanded. If the map is complete, every other state is a dead end.
 */
export function mapStates({ operators, goal, starts, mask }: Territory, mayGoOn: (state: State) => boolean) {
  const project = (state: State): State => {
    if (mask) for (let word = 0; word < state.length; word++) state[word]! &= mask[word]!;
    return state;
  };
  const applicable = successorGenerator(operators);
  const space = new SearchSpace(project(starts[0]!.slice()));
  const startIds = starts.map((start) => space.add(project(start.slice()), -1, -1)).map((id) => (id < 0 ? ~id : id));
  const [state, next] = [starts[0]!.slice(), starts[0]!.slice()];
  const sources = Array.from({ length: space.size }, (): number[] => []);
  let expanded = 0;
  for (; expanded < space.size && !space.full; expanded++) {
    if (satisfies(space.read(expanded, state), goal)) continue;
    if (!mayGoOn(state)) break;
    for (const index of applicable(state)) {
      const child = space.add(project(apply(state, operators[index]!, next)), expanded, index);
      if (child >= 0) sources.push([expanded]);
      else sources[~child]!.push(expanded);
    }
  }

  const alive = new Uint8Array(space.size);
  const markAlive = (id: number): void => {
    const open = [id];
    alive[id] = 1;
    for (const at of open) {
      for (const source of sources[at]!) {
        if (!alive[source]) open.push(source);
        alive[source] = 1;
      }
    }
  };
  for (let id = 0; id < space.size; id++) if (satisfies(space.read(id, state), goal)) markAlive(id);
  return { space, startIds, alive, markAlive, complete: expanded === space.size };
}
