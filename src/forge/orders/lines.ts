import { chaptersOf } from '../../story/chapters.ts';
import { lineId, matterOf } from '../../story/dialogue.ts';
import type { Line } from '../../world/entities.ts';
import { linesOf } from '../../world/residents.ts';
import { find, findEntity, get, type World } from '../../world/world.ts';
import type { Topic } from '../../writer/passes.ts';
import type { Order } from '../commission.ts';
import { personOf, placeOf, sheetOf, threadOf, tieOf } from '../subjects.ts';
import { queryFor } from './people.ts';
import { stepsOf } from './quests.ts';

/** The newest thing that everyone has heard: a fresh reveal, or what the latest chapter established. */
function newsOf(world: World): string | undefined {
  const { week, revelations } = world.story;
  const fresh = revelations.findLast((revelation) => week - revelation.week <= 2);
  return fresh?.text ?? chaptersOf(world).findLast((chapter) => chapter.opensInWeek <= week)?.truth;
}

function topicOf(world: World, line: Line): Topic {
  const about = findEntity(world, line.questKey ?? line.aboutId ?? '');
  switch (about?.type) {
    case 'quest': {
      const prize = find(world, 'item', about.objectives.find(({ itemId }) => itemId)?.itemId)?.name ?? null;
      return { about: 'quest', title: about.title, journal: about.journal, steps: stepsOf(world, about), prize };
    }
    case 'relationship':
      return { about: 'tie', tie: tieOf(world, about) };
    case 'npc':
      return { about: 'person', person: personOf(world, about.id), goal: about.goal, untrue: line.untrue };
    case 'subplot': {
      const people = about.npcIds.map((id) => personOf(world, id));
      return { about: 'subplot', subplot: threadOf(about), people, place: placeOf(world, about.locationId) };
    }
    default: {
      const matter = matterOf(line);
      if (matter !== 'news') return { about: matter };
      const news = newsOf(world);
      return news ? { about: 'news', news } : { about: 'theme' };
    }
  }
}

/** `replaces` leaves the world only if the new line enters it. */
export function lineOrder(world: World, line: Line, replaces?: Line): Order<'line'> {
  return {
    pass: 'line',
    identity: line.key,
    query: queryFor(get(world, 'npc', line.npcId)),
    subject: (now) => ({
      speaker: sheetOf(now, line.npcId),
      kind: line.kind,
      trigger: line.trigger,
      topic: topicOf(now, line),
      recent: linesOf(now, line.npcId).flatMap(({ questKey, text }) =>
        questKey === null && text !== '' ? [text] : [],
      ),
    }),
    propose: ({ text }, provenance) => ({
      put: [{ ...line, id: lineId(text), text, provenance }],
      remove: replaces ? [replaces.key] : [],
    }),
  };
}
