import type { Encounter } from '../../../domain/conversations/encounters.ts';
import { partiesTo } from '../../../domain/conversations/encounters.ts';
import type { Scene } from '../../../domain/conversations/graph.ts';
import type { Cue } from '../../../domain/conversations/layouts.ts';
import { CUES, layOutScenes } from '../../../domain/conversations/layouts.ts';
import { remarksOf, repliesIn } from '../../../domain/conversations/script.ts';
import type { Quest, Remark } from '../../../domain/entities/entity.ts';
import { identityOf } from '../../../domain/entities/entity.ts';
import { QUOTE } from '../../../domain/entities/remark.ts';
import { canAllWin } from '../../../domain/plot/branches.ts';
import { decisionWith } from '../../../domain/plot/decisions.ts';
import { dueWeekOf } from '../../../domain/plot/due-week.ts';
import { REWRITTEN } from '../../../domain/plot/grounds.ts';
import { optionText } from '../../../domain/plot/wording.ts';
import { partDirection } from '../../../domain/recording/direction.ts';
import { isLocked } from '../../../domain/story/field-locks.ts';
import { plotOfQuest } from '../../../domain/story/quest-plots.ts';
import { groupBy } from '../../../domain/world/groups.ts';
import { remarksIn } from '../../../domain/world/residents.ts';
import { isOnBranch } from '../../../domain/world/visible.ts';
import type { World } from '../../../domain/world/world.ts';
import { find, get } from '../../../domain/world/world.ts';
import type { WritingTask } from '../run-tasks.ts';
import { personOf, speakerSheetOf } from '../subjects.ts';
import type { Business, Errand } from '../writers/conversation-pass.ts';
import type { WritingRun } from '../writing-run.ts';
import { queryFor } from './people.ts';
import { questStoryOf } from './quest-story.ts';
import { prizeOf, stepsOf } from './quests.ts';

function errandOf(world: World, quest: Quest): Errand {
  const { title, journal, reward } = quest;
  return { title, journal, reward, steps: stepsOf(world, quest), prize: prizeOf(world, quest) };
}

const textsOfBeats = (world: World, ids: readonly string[] = []): string[] =>
  ids.flatMap((id) => find(world, 'beat', id)?.text ?? []);

/** Taken from the whole world, since players may not yet have been told the quest or the outcome that it is about. */
function businessOf(world: World, { conversation, remarks }: Scene): Business {
  const { kind, npcId, questKey, aboutId, dependsOn } = conversation;
  const beats = textsOfBeats(world, remarks[0]?.beatIds);
  switch (kind) {
    case 'offer':
    case 'turnIn': {
      const quest = get(world, 'quest', questKey);
      const { summary: story } = questStoryOf(world, plotOfQuest(world, quest) ?? quest, quest);
      const learnt =
        kind === 'turnIn' ? quest.objectives.flatMap(({ factId }) => find(world, 'fact', factId) ?? []) : [];
      return { kind, errand: errandOf(world, quest), story, clues: learnt.map(({ text }) => text) };
    }
    case 'inform':
      return { kind, errand: errandOf(world, get(world, 'quest', questKey)), fact: get(world, 'fact', aboutId).text };
    case 'decision': {
      const { question, chapterId } = get(world, 'decision', aboutId);
      const [quest] = repliesIn(conversation)
        .flatMap(({ requires }) => requires)
        .flatMap((requirement) => find(world, 'quest', requirement.questKey) ?? []);
      const story = get(world, 'chapter', chapterId).summary;
      return { kind, story, question, errand: quest ? errandOf(world, quest) : null };
    }
    case 'aftermath': {
      const [chosenId, winnerId] = [aboutId ?? '', dependsOn[0] ?? ''];
      return {
        kind,
        question: decisionWith(world, chosenId)?.question ?? '',
        chosen: optionText(world, chosenId) ?? '',
        winner: optionText(world, winnerId) ?? '',
        outcome: beats[0] ?? null,
      };
    }
    case 'news': {
      const others = get(world, 'beat', aboutId).npcIds.filter((id) => id !== npcId);
      const [earlier = null] = textsOfBeats(world, remarks.find(({ cue }) => cue === 'remind')?.beatIds);
      return { kind, beats, others: others.map((id) => personOf(world, id)), earlier };
    }
    case 'scene':
      return { kind };
  }
}

const isCue = (cue: string | null): cue is Cue => CUES.some((known) => known === cue);

/** `open` are the keys of the remarks to write. The others stay as they are. */
function conversationTask(world: World, scene: Scene, open: ReadonlySet<string>): WritingTask<'conversation'> {
  const { conversation, remarks } = scene;
  const business = businessOf(world, scene);
  const decision = find(world, 'decision', conversation.aboutId);
  const speakerIds = [
    ...(decision ? partiesTo(world, decision) : []),
    ...remarks.flatMap(({ speakerId }) => speakerId ?? []),
  ];
  const others = [...new Set(speakerIds)].filter((id) => id !== conversation.npcId);
  const casting = decision !== undefined && others.length > 0 && remarks.every(({ key }) => open.has(key));
  const names = remarks.map(({ cue }, at) => {
    const alike = remarks.filter((other) => other.cue === cue);
    return cue && alike.length === 1 ? cue : `${cue ?? 'remark'}${alike.indexOf(remarks[at] as Remark) + 1}`;
  });
  const [quest, beat] = [find(world, 'quest', conversation.questKey), find(world, 'beat', conversation.aboutId)];
  return {
    pass: 'conversation',
    identity: conversation.key,
    parts: [...open],
    week: dueWeekOf(world, conversation),
    query: quest?.journal ?? decision?.question ?? beat?.text ?? queryFor(get(world, 'npc', conversation.npcId)),
    ...(business.kind === 'aftermath' && { settled: business.question }),
    subject: (now) => ({
      business,
      casting,
      people: [speakerSheetOf(now, conversation.npcId), ...others.map((id) => speakerSheetOf(now, id))],
      parts: remarks.map(({ key, cue, speakerId, optionId, text, dependsOn }, at) => ({
        name: names[at] ?? '',
        cue: isCue(cue) ? cue : null,
        speaker: speakerId && get(now, 'npc', speakerId).name,
        option: optionId && (optionText(world, optionId) ?? null),
        text,
        conditional: !isOnBranch(world, { dependsOn }),
        open: open.has(key),
      })),
    }),
    propose({ texts, speakers }, provenance) {
      function speakerOf({ speakerId, optionId }: Remark): string | null {
        const plea = remarks.findIndex((other) => other.cue === 'plea' && other.optionId === optionId);
        const named = casting && speakerId && speakers[names[plea] ?? ''];
        return speakerIds.find((id) => get(world, 'npc', id).name === named) ?? speakerId;
      }
      const written = remarks.map((remark, at) => {
        if (!open.has(remark.key)) return remark;
        const { text, direction } = partDirection(texts[names[at] ?? ''] ?? '');
        const words = { text, direction: remark.direction ?? (remark.speakerId && direction) };
        return { ...remark, speakerId: speakerOf(remark), ...words, ...REWRITTEN, provenance };
      });
      const left = remarksIn(world, conversation.key).filter(({ key }) => !remarks.some((one) => one.key === key));
      return { put: [conversation, ...written], remove: left.map(identityOf) };
    },
  };
}

/** Writes a conversation for each encounter. What a person wrote or locked in an earlier one for it is kept. */
export function newConversationTasks(run: WritingRun, world: World, encounters: readonly Encounter[]): WritingTask[] {
  if (!run.profile.conversations) return [];
  return layOutScenes(world, encounters).map(({ conversation, remarks: blanks }) => {
    const remarks = blanks.map((blank) => {
      const had = find(world, 'remark', blank.key);
      const isPersons = had && (had.provenance.writer === 'person' || isLocked(run.fieldLocks, had.key, 'text'));
      return isPersons ? had : blank;
    });
    const open = remarks.filter(({ text }) => text === '').map(identityOf);
    return conversationTask(world, { conversation, remarks }, new Set(open));
  });
}

/** Writes these remarks again, a scene at a time, but for those that are locked. */
export function remarkTasks(run: WritingRun, world: World, remarks: readonly Remark[]): WritingTask[] {
  const free = remarks.filter(
    ({ key, cue, dependsOn }) => cue !== QUOTE && !isLocked(run.fieldLocks, key, 'text') && canAllWin(world, dependsOn),
  );
  return [...groupBy(free, ({ conversationKey }) => conversationKey)].map(([key, open]) => {
    const conversation = get(world, 'conversation', key);
    const scene = { conversation, remarks: remarksOf(world, conversation) };
    return conversationTask(world, scene, new Set(open.map(identityOf)));
  });
}
