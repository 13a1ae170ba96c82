import type { Platform } from '../../platform/platform.ts';

/** Deletes all that is stored under a player's id, and says how many events that was. Weeks keep only sums over players. */
export async function erasePlayer({ db }: Platform, playerId: string): Promise<number> {
  return (await db.playerEvent.deleteMany({ where: { playerId } })).count;
}
