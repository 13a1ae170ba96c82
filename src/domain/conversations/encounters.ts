import { deriveId } from '../../algorithms/random/digest.ts';
import type { ConversationKind, OptionEffect } from '../entities/conversation.ts';
import type { Beat, Conversation, Decision, Quest } from '../entities/entity.ts';
import { identityOf } from '../entities/entity.ts';
import { tornBy } from '../plot/branches.ts';
import { decisionWith, outcomeOf, settlingWeekOf } from '../plot/decisions.ts';
import { comingBeats, isMainPlot, knowsOf, leavingIn, pastBeats, peopleOf } from '../plot/timeline.ts';
import { groupBy } from '../world/groups.ts';
import { propsOf } from '../world/reach.ts';
import { castOf } from '../world/residents.ts';
import type { World } from '../world/world.ts';
import { find, get, perWorld } from '../world/world.ts';
import { remarksOf } from './script.ts';

/** A reason for a conversation, which says who has it and what it is about. */
export type Encounter = Pick<Conversation, 'key' | 'npcId' | 'questKey' | 'dependsOn'> & {
  readonly kind: Exclude<ConversationKind, 'scene'>;
  readonly aboutId: string;
};

/** Someone whom the outline may have taken out of the story by a week is given nothing to say in it. */
function presentIn(world: World, week: number): (npcId: string) => boolean {
  const leaving = comingBeats(world).flatMap((beat) => (beat.week <= week ? leavingIn(beat) : []));
  return (npcId) => find(world, 'npc', npcId)?.leftInWeek === null && !leaving.includes(npcId);
}

function ofQuest(world: World, quest: Quest): Encounter[] {
  const { key: questKey, state, giverId, objectives } = quest;
  if (state === 'retired' || giverId === null) return [];
  const kinds = state === 'open' ? (['offer', 'turnIn'] as const) : (['turnIn'] as const);
  const informers = propsOf(world, [quest]).flatMap((fact) => {
    if (fact.type !== 'fact') return [];
    const asked = objectives.flatMap(({ factId, npcId }) => (factId === fact.id && npcId ? [npcId] : []));
    return [...new Set([...asked, ...fact.knownBy])].map((npcId) => ({ npcId, aboutId: fact.id }));
  });
  return [
    ...kinds.map((kind) => ({
      key: deriveId('conversation', kind, questKey),
      kind,
      npcId: giverId,
      aboutId: questKey,
    })),
    ...informers.map((informer) => ({
      key: deriveId('conversation', questKey, informer.aboutId, informer.npcId),
      kind: 'inform' as const,
      ...informer,
    })),
  ]
    .filter(({ npcId }) => find(world, 'npc', npcId)?.leftInWeek === null)
    .map((encounter) => ({ ...encounter, questKey, dependsOn: [] }));
}

/** Who can argue a decision: its chapter's lead and opponent first. Failing all the chapter's people, anyone. */
export function partiesTo(world: World, { chapterId }: Decision): string[] {
  const chapter = find(world, 'chapter', chapterId);
  if (!chapter) return [];
  const told = world.beats.filter(
    (beat) => beat.kind === 'chapter' && beat.chapterId === chapterId && !beat.private && beat.dependsOn.length === 0,
  );
  const present = presentIn(world, chapter.opensInWeek);
  const own = [...new Set([...chapter.npcIds, ...told.flatMap(({ npcIds }) => npcIds)])].filter(present);
  return own.length > 0 ? own.slice(0, 4) : castOf(world).map(identityOf).filter(present).slice(0, 1);
}

const decisionKey = ({ id }: Decision): string => deriveId('conversation', 'decision', id);

function ofDecision(world: World, decision: Decision): Encounter[] {
  const [npcId] = decision.state === 'open' ? partiesTo(world, decision) : [];
  if (!npcId) return [];
  return [{ key: decisionKey(decision), kind: 'decision', npcId, questKey: null, aboutId: decision.id, dependsOn: [] }];
}

/** Who made the case for an option, while its decision's conversation is still in the world. */
export function championOf(world: World, optionId: string): string | undefined {
  const decision = decisionWith(world, optionId);
  const put = decision && find(world, 'conversation', decisionKey(decision));
  const plea = put && remarksOf(world, put).find((remark) => remark.cue === 'plea' && remark.optionId === optionId);
  return plea?.speakerId ?? undefined;
}

/** One for each thing that a player may have chosen, and each way that the vote may go. */
function aftermathsOf(world: World, decision: Decision): Encounter[] {
  const present = presentIn(world, settlingWeekOf(world, decision));
  const parties = partiesTo(world, decision);
  const winners = decision.options.filter(({ id }) => (decision.winnerId ?? id) === id);
  return winners.flatMap((winner) =>
    decision.options.flatMap((chosen): Encounter[] => {
      if (decision.state === 'open' && tornBy(world, [winner.id, ...chosen.dependsOn])) return [];
      const key = deriveId('conversation', 'aftermath', winner.id, chosen.id);
      const speakers = [
        championOf(world, chosen.id) ?? find(world, 'conversation', key)?.npcId ?? [],
        outcomeOf(world, winner.id)?.npcIds ?? [],
        parties,
      ];
      const npcId = speakers.flat().find(present);
      return npcId
        ? [{ key, kind: 'aftermath', npcId, questKey: null, aboutId: chosen.id, dependsOn: [winner.id] }]
        : [];
    }),
  );
}

/** People speak of the latest decision until the next is settled. */
function rememberedDecisions(world: World): Decision[] {
  const settled = world.decisions.filter(({ state }) => state === 'settled');
  const latest = Math.max(...settled.map((decision) => settlingWeekOf(world, decision)));
  return world.decisions.filter((decision) => decision.state === 'open' || settlingWeekOf(world, decision) === latest);
}

/** The beats of one week that someone can speak of before any vote on the way there is counted. */
export function newsFor(world: World, npcId: string, week: number): Beat[] {
  return tellable(world).filter((beat) => beat.week === week && peopleOf(beat).includes(npcId) && knowsOf(beat, npcId));
}

const tellable = (world: World): Beat[] => [
  ...pastBeats(world),
  ...comingBeats(world).filter((beat) => beat.kind === 'chapter' && !beat.private && beat.dependsOn.length === 0),
];

/** Each person's latest news. Last week's lasts unless the main plot has moved on since. */
function ofNews(world: World): Encounter[] {
  const { week: now } = world.story;
  const beats = tellable(world);
  const since = beats.some((beat) => beat.week === now && isMainPlot(beat)) ? now : now - 1;
  const existing = groupBy(world.conversations, ({ kind, npcId }) => (kind === 'news' ? npcId : []));
  const encounters = new Map<string, Encounter>();
  for (const week of [...new Set(beats.map((beat) => beat.week))].sort((a, b) => a - b)) {
    if (week < since) continue;
    const present = presentIn(world, week);
    for (const [npcId, theirs] of groupBy(beats, (beat) => (beat.week === week ? peopleOf(beat) : []))) {
      if (!present(npcId)) continue;
      const own = theirs.filter((beat) => knowsOf(beat, npcId)).map(identityOf);
      const had = existing.get(npcId)?.find((one) => own.includes(one.aboutId ?? ''));
      const aboutId = had?.aboutId ?? (week >= now ? own[0] : undefined);
      if (!aboutId) continue;
      const key = had?.key ?? deriveId('conversation', 'news', npcId, aboutId);
      const encounter = { key, kind: 'news', npcId, questKey: null, aboutId, dependsOn: [] } satisfies Encounter;
      encounters.set(`${npcId} ${Math.max(week, now)}`, encounter);
    }
  }
  return [...encounters.values()];
}

/** Every conversation that the world should have, for this week or a coming one. */
export const encountersIn = perWorld((world): readonly Encounter[] => [
  ...world.quests.flatMap((quest) => ofQuest(world, quest)),
  ...world.decisions.flatMap((decision) => ofDecision(world, decision)),
  ...rememberedDecisions(world).flatMap((decision) => aftermathsOf(world, decision)),
  ...ofNews(world),
]);

/** What the player must be able to do in it, without which the story could not be played. */
export function effectsNeeded(world: World, { kind, aboutId }: Encounter): OptionEffect[] {
  if (kind === 'aftermath' || kind === 'news') return [];
  if (kind !== 'decision')
    return [{ type: kind === 'offer' ? 'accept' : kind === 'inform' ? 'learn' : kind, targetId: aboutId }];
  return get(world, 'decision', aboutId).options.map(({ id }) => ({ type: 'choose', targetId: id }));
}
