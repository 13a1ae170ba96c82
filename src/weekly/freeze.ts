import { type Desk, openDesk, type Studio } from '../forge/desk.ts';
import { mend } from '../forge/rewriting.ts';
import { loadCanon } from '../gate/canon-store.ts';
import type { JobContext } from '../platform/jobs/jobs.ts';
import { freezeEvents, usageIn } from '../players/usage.ts';
import type { LiveSeason } from '../seasons/season.ts';
import { loadWorld } from '../seasons/snapshots.ts';
import { seeOffDeparting } from '../story/handover.ts';
import { retireQuests } from '../story/quest-life.ts';
import { revealsDue, type Unveiling, unveil } from '../story/secrets.ts';
import { identityOf } from '../world/entities.ts';
import { apply, type World } from '../world/world.ts';

/** All that a week is made from. Later edits and events belong to the next week. */
export interface Frozen {
  readonly season: LiveSeason;
  readonly desk: Desk;
  /** Last week's world with the calendar turned: secrets told, quests retired, and whatever new canon refuses mended. */
  readonly world: World;
  readonly usage: ReadonlyMap<string, number>;
  readonly unveiled: Unveiling;
  /** The version of the stored canon, which does not count this week's reveals yet. */
  readonly canonVersion: number;
}

export async function freeze(studio: Studio, season: LiveSeason, job: JobContext): Promise<Frozen> {
  const { db } = studio;
  const last = await loadWorld(db, season.headId);
  const week = last.story.week + 1;
  const standing = await loadCanon(db);
  const told = revealsDue(standing, season.brief.reveals, week);
  const canon =
    told.length > 0
      ? await loadCanon(
          db,
          told.map(({ key }) => key),
        )
      : standing;
  const run = { season, job, canon, week, occasion: `week ${week}` };
  const desk = await openDesk(studio, { ...run, mode: 'week' });

  const revelations = [
    ...last.story.revelations,
    ...told.map(({ key, statement }) => ({ truthKey: key, text: statement, week })),
  ];
  let world = apply(last, { put: [{ ...last.story, week, revelations }] });
  world = apply(world, retireQuests(world), seeOffDeparting(world));
  const refused = await desk.gate.audit(world);
  if (refused.length > 0) {
    // Canon outranks mutation levels, so mending answers to a gate that does not apply them.
    const mending = await openDesk(studio, { ...run, mode: 'forge', occasion: `mending week ${week}` });
    world = await mend({ ...mending, ledger: desk.ledger }, world, refused);
  }
  const unveiled = unveil(world, canon);
  world = apply(world, { put: unveiled.npcs.map(({ npc }) => npc) });

  const when = { seasonId: season.id, week };
  await freezeEvents(db, when);
  const usage = await usageIn(db, when, world.npcs.map(identityOf));
  return { season, desk, world, unveiled, usage, canonVersion: standing.version };
}
