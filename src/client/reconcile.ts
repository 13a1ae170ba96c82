import { foesIn } from '../domain/format/foes.ts';
import type { ContentPackage } from './content-package.ts';
import { requireSave } from './play/arguments.ts';
import { endIfOvertaken } from './play/conversations.ts';
import { advanceQuests } from './play/objectives.ts';
import type { PlayerProgress } from './progress.ts';

/** What needs the game's attention. The lists hold the keys of the save's unfinished quests, sorted. */
export interface Reconciliation {
  /** No longer offered, but this player can still finish them. */
  closing: string[];
  /** Over: take them out of the journal. */
  retired: string[];
  /** Not in this package because it is older than the save, as a fallback can be. Keep them for later. */
  unknown: string[];
  /** They now ask no more than the player has done, and have just become `ready`. */
  ready: string[];
  /** Whether the conversation that was under way has been ended. */
  interrupted: boolean;
}

function keeping<Value>(record: Record<string, Value>, stays: (id: string) => unknown): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => stays(id)));
}

/** Most lines and props last a few weeks, so a save that kept them for ever would only grow. */
function forgetWhatHasGone(content: ContentPackage, player: PlayerProgress): void {
  const lineIds = new Set(content.lines.map(({ id }) => id));
  player.heard = keeping(player.heard, (id) => lineIds.has(id));
  player.choices &&= keeping(player.choices, content.decision);
  player.talked &&= keeping(player.talked, content.conversation);
  player.inventory &&= player.inventory.filter(content.item);
  player.obtained &&= player.obtained.filter(content.item);
  player.unlocked &&= player.unlocked.filter(content.lock);
  const foes = foesIn(content.quests);
  player.defeated &&= player.defeated.filter((id) => foes.has(id));
  player.toldBy &&= keeping(player.toldBy, content.fact);
  player.credits &&= keeping(player.credits, (key) => (content.quest(key)?.state ?? 'retired') !== 'retired');
}

/**
 * Call it after loading a save and after applying an update. The save notes the version, and forgets what has left the
 * world. A quest that now asks no more than the player has done becomes `ready`, and a conversation that cannot
 * go on ends.
 */
export function reconcile(content: ContentPackage, player: PlayerProgress): Reconciliation {
  requireSave(player);
  const { worldId, version } = content.manifest;
  const olderThanSave = version < player.version && (worldId === player.worldId || version === 0);
  if (!olderThanSave) {
    Object.assign(player, { worldId, version });
    forgetWhatHasGone(content, player);
  }
  const ready = olderThanSave ? [] : advanceQuests(content, player, player.locationId).sort();
  const interrupted = endIfOvertaken(content, player);

  const result: Reconciliation = { closing: [], retired: [], unknown: [], ready, interrupted };
  for (const key of Object.keys(player.quests).sort()) {
    if (player.quests[key] === 'done') continue;
    const state = content.quest(key)?.state ?? (olderThanSave ? 'unknown' : 'retired');
    if (state !== 'open') result[state]?.push(key);
  }
  return result;
}
