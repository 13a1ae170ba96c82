import {
  type Atom,
  atom,
  atomsOf,
  findStranded,
  goalOf,
  type Operator,
  type State,
  satisfies,
} from '../../algorithms/planning/index.ts';
import { finishing, openingProgress, placeIn, standingAt, stateFor, taskOf } from './compile.ts';
import { essenceOf, slicesOf } from './essence.ts';
import { type Fault, faultsInPlay } from './faults.ts';
import { linksBrokenBy } from './links.ts';
import { EXPANSIONS, planQuest, playThrough } from './prove.ts';
import { listOf, namer, type Scenario, scenarioOf, sentence } from './scenario.ts';
import { widened } from './slice.ts';
import { phraseOf, stepOf } from './steps.ts';

/** What a change would do to one quest. */
export interface Breach {
  /** `unfinishable` from its start, `stranding` for some player who is partway through it, or a new `softLock`. */
  readonly kind: 'unfinishable' | 'stranding' | 'softLock';
  readonly questKey: string;
  readonly message: string;
}

const reasons = (faults: readonly Fault[]): string => faults.map(({ message }) => ` ${message}`).join('');

function brokenLink(after: Scenario, stage: Scenario, plan: readonly Operator[]): string {
  const links = linksBrokenBy(after, stage, plan);
  const named = [...new Map(links.map((link) => [link.condition, link])).values()].slice(0, 3).map((link) => {
    const step = phraseOf(stage, stepOf(plan[link.consumer] as Operator));
    return `that ${link.condition} (to ${step})`;
  });
  return named.length > 0 ? ` Its walkthrough needs ${listOf(named)}.` : '';
}

function strandingIn(old: Scenario, next: Scenario, key: string): Breach[] {
  const [was, is] = [taskOf(old), taskOf(next)];
  const quest = old.quests.find((each) => each.key === key);
  const state = stateFor(was, openingProgress(old));
  const found = quest && planQuest(old, quest, state);
  if (found?.verdict !== 'solvable') return [];

  const offered = next.quests.some((each) => each.key === key && each.state === 'open');
  const [taken, finished] = [goalOf(was, atom('active', key)), finishing(was, key)];
  const places = new Set(next.locations.map(({ id }) => id));
  const carry = (before: State): State | undefined => {
    if (satisfies(before, finished) || !(offered || satisfies(before, taken))) return undefined;
    const progress: readonly Atom[] = atomsOf(was, before);
    return stateFor(is, places.has(placeIn(progress) ?? '') ? progress : standingAt(progress, next.locations[0]?.id));
  };
  const course = { state, plan: found.plan, goal: finished };
  const stranded = findStranded(was, course, { task: is, goal: finishing(is, key), carry }, EXPANSIONS);
  if (!stranded) return [];

  const name = namer(old);
  const steps = stranded.path.map(stepOf);
  const deeds = steps.filter(({ verb }, index) => verb !== 'reach' || index === steps.length - 1);
  const who =
    deeds.length > 0 ? `a player who chose to ${listOf(deeds.map((step) => phraseOf(old, step)))}` : 'a new player';
  const faults =
    stranded.verdict === 'unsolvable'
      ? faultsInPlay(next, key, stranded.state, placeIn(atomsOf(is, stranded.state)))
      : [];
  const message = `${sentence(`${who} could no longer finish ${name(key)}`)}${brokenLink(next, old, found.plan)}${reasons(faults)}`;
  return [{ kind: 'stranding', questKey: key, message }];
}

/**
 * Why a change to the scenario must be refused. It may break a walkthrough's links, so long as each quest has a new plan from
 * its start and, if it is `inPlay`, from wherever its players may be. A quest that was broken already does not count,
 * so that it can be mended in several edits.
 */
export function mediateChange(before: Scenario, after: Scenario, inPlay: readonly string[]): Breach[] {
  const earlier = new Map(playThrough(before).map((proof) => [proof.questKey, proof]));
  return playThrough(after).flatMap(({ questKey, verdict, faults }): Breach[] => {
    const was = earlier.get(questKey);
    if (was && was.verdict !== 'solvable') return [];
    if (verdict !== 'solvable') {
      const link = was ? brokenLink(after, was.stage, was.plan) : '';
      const message = `${namer(after)(questKey)} could not be finished.${link}${reasons(faults)}`;
      return [{ kind: 'unfinishable', questKey, message }];
    }
    if (!inPlay.includes(questKey)) return [];
    const [old, next] = [slicesOf(before).get(questKey), slicesOf(after).get(questKey)];
    if (!old || !next || old === next || (essenceOf(old) && essenceOf(old) === essenceOf(next))) return [];
    return strandingIn(widened(scenarioOf(before), old, next), next, questKey);
  });
}
