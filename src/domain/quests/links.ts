import {
  type Atom,
  atomText,
  causalLinks,
  type Fact,
  type Operator,
  type State,
} from '../../algorithms/planning/index.ts';
import { finishing, layoutOf, taskOf } from './compile.ts';
import { ACTIONS } from './rules.ts';
import { namer, type Scenario } from './scenario.ts';

/** Something that a step of a walkthrough relies on, and where it comes from. Steps are counted from 0. */
export interface Link {
  /** A clause: "Wren is at Mill". */
  readonly condition: string;
  /** The step that brings it about, or null if it holds from the start. */
  readonly producer: number | null;
  readonly consumer: number;
}

const CLAUSES: Record<string, string> = {
  road: 'a road leads from $1 to $2',
  stands: '$1 is at $2',
  waits: '$1 is for hire at $3',
  lies: '$1 lies at $2',
  behind: '$1 is behind $2',
  carries: '$1 carries $2',
  guards: '$1 carries $2',
  built: '$1 is at $2',
  fits: '$1 opens $2',
  opens: 'knowing $1 opens $2',
  tells: '$1 knows $2',
  gives: '$1 gives $2',
  at: 'the player is at $1',
  has: 'the player has $1',
  taken: 'the player has got $1',
  'not taken': '$1 is still to be had',
  open: '$1 is open',
  'not open': '$1 is still shut',
  knows: 'the player knows $1',
  heard: 'the player has heard $1 from $2',
  defeated: '$1 is defeated',
  'not defeated': '$1 will still talk',
  'not gone': '$1 is still there',
  active: '$1 is under way',
  done: '$1 is finished',
  reached: 'the player has been to $2',
  delivered: '$3 has been handed $2',
  beaten: '$2 is defeated',
  hired: 'a $2 is hired',
};

/** Undefined for the rules' own bookkeeping, such as a quest not having been taken twice. */
export function clauseOf(scenario: Scenario, { atom, value }: Fact): string | undefined {
  const clause = CLAUSES[`${value ? '' : 'not '}${atom[0].replace(/\d+$/, '')}`];
  return clause?.replace(/\$(\d)/g, (_, position) => namer(scenario)(atom[Number(position)]));
}

/** What a step needs the scenario to say. Grounding leaves these out, since no action changes them. */
function groundsOf({ step: [name, ...args] }: Operator, layout: ReadonlySet<string>): Atom[] {
  const action = ACTIONS.find((each) => each.name === (name.startsWith('complete-') ? 'accept' : name));
  const bound = new Map(action?.parameters.map((parameter, index) => [parameter.name, args[index]]));
  const needs = action && 'parts' in action.precondition ? action.precondition.parts : [];
  return needs
    .flatMap((need) =>
      need.kind === 'atom' ? [need.atom.map((term) => bound.get(term) ?? term) as unknown as Atom] : [],
    )
    .filter((terms) => layout.has(atomText(terms)));
}

const textsOf = (scenario: Scenario): Set<string> => new Set(layoutOf(scenario).map(atomText));

function linksFromBoard(scenario: Scenario, plan: readonly Operator[], keep: (terms: Atom) => boolean): Link[] {
  const layout = textsOf(scenario);
  return plan.flatMap((operator, consumer) =>
    groundsOf(operator, layout)
      .filter(keep)
      .flatMap((atom) => clauseOf(scenario, { atom, value: true }) ?? [])
      .map((condition) => ({ condition, producer: null, consumer })),
  );
}

/** All the causal links of a plan for a quest, in the order of use. */
export function linksOf(scenario: Scenario, key: string, state: State, plan: readonly Operator[]): Link[] {
  const task = taskOf(scenario);
  const played = causalLinks(task, { state, plan, goal: finishing(task, key) }).flatMap(
    ({ fact, producer, consumer }) => {
      const condition = clauseOf(scenario, fact);
      return condition && consumer !== 'goal'
        ? { condition, producer: producer === 'state' ? null : producer, consumer }
        : [];
    },
  );
  return [...linksFromBoard(scenario, plan, () => true), ...played].sort((a, b) => a.consumer - b.consumer);
}

/** The links of a plan on one scenario that the next no longer holds up. */
export function linksBrokenBy(next: Scenario, scenario: Scenario, plan: readonly Operator[]): Link[] {
  const layout = textsOf(next);
  return linksFromBoard(scenario, plan, (terms) => !layout.has(atomText(terms)));
}
