import { newsOf } from '../../domain/story/overtaken.ts';
import { withConfirmationsOf } from '../../domain/story/stale-texts.ts';
import { overlap, type Part } from '../../domain/story/transplant.ts';
import { apply, type World } from '../../domain/world/world.ts';
import type { Proposal, Transaction, Week } from '../../platform/database/database.ts';
import { loadLatestPackage } from '../publishing/version.ts';
import { findProposals, forRelease, IN_PLACE, passedBy } from '../snapshots/proposals.ts';
import type { Intent } from '../snapshots/proposed-edit.ts';
import { supersede, writeIntent } from '../snapshots/proposed-edit.ts';
import type { Season } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { admitted } from './admit-edit.ts';
import { commitEdit, type Edited } from './commit-edit.ts';
import type { Edit } from './edit.ts';

export interface Passing {
  readonly season: Season;
  readonly week: Week | null;
  readonly inHeldWeek?: boolean;
  /** The head and the held week have the edit already. */
  readonly inPlace?: boolean;
  /** Players get this edit alone, at once. */
  readonly send?: 'HOTFIX' | 'EDITS' | undefined;
}

/** A proposal's columns as they are at its passing. */
type Passed = Awaited<ReturnType<typeof passedBy>> & {
  readonly beforeId: string;
  readonly afterId: string;
  readonly heldBeforeId: string | null;
  readonly content: object;
};

interface Recording {
  /** Default: what the edit sets here. */
  readonly intent?: Intent;
  record(tx: Transaction, passed: Passed): Promise<Proposal>;
}

/** The next week has news of its own, which a correction of this week's must not replace. */
function withOwnNews(held: World, edited: World, parts: readonly Part[]): World {
  if (!overlap(parts, [newsOf(held)])) return edited;
  const { transitionNarrative, restsOn, confirmed, provenance } = held.story;
  return apply(edited, { put: [{ ...edited.story, transitionNarrative, restsOn, confirmed, provenance }] });
}

/** Makes a passed edit in the live season. A held week gets it too, so that releasing the week cannot undo it. */
export async function commitPassed(
  services: WritingServices,
  { season, week, inHeldWeek, inPlace, send }: Passing,
  edit: Edit,
  by: string,
  recording: Recording,
): Promise<Edited> {
  const { db } = services;
  const edited = async (snapshotId: string, skip = false) => {
    const world = await loadWorld(db, snapshotId);
    return skip ? { world, parts: [] } : admitted(services, season, world, edit, by);
  };
  const beforeId = (inHeldWeek ? week?.snapshotId : season.headId) ?? '';
  const { world, parts } = await edited(beforeId, inPlace);
  const alsoHeld = async ({ snapshotId }: Week): Promise<World> =>
    withOwnNews(await loadWorld(db, snapshotId), (await edited(snapshotId, inPlace)).world, parts);
  const copies = inHeldWeek ? { held: world } : { head: world, held: week ? await alsoHeld(week) : undefined };
  const after = send && (await loadLatestPackage(db));
  const sent = after && (after.snapshotId === beforeId ? { world, parts } : await edited(after.snapshotId));
  const intent = recording.intent ?? { parts: sent?.parts ?? parts, removal: edit.removal };
  if (!send && intent.parts.length === 0 && !recording.intent) {
    return { seasonId: season.id, snapshotId: beforeId, released: null };
  }

  let proposalId: string | undefined;
  const also = async (tx: Transaction, afterId: string): Promise<void> => {
    const stored = { beforeId, afterId, heldBeforeId: week?.snapshotId ?? null, content: writeIntent(intent) };
    const { id, position } = await recording.record(tx, { ...(await passedBy(services, tx, by)), ...stored });
    proposalId = id;
    if (!after) return;
    await tx.proposal.update({ where: { id }, data: { status: 'SENT' } });
    const earlier = { kind: 'EDIT', id: { not: id }, position: { lte: position } } as const;
    await supersede(services, tx, await findProposals(tx, IN_PLACE, forRelease(season.id, true), earlier), intent);
  };
  const shipped = sent && withConfirmationsOf(world, sent.world);
  const release = send && after && shipped && { world: shipped, after, onlyIfNew: true, kind: send, alone: true };
  return { ...(await commitEdit(services, { season, week, ...copies, release, also }, by)), proposalId };
}
