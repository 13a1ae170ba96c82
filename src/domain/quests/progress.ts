import { type Atom, atomText, type Fact, factOf, type Operator, type Task } from '../../algorithms/planning/index.ts';
import { foesIn } from '../format/foes.ts';
import { type Progress, taskOf } from './compile.ts';
import type { Scenario } from './scenario.ts';
import { actionsFor, type Deed, stepOf } from './steps.ts';

/** One deed, worked into a player's progress. */
export interface Turn {
  /** With whatever the deed shows to have been so, since a game need not report every step. */
  readonly before: Progress;
  readonly after: Progress;
  /** Absent if the deed is no action of any quest. */
  readonly action?: Operator;
}

/** Progress by each atom's text, changed in place: a long history must cost only a few look-ups an event. */
type Save = Map<string, Atom>;

/** A player is in one place, so all places share one slot. */
const slotOf = (terms: Atom): string => (terms[0] === 'at' ? 'at' : atomText(terms));
const saveOf = (progress: Progress): Save => new Map(progress.map((terms) => [slotOf(terms), terms]));
const holds = (save: Save, { atom, value }: Fact): boolean => (save.get(slotOf(atom))?.[1] === atom[1]) === value;

function note(save: Save, ...atoms: Atom[]): void {
  for (const terms of atoms) save.set(slotOf(terms), terms);
}

/** What an action shows to have been so, and the save lacks. */
function lacking(task: Task, save: Save, { step: [name], precondition }: Operator): Atom[] {
  // A game with rules of its own may allow these before the objectives that they wait for.
  const isShown = ([predicate]: Atom): boolean =>
    (name !== 'defeat' && name !== 'deliver') || ['at', 'active', 'has'].includes(predicate);
  const needs = precondition.map((literal) => factOf(task, literal));
  return needs.filter((need) => need.value && isShown(need.atom) && !holds(save, need)).map(({ atom }) => atom);
}

/** The action that takes least for granted. Between equals, the one that uses nothing up. */
function likeliest(task: Task, save: Save, deed: Deed): Operator | undefined {
  const doubt = (action: Operator): number =>
    2 * lacking(task, save, action).length + Number(deed.type === 'UNLOCK' && stepOf(action).itemId !== null);
  return actionsFor(task, deed)
    .filter((action) => {
      const { verb, questKey } = stepOf(action);
      const forQuest = verb === 'defeat' || verb === 'deliver';
      return !forQuest || deed.questKey === questKey || save.has(slotOf(['active', questKey ?? '']));
    })
    .toSorted((a, b) => doubt(a) - doubt(b))[0];
}

/** Picks the action that a deed means, and grants what that needs. */
function prepare(task: Task, save: Save, deed: Deed): Operator | undefined {
  const action = likeliest(task, save, deed);
  for (const terms of action ? lacking(task, save, action) : []) {
    note(save, terms);
    if (terms[0] === 'has') note(save, ['taken', ...terms.slice(1)]);
  }
  return action;
}

function perform(task: Task, save: Save, { effects, conditional }: Operator): void {
  const fired = conditional.filter(({ when }) => when.every((literal) => holds(save, factOf(task, literal))));
  const changes = [...effects, ...fired.flatMap((effect) => effect.effects)].map((literal) => factOf(task, literal));
  for (const { atom, value } of changes) if (!value) save.delete(slotOf(atom));
  for (const { atom, value } of changes) if (value) note(save, atom);
}

/** A deed that no quest asks for can still cost the player something. */
function performOffScript(save: Save, { type, npcId, questKey, targetId }: Deed): void {
  const foe = npcId ?? targetId;
  if (type === 'DEFEAT' && foe) note(save, ['defeated', foe], ['gone', foe]);
  if (type === 'ABANDON_QUEST' && questKey) save.delete(slotOf(['active', questKey]));
  if (type === 'DELIVER' && targetId) {
    save.delete(slotOf(['has', targetId]));
    note(save, ['taken', targetId]);
  }
}

export function takeTurn(scenario: Scenario, progress: Progress, deed: Deed): Turn {
  const task = taskOf(scenario);
  const save = saveOf(progress);
  const action = prepare(task, save, deed);
  const before = [...save.values()];
  if (action) perform(task, save, action);
  else performOffScript(save, deed);
  return { before, action, after: [...save.values()] };
}

/** Where a player's events, oldest first, have left them. Events about what has left the world count for nothing. */
export function progressAfter(scenario: Scenario, deeds: readonly Deed[]): Progress {
  const task = taskOf(scenario);
  const save = saveOf(scenario.locations.slice(0, 1).map(({ id }) => ['at', id]));
  for (const deed of deeds) {
    const action = prepare(task, save, deed);
    if (action) perform(task, save, action);
    else performOffScript(save, deed);
    // A closing quest has no action to accept it, but had one then.
    if (deed.type === 'ACCEPT_QUEST' && deed.questKey) note(save, ['active', deed.questKey]);
  }
  // The package still has whoever was beaten in the past, so they are about. As in the clients, they talk again once
  // no quest asks for that fight.
  const foes = foesIn(scenario.quests);
  return [...save.values()].filter(
    ([predicate, npcId = '']) => predicate !== 'gone' && (predicate !== 'defeated' || foes.has(npcId)),
  );
}
