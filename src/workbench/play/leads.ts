import {
  type ContentPackage,
  type Conversation,
  conversationsWith,
  type Deed,
  inWords,
  type ObjectiveStatus,
  objectivesOf,
  type PlayerProgress,
  type Quest,
  questProgress,
  questsUnderWay,
  refusalOf,
} from '../../client/index.ts';

/** Something to do next, and where. */
export interface Lead {
  readonly text: string;
  /** The quest or the question that it is for. */
  readonly why?: string;
  readonly locationId: string;
  /** The person or thing to go up to. */
  readonly targetId?: string;
  /** What to talk to them about. */
  readonly conversationKey?: string;
  readonly questKey?: string;
}

interface Playing {
  readonly content: ContentPackage;
  readonly player: PlayerProgress;
  readonly standIns: ReadonlySet<string>;
}

/** Locks and keys nest no deeper than this, unless an edit has made a circle of them. */
const DEEPEST = 12;

export const isDue = ({ met, waiting }: ObjectiveStatus): boolean => !met && !waiting;

export function talkLead({ content }: Playing, npcId: string, text?: string, conversationKey?: string): Lead {
  const { name, locationId = '' } = content.npc(npcId) ?? {};
  return { text: text ?? `Talk to ${name}`, locationId, targetId: npcId, conversationKey };
}

function learning({ content, player }: Playing, factId: string | null | undefined): Deed | undefined {
  const knownBy = content.fact(factId ?? '')?.knownBy ?? [];
  const npcId = knownBy.find((id) => !player.defeated?.includes(id)) ?? knownBy[0];
  return factId && npcId ? { verb: 'learn', factId, npcId } : undefined;
}

function deedFor(playing: Playing, { objective, locationId }: ObjectiveStatus): Deed | undefined {
  const { verb, npcId, itemId, lockId, factId, vassalClass } = objective;
  const { content, player } = playing;
  if (verb === 'reach' && locationId) return { verb, locationId, fastTravel: true };
  if (verb === 'learn') return npcId && factId ? { verb, factId, npcId } : learning(playing, factId);
  if (verb === 'obtain' && itemId) return { verb, itemId };
  if (verb === 'unlock' && lockId) return { verb, lockId };
  if (verb === 'deliver' && itemId && npcId) return { verb, itemId, npcId };
  if (verb === 'defeat' && npcId) return { verb, npcId };
  const forHire = content.vassals.filter((vassal) => vassal.class === vassalClass);
  const vassal = forHire.find((each) => each.locationId === player.locationId) ?? forHire[0];
  return vassal && { verb: 'hire', vassalId: vassal.id };
}

/** The deed that the rules' refusal of this one asks for first. */
function neededFor(playing: Playing, deed: Deed): Deed | undefined {
  const { code, itemId, lockId, npcId } = refusalOf(playing.content, playing.player, deed) ?? {};
  if (code === 'reason.lockedAway' && lockId) return { verb: 'unlock', lockId };
  if ((code === 'reason.needsKey' || code === 'reason.notCarried') && itemId) return { verb: 'obtain', itemId };
  if (code === 'reason.needsFact') return learning(playing, playing.content.lock(lockId ?? '')?.factId);
  return code === 'reason.guarded' && npcId ? { verb: 'defeat', npcId } : undefined;
}

/** Whom or what a deed is done to. */
export function targetOf(content: ContentPackage, deed: Deed): string | undefined {
  if ('npcId' in deed) return deed.npcId;
  if (deed.verb === 'obtain') {
    const { lockId, holderId } = content.item(deed.itemId) ?? {};
    return (!lockId && holderId) || deed.itemId;
  }
  if (deed.verb === 'unlock') return deed.lockId;
  if (deed.verb === 'hire') return deed.vassalId;
  return deed.verb === 'reach' ? undefined : (content.quest(deed.questKey)?.giverId ?? undefined);
}

/** Where a person, lock or item is. */
export function homeOf(content: ContentPackage, id: string): string | undefined {
  const item = content.item(id);
  return (content.npc(id) ?? content.vassal(id) ?? content.lock(item?.lockId ?? id) ?? item)?.locationId ?? undefined;
}

const KIND_OF: Partial<Record<Deed['verb'], Conversation['kind']>> = {
  accept: 'offer',
  complete: 'turnIn',
  learn: 'inform',
};

/** The conversation through which a deed is done. An older package has none. */
export function conversationFor(content: ContentPackage, deed: Deed): Conversation | undefined {
  const about = deed.verb === 'learn' ? deed.factId : 'questKey' in deed && deed.questKey;
  const npcId = targetOf(content, deed);
  return content.conversations.find(
    (each) => each.kind === KIND_OF[deed.verb] && each.aboutId === about && each.npcId === npcId,
  );
}

export function deedInWords(content: ContentPackage, { verb, ...named }: Deed): string {
  return inWords(content, { code: `deed.${verb}`, ...named });
}

function leadFor({ content }: Playing, deed: Deed): Lead {
  const targetId = targetOf(content, deed);
  const locationId = deed.verb === 'reach' ? deed.locationId : (homeOf(content, targetId ?? '') ?? '');
  const conversationKey = conversationFor(content, deed)?.key;
  return { text: deedInWords(content, deed), locationId, targetId, conversationKey };
}

/** An objective's deed, then the one that it waits for, and so on. */
function chainFor(playing: Playing, status: ObjectiveStatus): Deed[] {
  const chain: Deed[] = [];
  for (let deed = deedFor(playing, status); deed && chain.length < DEEPEST; deed = neededFor(playing, deed))
    chain.push(deed);
  return chain;
}

/** The first thing to do towards an objective, such as fetching the key to the door that its item is behind. */
export function objectiveLead(playing: Playing, quest: Quest, status: ObjectiveStatus): Lead | undefined {
  const first = chainFor(playing, status).at(-1);
  return first && { ...leadFor(playing, first), why: quest.title, questKey: quest.key };
}

export function questLead(playing: Playing, quest: Quest): Lead | undefined {
  const { content, player } = playing;
  const { key: questKey, title: why, giverId } = quest;
  const progress = questProgress(content, player, questKey);
  if (progress === 'active') {
    const unmet = objectivesOf(content, player, questKey).filter(isDue);
    // Someone who has been defeated tells nothing more.
    const next = unmet.find(({ objective }) => objective.verb !== 'defeat') ?? unmet[0];
    return next && objectiveLead(playing, quest, next);
  }
  const giver = content.npc(giverId ?? '');
  if (!giver || !progress || progress === 'done') return undefined;
  const lead = leadFor(playing, { verb: progress === 'ready' ? 'complete' : 'accept', questKey });
  return { ...lead, text: `${progress === 'ready' ? 'Go back to' : 'Talk to'} ${giver.name}`, why, questKey };
}

export function decisionLead(playing: Playing, decisionId: string): Lead | undefined {
  const { content } = playing;
  const asked = content.conversations.find(({ kind, aboutId }) => kind === 'decision' && aboutId === decisionId);
  if (!asked) return undefined;
  const text = `Give ${content.npc(asked.npcId)?.name} your answer`;
  return { ...talkLead(playing, asked.npcId, text, asked.key), why: content.decision(decisionId)?.question };
}

/** Whether a conversation has something for the player that they have not had. */
export function isFresh({ player, standIns }: Playing, { key, kind, aboutId, npcId, nodes }: Conversation): boolean {
  if (kind === 'news' && standIns.has(nodes[0]?.id ?? '')) return false;
  if (kind === 'offer' || kind === 'turnIn') return true;
  if (kind === 'inform') return !player.toldBy?.[aboutId ?? '']?.includes(npcId);
  return kind === 'decision' ? !player.choices?.[aboutId ?? ''] : !player.talked?.[key];
}

export const freshWith = (playing: Playing, npcId: string): Conversation[] =>
  conversationsWith(playing.content, playing.player, npcId).filter((each) => isFresh(playing, each));

/** The chapters' quests, in the order that they opened. */
export function mainQuestsOf({ chapters, quests }: ContentPackage): Quest[] {
  return chapters.flatMap(({ id }) => quests.filter(({ chapterId }) => chapterId === id));
}

/** The quests of earlier chapters that the player has not finished. */
export function questsBehind({ content, player }: Playing): Quest[] {
  return mainQuestsOf(content).filter(
    ({ key, chapterId, state }) =>
      chapterId !== content.chapters.at(-1)?.id && state === 'open' && player.quests[key] !== 'done',
  );
}

/** To a conversation of this kind that the player has not had, where they are if there is one. */
function freshLead(playing: Playing, kind: Conversation['kind'], why: string): Lead | undefined {
  const { content, player } = playing;
  const leads = content.conversations
    .filter((each) => each.kind === kind && freshWith(playing, each.npcId).includes(each))
    .map(({ npcId, key }) => ({ ...talkLead(playing, npcId, undefined, key), why }));
  return leads.find(({ locationId }) => locationId === player.locationId) ?? leads[0];
}

/** What the guide suggests: the quest being followed, the main story, and then the news. Undefined once all are played out. */
export function nextLead(playing: Playing, tracked: string | undefined): Lead | undefined {
  const { content, player } = playing;
  // A decision is settled only by a later chapter, unless it is the last.
  const isOver = content.decisions.some(
    ({ chapterId, state }) => chapterId === content.chapters.at(-1)?.id && state === 'settled',
  );
  const followed = content.quests.filter(({ key }) => key === tracked);
  const leads = [
    ...followed.map((quest) => questLead(playing, quest)),
    freshLead(playing, 'aftermath', 'About your choice'),
    ...(isOver ? [] : mainQuestsOf(content)).map((quest) => questLead(playing, quest)),
    ...content.openDecisions.filter(({ id }) => !player.choices?.[id]).map(({ id }) => decisionLead(playing, id)),
    freshLead(playing, 'news', 'About what has happened'),
  ];
  return leads.find((lead) => lead !== undefined);
}

/** Whether an objective that is not yet met needs an item, or waits for it as a key. */
export function isWantedFor(playing: Playing, itemId: string): boolean {
  const { content, player } = playing;
  const unmet = questsUnderWay(content, player).flatMap(({ key }) =>
    objectivesOf(content, player, key).filter(({ met }) => !met),
  );
  return unmet.some((status) => chainFor(playing, status).some((deed) => 'itemId' in deed && deed.itemId === itemId));
}

export type Badge = 'objective' | 'turnIn' | 'offer' | 'decision' | 'news';

/** Why each person or thing is worth going up to, by id. */
export function badgesOf(playing: Playing): Map<string, Badge> {
  const { content, player } = playing;
  const badges = new Map<string, Badge>();
  const fresh = [...new Set(content.conversations.map(({ npcId }) => npcId))].flatMap((id) => freshWith(playing, id));
  const give = (id: string | null | undefined, badge: Badge): unknown => id && !badges.has(id) && badges.set(id, badge);
  const questsAt = (progress: string): Quest[] =>
    content.quests.filter(({ key }) => questProgress(content, player, key) === progress);

  for (const { giverId } of questsAt('ready')) give(giverId, 'turnIn');
  for (const quest of questsAt('active')) {
    for (const status of objectivesOf(content, player, quest.key).filter(isDue)) {
      give(objectiveLead(playing, quest, status)?.targetId, 'objective');
    }
  }
  for (const { giverId } of questsAt('available')) give(giverId, 'offer');
  for (const { npcId } of fresh.filter(({ kind }) => kind === 'decision')) give(npcId, 'decision');
  for (const { npcId } of fresh) give(npcId, 'news');
  return badges;
}
