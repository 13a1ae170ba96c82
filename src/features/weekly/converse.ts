import { hasArisen, unmetEncounters, withoutSpentConversations } from '../../domain/conversations/settle.ts';
import { grounded } from '../../domain/plot/grounds.ts';
import { replaceableIn, withoutStaleConversations } from '../../domain/story/stale-texts.ts';
import type { World } from '../../domain/world/world.ts';
import { inTurn } from '../../platform/turns.ts';
import type { Collect } from '../writing/run-tasks.ts';
import { startTasks } from '../writing/run-tasks.ts';
import { newConversationTasks, remarkTasks } from '../writing/tasks/conversations.ts';
import type { WritingRun } from '../writing/writing-run.ts';

/**
 * Sets the writer to the conversations that the week has made stale or called for, and gives the way to collect them.
 * One that is refused is left out, and tried again in the next week if there is still cause.
 */
export async function startConversations(run: WritingRun, start: World): Promise<Collect> {
  const settled = await inTurn(() => withoutSpentConversations(start));
  const lacking = await inTurn(() => unmetEncounters(settled).filter((encounter) => hasArisen(settled, encounter)));
  const stale = (await inTurn(() => replaceableIn(settled, run.fieldLocks, 'remark')))
    .filter((entity) => entity.type === 'remark')
    .filter(({ conversationKey }) => !lacking.some(({ key }) => key === conversationKey));
  // Laid out in the world that still has last week's news, which this week's recalls.
  const tasks = await inTurn(() => [...newConversationTasks(run, start, lacking), ...remarkTasks(run, settled, stale)]);
  const collect = startTasks(run, settled, tasks);
  return async (now) => {
    const written = await collect(await inTurn(() => withoutSpentConversations(now)));
    const rested = await inTurn(() => grounded(written));
    const unspent = await inTurn(() => withoutSpentConversations(rested));
    return inTurn(() => withoutStaleConversations(unspent, run.fieldLocks));
  };
}
