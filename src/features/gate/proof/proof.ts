import type { Admission, Proposal } from '../../../domain/canon/validator.ts';
import type { Violation } from '../../../domain/canon/violation.ts';
import type { Entity } from '../../../domain/entities/entity.ts';
import { identityOf } from '../../../domain/entities/entity.ts';
import type { BranchChange, BranchProof } from '../../../domain/quests/prove-branches.ts';
import { whereAndWhen } from '../../../domain/quests/prove-branches.ts';
import type { Scenario } from '../../../domain/quests/scenario.ts';
import { namer, scenarioOf } from '../../../domain/quests/scenario.ts';
import { inPlayOrder } from '../../../domain/quests/slice.ts';
import { branchChange, branchesOf, plotTermsOf } from '../../../domain/story/quest-branches.ts';
import { toldOf } from '../../../domain/world/visible.ts';
import { apply, findEntity, type World, worldOf } from '../../../domain/world/world.ts';
import { Failure } from '../../../platform/failure.ts';
import type { Platform } from '../../../platform/platform.ts';
import { giveWay, inTurn } from '../../../platform/turns.ts';
import { askPlanner } from './prover.ts';

const CODES = { unfinishable: 'UNFINISHABLE_QUEST', stranding: 'STRANDS_PLAYERS', softLock: 'SOFT_LOCK' };

export function violation(code: string, identity: string, message: string): Violation {
  return { code, message, advice: message, identity, field: null, truthKey: null, span: null };
}

/** A quest's verdict, with the scenario that it was reached in. */
export interface WorldProof extends BranchProof {
  readonly scenario: Scenario;
  /** As `whereAndWhen` gives it. */
  readonly where: string;
}

const proofs = new WeakMap<World, Promise<WorldProof[]>>();

async function prove(platform: Platform, world: World): Promise<WorldProof[]> {
  const branches = await inTurn(() => branchesOf(world));
  const found = await askPlanner(platform, 'proveBranches', branches);
  return inPlayOrder(scenarioOf(world)).flatMap(({ key }) => {
    const proof = found.find(({ questKey }) => questKey === key);
    const branch = proof && branches[proof.at[0]];
    const phase = proof && branch?.phases[proof.at[1]];
    return branch && phase ? { ...proof, scenario: phase.scenario, where: whereAndWhen(branch, phase) } : [];
  });
}

/** Each open or closing quest's verdict over all its branches, in the order of play. */
export function proveWorld(platform: Platform, world: World): Promise<WorldProof[]> {
  const proving = proofs.get(world) ?? prove(platform, world);
  proofs.set(world, proving);
  proving.catch(() => proofs.delete(world));
  return proving;
}

/** The proofs that hold with everything where it is now, which today's maps must bear out. */
export const presentProofs = async (platform: Platform, world: World): Promise<WorldProof[]> =>
  (await proveWorld(platform, world)).filter(({ at: [, phase] }) => phase === 0);

/** One violation for each quest that is not proved. */
export async function unprovedIn(platform: Platform, world: World): Promise<Violation[]> {
  return (await proveWorld(platform, world))
    .filter(({ verdict }) => verdict !== 'solvable')
    .map(({ questKey, faults }) => {
      const reasons = faults.map(({ message }) => message).join(' ');
      return violation(CODES.unfinishable, questKey, `${namer(world)(questKey)} cannot be finished. ${reasons}`);
    });
}

/** Most proposals are words or moods, which no plan depends on. */
function touchesBoard(world: World, { put = [], remove = [] }: Proposal): boolean {
  if (remove.length === 0 && put.every(({ type }) => type === 'line')) return false;
  const boardText = (entities: readonly Entity[]): string =>
    JSON.stringify([scenarioOf(worldOf([world.story, ...entities])), entities.flatMap(plotTermsOf)]);
  const replaced = [...put.map(identityOf), ...remove].flatMap((identity) => findEntity(world, identity) ?? []);
  return boardText(replaced) !== boardText(put);
}

interface Mediating {
  readonly seasonId: string;
  /** A person may mean a soft lock, and accept it. A week has nobody to ask. */
  readonly mode: 'week' | 'edit';
}

/** The first proposal that would leave a quest unfinishable or strand a player, once those before it are applied. */
async function firstUnplayable(
  platform: Platform,
  { seasonId, mode }: Mediating,
  start: World,
  proposals: readonly Proposal[],
): Promise<{ index: number; violations: Violation[] } | null> {
  const changes: BranchChange[] = [];
  const indices: number[] = [];
  let world = start;
  for (const [index, proposal] of proposals.entries()) {
    await giveWay();
    if (!touchesBoard(world, proposal)) continue;
    const changed = apply(world, proposal);
    changes.push(branchChange(world, changed));
    world = changed;
    indices.push(index);
  }
  if (indices.length === 0) return null;
  const live = (await platform.db.season.count({ where: { id: seasonId, status: 'LIVE' } })) > 0;
  const inPlay = live ? toldOf(start).quests.map(identityOf) : [];
  const found = await askPlanner(platform, 'firstBreach', changes, inPlay, mode === 'week');
  const violations = found?.breaches.map(({ kind, questKey, message }) => violation(CODES[kind], questKey, message));
  return found && violations ? { index: indices[found.step] as number, violations } : null;
}

/** Mediates what the rules let through. A refusal can change the fate of later proposals, so the rules then run again. */
export async function admitPlayable(
  platform: Platform,
  mediating: Mediating,
  world: World,
  proposals: readonly Proposal[],
  byRules: (proposals: readonly Proposal[]) => Promise<Admission>,
): Promise<Admission> {
  const barred = new Map<number, Violation[]>();
  for (;;) {
    const admission = await byRules(proposals.map((proposal, index) => (barred.has(index) ? {} : proposal)));
    const violations = admission.violations.map((found, index) => barred.get(index) ?? found);
    const accepted = proposals.map((proposal, index) => (violations[index]?.length === 0 ? proposal : {}));
    const refused = await firstUnplayable(platform, mediating, world, accepted);
    if (!refused) return { ...admission, violations };
    barred.set(refused.index, refused.violations);
  }
}

/** Stops a draft that has a quest which is not proved. */
export async function refuseUnproved(platform: Platform, draft: World): Promise<void> {
  const [first, ...more] = await unprovedIn(platform, draft);
  if (!first) return;
  const others = more.length > 0 ? ` (${more.length} more quests are not proved.)` : '';
  const fix = 'Edit it, or complete the draft, which lays it out again.';
  throw new Failure('QUEST_UNPROVED', `${first.message}${others} ${fix}`, { remedy: { action: 'COMPLETE_DRAFT' } });
}
