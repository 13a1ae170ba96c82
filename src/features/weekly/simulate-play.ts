import { randomStream } from '../../algorithms/random/stream.ts';
import { withConversations } from '../../domain/director/simulated-conversations.ts';
import { playWeek, type SimulatedPlayer } from '../../domain/director/simulated-players.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import { LARGEST_BATCH, type PlayerEventInput } from '../players/read-batch.ts';
import { recordPlayerEvents } from '../players/record-events.ts';
import { loadLiveSeason } from '../snapshots/season.ts';
import { loadWorld } from '../snapshots/snapshots.ts';
import type { WritingServices } from '../writing/writing-run.ts';
import { playbookFor } from './read-crowd.ts';

/** Has simulated players play the live season's week, and reports what they did as a game would. */
export async function simulatePlay(services: WritingServices, players: readonly SimulatedPlayer[]): Promise<void> {
  const { headId, stream: seed } = await loadLiveSeason(services.db);
  const world = await loadWorld(services.db, headId);
  const { week } = world.story;
  const [shipped, random] = [visibleIn(world), randomStream(seed, week, 'simulated conversations')];
  const start = services.now().getTime();
  const events = playWeek(players, world, await playbookFor(services, world), { seed, week }).flatMap(
    ({ player, deeds }) => {
      const playerId = `simulated-${players.indexOf(player)}`;
      return withConversations(shipped, player, deeds, random).map(
        (deed, at) =>
          ({
            ...deed,
            id: `${playerId}-${seed}-${week}-${at}`,
            playerId,
            occurredAt: new Date(start + at),
          }) as PlayerEventInput,
      );
    },
  );
  for (let at = 0; at < events.length; at += LARGEST_BATCH)
    await recordPlayerEvents(services, events.slice(at, at + LARGEST_BATCH));
}
