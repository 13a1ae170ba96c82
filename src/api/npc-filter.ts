import type { Npc } from '../domain/entities/entity.ts';
import { factionsOf, isFactionCalled } from '../domain/world/factions.ts';
import type { World } from '../domain/world/world.ts';
import { Failure } from '../platform/failure.ts';
import { batched } from './batch.ts';
import type { Context } from './context.ts';
import { can } from './permissions.ts';

export const FACTION_ARGUMENT = 'By name or id. A faction that has never existed is NOT_FOUND.';

export interface NpcAsk {
  readonly npc?: string | null;
  readonly faction?: string | null;
}

type Known = Pick<Npc, 'id' | 'name' | 'faction'>;

/** Each name and faction that an NPC has had. A held week may tell a secret, so a role without them has only packages. */
const everKnown = batched(async ({ app, caller }, asks: readonly NpcAsk[]) => {
  const known = await app.db.$queryRaw<Known[]>`
    SELECT DISTINCT identity AS id, data->>'name' AS name, data->>'faction' AS faction FROM "EntityVersion"
    WHERE data->>'type' = 'npc' AND (${can(caller, 'secrets')} OR id IN (
      SELECT unnest(s."versionIds") FROM "Package" p JOIN "Snapshot" s ON s.id = p."snapshotId"))`;
  return asks.map(() => known);
});

function unknownFaction(called: string, worlds: readonly World[]): Failure {
  const names = [...new Set(worlds.flatMap(factionsOf).map(({ name }) => name))];
  const fix = names.length > 0 ? `choose among ${names.join(', ')}` : 'nobody here has a faction';
  return new Failure('NOT_FOUND', `Nobody is known to serve ${called}: ${fix}.`);
}

/**
 * Tells whether an NPC is the one, and of the faction, that is asked for. A misspelt name is refused. One that only
 * another world has matches nobody, so that the same filter can run over every week.
 */
export async function npcFilter(
  context: Context,
  worlds: readonly World[],
  { npc, faction }: NpcAsk,
): Promise<(one: Known) => boolean> {
  const isThem = ({ id, name }: Known): boolean =>
    !npc || id === npc || name.toLowerCase() === npc.trim().toLowerCase();
  const serves = (one: Known): boolean => !faction || isFactionCalled(one.faction, faction);
  const exists = async (test: (one: Known) => boolean): Promise<boolean> =>
    worlds.some(({ npcs }) => npcs.some(test)) || (await everKnown(context, { npc, faction })).some(test);
  if (npc && !(await exists(isThem)))
    throw new Failure('NOT_FOUND', `No NPC is called ${npc}: list the NPCs to find the name or id.`);
  if (faction && !(await exists(serves))) throw unknownFaction(faction, worlds);
  return (one) => isThem(one) && serves(one);
}
