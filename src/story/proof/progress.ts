import { type Atom, apply, atomsOf, atomText, type Operator, type Task } from '../../planning/index.ts';
import type { Board } from './board.ts';
import { type Progress, standingAt, stateFor, taskOf } from './compile.ts';
import { actionsFor, type Deed, stepOf } from './steps.ts';

/** One deed, worked into a player's progress. */
export interface Turn {
  /** With whatever the deed shows to have been so, since a game need not report every step. */
  readonly before: Progress;
  readonly after: Progress;
  /** Absent if the deed is no action of any quest. */
  readonly action?: Operator;
}

const has = (progress: Progress, ...terms: string[]): boolean =>
  progress.some((other) => other.length === terms.length && other.every((term, index) => term === terms[index]));
const without = (progress: Progress, terms: Atom): Progress =>
  progress.filter((other) => atomText(other) !== atomText(terms));

/** The positive preconditions that the progress lacks. */
function lacking(task: Task, progress: Progress, { precondition }: Operator): Atom[] {
  return precondition
    .flatMap((literal) => (literal & 1 ? [] : task.atoms.slice(literal >> 1, (literal >> 1) + 1)))
    .filter((terms) => !has(progress, ...terms));
}

/** The action that takes least for granted. Between equals, the one that uses nothing up. */
function likeliest(task: Task, progress: Progress, deed: Deed): Operator | undefined {
  const doubt = (action: Operator): number =>
    2 * lacking(task, progress, action).length + Number(deed.type === 'UNLOCK' && stepOf(action).itemId !== null);
  return actionsFor(task, deed)
    .filter((action) => {
      const { verb, questKey } = stepOf(action);
      const forQuest = verb === 'defeat' || verb === 'deliver';
      return !forQuest || deed.questKey === questKey || has(progress, 'active', questKey ?? '');
    })
    .toSorted((a, b) => doubt(a) - doubt(b))[0];
}

/** A deed that no quest asks for can still cost the player something. */
function offScript(progress: Progress, { type, npcId, questKey, targetId }: Deed): Progress {
  const foe = npcId ?? targetId;
  if (type === 'DEFEAT' && foe) return [...progress, ['defeated', foe], ['gone', foe]];
  if (type === 'DELIVER' && targetId) return [...without(progress, ['has', targetId]), ['taken', targetId]];
  return type === 'ABANDON_QUEST' && questKey ? without(progress, ['active', questKey]) : progress;
}

export function takeTurn(board: Board, progress: Progress, deed: Deed): Turn {
  const task = taskOf(board);
  const action = likeliest(task, progress, deed);
  if (!action) return { before: progress, after: offScript(progress, deed) };
  const { fromId, locationId } = stepOf(action);
  const implied = lacking(task, progress, action).flatMap((terms): Atom[] =>
    terms[0] === 'has' ? [terms, ['taken', ...terms.slice(1)]] : [terms],
  );
  const before = standingAt([...progress, ...implied], fromId ?? locationId);
  const aside = before.filter((terms) => !task.indices.has(atomText(terms)));
  return { before, action, after: [...aside, ...atomsOf(task, apply(stateFor(task, before), action))] };
}

/** Where a player's events, oldest first, have left them. Events about what has left the world count for nothing. */
export function progressAfter(board: Board, deeds: readonly Deed[]): Progress {
  let progress = standingAt([], board.locations[0]?.id);
  for (const deed of deeds) {
    const { after } = takeTurn(board, progress, deed);
    // A closing quest has no action to accept it, but had one then.
    const accepted: Progress = deed.type === 'ACCEPT_QUEST' && deed.questKey ? [['active', deed.questKey]] : [];
    // The package still has whoever was beaten in the past, so they are about.
    const standing = [...after, ...accepted].filter(([predicate]) => predicate !== 'gone');
    progress = [...new Map(standing.map((terms) => [atomText(terms), terms])).values()];
  }
  return progress;
}
