import { knowledgeOf } from '../../../domain/director/narrator/knowledge.ts';
import type { Line } from '../../../domain/entities/entity.ts';
import { dueWeekOf } from '../../../domain/plot/due-week.ts';
import { isStale, REWRITTEN } from '../../../domain/plot/grounds.ts';
import { matterOf } from '../../../domain/plot/matter.ts';
import { partDirection } from '../../../domain/recording/direction.ts';
import { chaptersOf } from '../../../domain/story/chapters.ts';
import { beatsSpokenOf, lineId } from '../../../domain/story/dialogue.ts';
import { linesOf } from '../../../domain/world/residents.ts';
import { find, findEntity, get, type World } from '../../../domain/world/world.ts';
import type { WritingTask } from '../run-tasks.ts';
import { hintOf, personOf, placeOf, speakerSheetOf, threadOf, tieOf } from '../subjects.ts';
import type { Person, Topic } from '../writers/passes.ts';
import { queryFor } from './people.ts';
import { prizeOf, stepsOf } from './quests.ts';

/** The newest thing that everyone has heard: a fresh reveal, or what the latest chapter established. */
function newsOf(world: World): string | undefined {
  const { week, revelations } = world.story;
  const fresh = revelations.findLast((revelation) => week - revelation.week <= 2);
  return fresh?.text ?? chaptersOf(world).findLast((chapter) => chapter.opensInWeek <= week)?.truth;
}

/** What the narrator has planned for a line, where that is more than to pass on what it is about. */
function plannedTopic(world: World, { key, npcId }: Line): Topic | undefined {
  const telling = world.story.narrator?.tellings.find(({ lineKey }) => lineKey === key);
  if (!telling) return undefined;
  const { act, aboutId, hint } = telling;
  if (hint) return { about: 'hint', hint: hintOf(world, hint) };
  const subject = find(world, 'npc', aboutId);
  if (act === 'correct' && subject) {
    const knows = knowledgeOf(world, npcId).some((known) => known.aboutId === aboutId);
    return { about: 'correction', person: personOf(world, aboutId), goal: knows ? subject.goal : null };
  }
  const revealed = world.story.revelations.find(({ truthKey }) => truthKey === aboutId);
  const news = revealed?.text ?? find(world, 'chapter', aboutId)?.truth;
  return news ? { about: 'news', news } : undefined;
}

function sourceOf(world: World, { kind, npcId, aboutId }: Line): Person | null {
  const heard = kind === 'rumour' ? knowledgeOf(world, npcId).find((known) => known.aboutId === aboutId) : undefined;
  return heard?.fromId ? personOf(world, heard.fromId) : null;
}

function topicOf(world: World, line: Line): Topic {
  const about = findEntity(world, line.questKey ?? line.aboutId ?? '');
  switch (about?.type) {
    case 'quest': {
      const { title, journal } = about;
      return { about: 'quest', title, journal, steps: stepsOf(world, about), prize: prizeOf(world, about) };
    }
    case 'beat': {
      const people = about.npcIds.map((id) => personOf(world, id));
      return {
        about: 'beat',
        beat: about.text,
        people,
        place: about.locationId ? placeOf(world, about.locationId) : null,
      };
    }
    case 'relationship':
      return { about: 'tie', tie: tieOf(world, about) };
    case 'npc': {
      if (!line.untrue && isStale(world, about)) return { about: 'mood' };
      const goal = line.untrue ? null : about.goal;
      return { about: 'person', person: personOf(world, about.id), goal, heardFrom: sourceOf(world, line) };
    }
    case 'subplot': {
      const people = about.npcIds.map((id) => personOf(world, id));
      const place = placeOf(world, about.locationId);
      return { about: 'subplot', subplot: threadOf(about), people, place, heardFrom: sourceOf(world, line) };
    }
    default: {
      const matter = matterOf(line);
      if (matter === 'goal' && isStale(world, get(world, 'npc', line.npcId))) return { about: 'mood' };
      if (matter !== 'news') return { about: matter };
      const news = newsOf(world);
      return news ? { about: 'news', news } : { about: 'theme' };
    }
  }
}

/** A topic that names nobody and nothing. */
function smallTalkFor({ questKey }: Line): Topic {
  return questKey
    ? { about: 'quest', title: 'An errand', journal: 'The journal has the details.', steps: [], prize: null }
    : { about: 'mood' };
}

/** `replaces` leaves the world only if the new line enters it. */
export function lineTask(world: World, line: Line, replaces?: Line, topic?: Topic): WritingTask<'line'> {
  const told = topic ?? plannedTopic(world, line);
  // Such a quest is not yet in the world as players will have been told it, and its own lines must still speak of it.
  const onOpenBranch = (shown: World): boolean => line.questKey !== null && !find(shown, 'quest', line.questKey);
  return {
    discreet: () =>
      lineTask(world, { ...line, kind: 'line', aboutId: null, untrue: false }, replaces, smallTalkFor(line)),
    pass: 'line',
    week: dueWeekOf(world, line),

    identity: line.key,
    query: `${queryFor(get(world, 'npc', line.npcId))} ${told?.about === 'news' ? told.news : ''}`.trim(),
    subject: (now) => ({
      speaker: speakerSheetOf(now, line.npcId),
      kind: line.kind,
      trigger: line.trigger,
      topic: topic ?? plannedTopic(now, line) ?? topicOf(onOpenBranch(now) ? world : now, line),
      recent: linesOf(now, line.npcId).flatMap(({ questKey, text }) =>
        questKey === null && text !== '' ? [text] : [],
      ),
    }),
    propose(answer, provenance, now) {
      const { text, direction } = partDirection(answer.text);
      // One that is there may be a person's.
      const words = { id: lineId(text), text, direction: line.direction ?? direction };
      return {
        put: [{ ...line, ...words, beatIds: topic ? [] : beatsSpokenOf(now, line), ...REWRITTEN, provenance }],
        remove: replaces ? [replaces.key] : [],
      };
    },
  };
}
