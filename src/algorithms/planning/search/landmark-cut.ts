// biome-ignore-all lint/style/noNonNullAssertion: indices come from the arrays that they index
import { type Goal, holds, type Operator, type State } from '../task.ts';
import { Heap } from './heap.ts';
import { relax } from './relaxation.ts';

const BEFORE_CUT = 1;
const GOAL_ZONE = 2;

/**
 * The LM-cut heuristic of Helmert and Domshlak: a lower bound on the cost to the goal, infinite if it is out of reach.
 * The conditional effects of an operator draw on its one cost, which keeps the bound admissible.
 */
export function landmarkCut(operators: readonly Operator[], goal: Goal): (state: State) => number {
  const { literals, alwaysFact, goalFact, needCounts, owners, ownedBy, givenBy, ...lists } = relax(operators, goal);
  const { starts: needStarts, items: needed } = lists.needs;
  const { starts: giveStarts, items: given } = lists.gives;
  const { starts: userStarts, items: users } = lists.neededBy;
  const fullCosts = Float64Array.from([...operators.map(({ cost }) => cost), 0]);
  const costs = fullCosts.slice();
  const hMax = new Float64Array(goalFact + 1);
  const zones = new Uint8Array(goalFact + 1);
  const queue = new Int32Array(goalFact + 1);
  const waiting = new Int32Array(owners.length);
  /** Each reached rule's costliest need. */
  const supporters = new Int32Array(owners.length);
  const inCut = new Uint8Array(costs.length);
  const cut = new Int32Array(costs.length);
  const heap = new Heap();

  function offer(rule: number, supporter: number): void {
    supporters[rule] = supporter;
    const total = hMax[supporter]! + costs[owners[rule]!]!;
    for (let at = giveStarts[rule]!, end = giveStarts[rule + 1]!; at < end; at++) {
      const fact = given[at]!;
      if (total >= hMax[fact]!) continue;
      hMax[fact] = total;
      heap.push(total, fact);
    }
  }

  function reconsider(rule: number): void {
    let supporter = supporters[rule]!;
    for (let at = needStarts[rule]!, end = needStarts[rule + 1]!; at < end; at++) {
      if (hMax[needed[at]!]! > hMax[supporter]!) supporter = needed[at]!;
    }
    offer(rule, supporter);
  }

  function reach(fact: number): void {
    for (let at = userStarts[fact]!, end = userStarts[fact + 1]!; at < end; at++) {
      if (--waiting[users[at]!]! === 0) offer(users[at]!, fact);
    }
  }

  function markGoalZone(from: number): void {
    zones.fill(0);
    zones[goalFact] = GOAL_ZONE;
    queue[from] = goalFact;
    for (let head = from, tail = from + 1; head < tail; head++) {
      const fact = queue[head]!;
      for (let at = givenBy.starts[fact]!, end = givenBy.starts[fact + 1]!; at < end; at++) {
        const rule = givenBy.items[at]!;
        const supporter = supporters[rule]!;
        if (costs[owners[rule]!] !== 0 || supporter < 0 || zones[supporter] !== 0) continue;
        zones[supporter] = GOAL_ZONE;
        queue[tail++] = supporter;
      }
    }
  }

  /** Fills `cut` with the operators that lead into the goal zone from the state's facts, which begin `queue`. */
  function findCut(trueFacts: number): number {
    let size = 0;
    for (let at = 0; at < trueFacts; at++) zones[queue[at]!] = BEFORE_CUT;
    for (let head = 0, tail = trueFacts; head < tail; head++) {
      const fact = queue[head]!;
      for (let at = userStarts[fact]!, end = userStarts[fact + 1]!; at < end; at++) {
        const rule = users[at]!;
        if (supporters[rule] !== fact) continue;
        const last = giveStarts[rule + 1]!;
        let next = giveStarts[rule]!;
        while (next < last && zones[given[next]!] !== GOAL_ZONE) next++;
        if (next < last) {
          if (inCut[owners[rule]!] === 0) cut[size++] = owners[rule]!;
          inCut[owners[rule]!] = 1;
          continue;
        }
        for (next = giveStarts[rule]!; next < last; next++) {
          if (zones[given[next]!] !== 0) continue;
          zones[given[next]!] = BEFORE_CUT;
          queue[tail++] = given[next]!;
        }
      }
    }
    return size;
  }

  function discount(size: number): number {
    let least = Infinity;
    for (let at = 0; at < size; at++) least = Math.min(least, costs[cut[at]!]!);
    for (let at = 0; at < size; at++) {
      const owner = cut[at]!;
      inCut[owner] = 0;
      costs[owner]! -= least;
      for (let rule = ownedBy.starts[owner]!; rule < ownedBy.starts[owner + 1]!; rule++) {
        if (supporters[ownedBy.items[rule]!]! >= 0) reconsider(ownedBy.items[rule]!);
      }
    }
    while (heap.size > 0) {
      const fact = heap.pop() | 0;
      if (heap.key > hMax[fact]!) continue;
      for (let at = userStarts[fact]!, end = userStarts[fact + 1]!; at < end; at++) {
        if (supporters[users[at]!] === fact) reconsider(users[at]!);
      }
    }
    return least;
  }

  return (state) => {
    costs.set(fullCosts);
    waiting.set(needCounts);
    hMax.fill(Infinity);
    supporters.fill(-1);
    let trueFacts = 0;
    for (let fact = 0; fact <= alwaysFact; fact++) {
      if (fact < alwaysFact && !holds(state, literals[fact]!)) continue;
      hMax[fact] = 0;
      queue[trueFacts++] = fact;
    }
    for (let at = 0; at < trueFacts; at++) reach(queue[at]!);
    while (heap.size > 0) {
      const fact = heap.pop() | 0;
      if (heap.key === hMax[fact]) reach(fact);
    }
    if (hMax[goalFact] === Infinity) return Infinity;
    let bound = 0;
    while (hMax[goalFact]! > 0) {
      markGoalZone(trueFacts);
      bound += discount(findCut(trueFacts));
    }
    return bound;
  };
}
