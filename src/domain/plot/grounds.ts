import { stringify } from 'safe-stable-stringify';
import { digest } from '../../algorithms/random/digest.ts';
import type { Conversation, Remark } from '../entities/entity.ts';
import { type Beat, type Entity, fieldOf, identityOf, type Line, type Quest } from '../entities/entity.ts';
import { QUOTE } from '../entities/remark.ts';
import { groupBy } from '../world/groups.ts';
import { isOnBranch, isVisibleIn } from '../world/visible.ts';
import { weeklyCache } from '../world/weekly-cache.ts';
import { apply, find, findEntity, perWorld, type World } from '../world/world.ts';
import { decisionWith } from './decisions.ts';
import { dueWeekOf } from './due-week.ts';
import { matterOf } from './matter.ts';
import { peopleNamedIn } from './mentions.ts';
import { isMainPlot, pastBeats, peopleOf } from './timeline.ts';

// A text keeps a digest of each thing that it was written from, its grounds. So staleness follows from the world alone,
// whichever edit, revision, week or rollback brought the change about. A ground is `identity.field`. Some fields are
// worked out: the `plot` and `exposure` of an NPC or of the whole story, a subplot's `opening`, and a decision's options by id.

/** A line, a remark, an NPC's goal, a quest's journal, a relationship's reason, or the news. */
export type Grounded = Extract<Entity, { readonly restsOn: unknown }>;

export const GROUNDED_FIELD = {
  line: 'text',
  remark: 'text',
  npc: 'goal',
  quest: 'journal',
  relationship: 'reason',
  story: 'transitionNarrative',
} as const satisfies Record<Grounded['type'], string>;

/** What a writer sets along with a new text. The text gets its grounds when the world is next `grounded`. */
export const REWRITTEN = { restsOn: {}, confirmed: null } as const;

const groundedIn = (world: World): Grounded[] => [
  ...world.npcs,
  ...world.relationships,
  ...world.quests,
  ...world.lines,
  ...world.remarks.filter(({ cue }) => cue !== QUOTE),
  world.story,
];

const on = (identity: string | null | undefined, ...fields: string[]): string[] =>
  identity ? fields.map((field) => `${identity}.${field}`) : [];

/** The main plot's people talk and plan in its terms, so any step of it may overtake them, whether or not they are in it. */
const partOf = (world: World, npcId: string): string[] =>
  on(plotOf(world, npcId).length > 0 ? world.story.id : npcId, 'plot');

/** What a week's beat sets of its NPC, subplot or relationship. Once that has moved on, the beat is no longer news. */
const SET_BY: Partial<Record<Beat['kind'], string[]>> = { goal: ['goal'], subplot: ['summary'], feud: ['beatId'] };

function subjectGrounds(world: World, line: Line): string[] {
  const { aboutId } = line;
  const speaksOfTheTimes = ['news', 'theme'].includes(matterOf(line));
  const about = findEntity(world, aboutId ?? '');
  switch (about?.type) {
    case 'npc':
      return [...on(about.id, 'goal'), ...partOf(world, about.id)];
    case 'beat':
      return isMainPlot(about) ? on(world.story.id, 'plot') : on(about.aboutId, ...(SET_BY[about.kind] ?? []));
    case undefined:
      return aboutId === null && speaksOfTheTimes ? on(world.story.id, 'plot') : [];
    case 'relationship':
      return [...on(about.id, 'reason'), ...on(about.targetId, 'plot')];
    case 'subplot':
      return on(about.id, 'summary');
    default:
      return [];
  }
}

function questGrounds(world: World, quest: Quest): string[] {
  const { key, chapterId, subplotId, giverId, objectives } = quest;
  const told = world.beats.filter(
    (beat) =>
      (chapterId && beat.kind === 'chapter' && beat.chapterId === chapterId && isOnBranch(world, beat)) ||
      beat.effects.some(({ type, questKey }) => type === 'openQuest' && questKey === key),
  );
  return [
    ...on(chapterId, 'summary', 'playerPart'),
    ...on(chapterId && world.story.id, 'exposure'),
    ...on(subplotId, 'opening'),
    ...told.flatMap(({ id }) => on(id, 'text')),
    ...world.decisions.flatMap((decision) =>
      chapterId && decision.chapterId === chapterId ? on(decision.id, 'winnerId') : [],
    ),
    ...[giverId, ...objectives.map(({ npcId }) => npcId)].flatMap((id) => on(id, 'exposure')),
  ];
}

/** A conversation is written whole, so all its remarks rest on what it is about. */
function conversationGrounds(world: World, conversation: Conversation, { optionId }: Remark): string[] {
  const { kind, questKey, aboutId, dependsOn, nodes } = conversation;
  const option = (id: string | null): string[] => (id ? on(decisionWith(world, id)?.id, id) : []);
  const beatIds = find(world, 'remark', nodes[0]?.id)?.beatIds ?? [];
  return [
    ...on(questKey, 'journal'),
    ...on(kind === 'turnIn' ? questKey : null, 'reward'),
    ...on(kind === 'inform' ? aboutId : null, 'text'),
    ...on(kind === 'decision' ? aboutId : null, 'question'),
    ...on(find(world, 'decision', aboutId)?.chapterId, 'summary'),
    ...[optionId, ...(kind === 'aftermath' ? [aboutId, ...dependsOn] : [])].flatMap(option),
    ...beatIds.flatMap((id) => on(id, 'text')),
  ];
}

function groundsOf(world: World, entity: Grounded): string[] {
  const named = (field: string): string[] =>
    peopleNamedIn(world.npcs, String(fieldOf(entity, GROUNDED_FIELD[entity.type]))).flatMap(({ id }) => on(id, field));
  switch (entity.type) {
    case 'line':
      return entity.questKey
        ? [...on(entity.questKey, 'journal'), ...on(entity.npcId, 'exposure'), ...named('exposure')]
        : [
            ...on(entity.npcId, 'goal', 'mood', 'role', 'faction', 'locationId'),
            ...partOf(world, entity.npcId),
            ...subjectGrounds(world, entity),
            ...entity.beatIds.flatMap((id) => on(id, 'text')),
            ...named('plot'),
          ];
    case 'remark': {
      const conversation = find(world, 'conversation', entity.conversationKey);
      if (!conversation) return [];
      return [
        ...conversationGrounds(world, conversation, entity),
        ...on(entity.speakerId, 'exposure'),
        ...named('exposure'),
      ];
    }
    case 'npc':
      return [...on(entity.beatId, 'text'), ...partOf(world, entity.id), ...named('plot')];
    case 'relationship':
      return [...on(entity.beatId, 'text'), ...on(entity.sourceId, 'exposure'), ...on(entity.targetId, 'exposure')];
    case 'quest':
      return [...on(entity.key, 'giverId'), ...questGrounds(world, entity), ...named('exposure')];
    case 'story':
      return [
        ...world.chapters.flatMap(({ id, opensInWeek }) => (opensInWeek === entity.week ? on(id, 'summary') : [])),
        ...pastBeats(world).flatMap(({ id, week }) => (week === entity.week ? on(id, 'text') : [])),
      ];
  }
}

const plotsIn = perWorld((world) =>
  groupBy(pastBeats(world).filter(isMainPlot), (beat) => [world.story.id, ...peopleOf(beat)]),
);

/** What the main plot has done so far with an NPC, or for the story's id with everyone. */
function plotOf(world: World, npcId: string): readonly Beat[] {
  return plotsIn(world).get(npcId) ?? [];
}

/** Undefined for a ground that no longer bears on the text. */
function groundValue(world: World, entity: Grounded, identity: string, field: string): unknown {
  const ground = findEntity(world, identity);
  if (field === 'plot') return plotOf(world, identity).map(({ text }) => text);
  if (field === 'exposure') {
    // A quest is written as of its own week, so it knows of the reveals until then.
    const quest = entity.type === 'line' ? find(world, 'quest', entity.questKey) : entity;
    const opened = quest?.type === 'quest' && quest.state === 'open' ? quest.sinceWeek : -1;
    const since = entity.type === 'remark' ? dueWeekOf(world, entity) : opened;
    // The whole story is laid bare by its ending too.
    const ending = identity === world.story.id ? Math.max(...world.chapters.map((one) => one.opensInWeek)) : Infinity;
    const exposures = plotOf(world, identity).filter(
      ({ kind, week }) => (kind === 'reveal' || week > ending) && week > since,
    );
    return exposures.map(({ id }) => id);
  }
  if (ground?.type === 'decision' && !(field in ground)) return ground.options.find(({ id }) => id === field)?.text;
  // A quest opens with where its subplot stands. Once that has ended, the quest is only finished by those who hold it.
  if (field === 'opening') return ground?.type === 'subplot' ? ground.summary : undefined;
  return ground ? fieldOf(ground, field) : null;
}

/** Most grounds outlast many worlds, and many have the same value. */
const shortDigests = weeklyCache<string>({ max: 20_000, memoMethod: (value) => digest(value).slice(0, 8) });

const digestsIn = perWorld(() => new Map<string, string | undefined>());

function digestOf(world: World, entity: Grounded, ground: string): string | undefined {
  const known = digestsIn(world);
  if (known.has(ground)) return known.get(ground);
  const { identity, field } = partsOfGround(ground);
  const value = groundValue(world, entity, identity, field);
  const short = value === undefined ? undefined : shortDigests.memo(stringify(value));
  if (field !== 'exposure') known.set(ground, short);
  return short;
}

export function partsOfGround(ground: string): { identity: string; field: string } {
  const dot = ground.lastIndexOf('.');
  return { identity: ground.slice(0, dot), field: ground.slice(dot + 1) };
}

/** The entity resting on the world as it now is. */
export function regrounded<T extends Grounded>(world: World, entity: T): T {
  const restsOn = groundsOf(world, entity).flatMap((ground) => {
    const now = digestOf(world, entity, ground);
    return now ? [[ground, now] as const] : [];
  });
  return { ...entity, restsOn: Object.fromEntries(restsOn), confirmed: null };
}

/** The world with grounds for every text that has none: one just written, added by a person, or stored without any. */
export function grounded(world: World, wanted: (entity: Grounded) => boolean = () => true): World {
  const put = groundedIn(world)
    .filter((entity) => Object.keys(entity.restsOn).length === 0 && wanted(entity))
    .map((entity) => regrounded(world, entity))
    .filter(({ restsOn }) => Object.keys(restsOn).length > 0);
  return put.length > 0 ? apply(world, { put }) : world;
}

const presentDigest = (world: World, entity: Grounded): string =>
  digest(
    ...Object.keys(entity.restsOn)
      .sort()
      .map((ground) => digestOf(world, entity, ground) ?? ''),
  );

/** The grounds that have changed since the text was written, unless a person has said since that it still holds. */
export function changedGrounds(world: World, entity: Grounded): string[] {
  const changed = Object.keys(entity.restsOn).filter(
    (ground) => (digestOf(world, entity, ground) ?? entity.restsOn[ground]) !== entity.restsOn[ground],
  );
  return changed.length > 0 && entity.confirmed === presentDigest(world, entity) ? [] : changed;
}

export const isStale = (world: World, entity: Grounded): boolean => changedGrounds(world, entity).length > 0;

/** The entity, on a person's word that its text holds in the world as it now is. */
export const confirmedIn = <T extends Grounded>(world: World, entity: T): T =>
  isStale(world, entity) ? { ...entity, confirmed: presentDigest(world, entity) } : entity;

/** Every stale text, or those of one type, each before those that rest on it. Nothing is stale of someone who has left, or of a tombstone. */
export function staleIn(world: World, type?: Grounded['type']): Grounded[] {
  const counts = (entity: Grounded): boolean =>
    entity.type === 'quest' ? entity.state !== 'retired' : entity.type !== 'npc' || isVisibleIn(world, entity.id);
  return groundedIn(world).filter(
    (entity) => (type ?? entity.type) === entity.type && isStale(world, entity) && counts(entity),
  );
}

/** For a change of wording alone, as in a rename: the texts that it would make stale, resting on the new words. */
export function stillHolding(before: World, after: World): Grounded[] {
  const wasStale = new Set(staleIn(before).map(identityOf));
  return staleIn(after).flatMap((entity) => (wasStale.has(identityOf(entity)) ? [] : regrounded(after, entity)));
}
