import { compileTree } from '../../algorithms/behavior/compile.ts';
import { inOrderOfUrgency, scriptOf } from '../../domain/conversations/script.ts';
import { type Content, contentFiles } from '../../domain/format/content.ts';
import { mapsOf, NO_TEAM_MAPS, shownMaps, type TeamMaps, type WorldMaps } from '../../domain/maps/location-map.ts';
import { shippedTimeline } from '../../domain/plot/timeline.ts';
import { chaptersOf } from '../../domain/story/chapters.ts';
import type { GameProfile } from '../../domain/world/game-profile.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import type { World } from '../../domain/world/world.ts';
import { inTurn, mapInTurns } from '../../platform/turns.ts';
import { mapFilesOf, withWaypoints } from './map-files.ts';

const NO_CHANGE = { trust: 0, rivalry: 0, resentment: 0 };

export interface Game {
  readonly profile: GameProfile;
  readonly language: string;
  /** Default: none. */
  readonly teamMaps?: TeamMaps;
}

type Listed = { readonly [Field in keyof Content]: Readonly<Content[Field]> };

/** What players get of a world. It may still hold private fields, which the files' schemas drop. */
function contentOf(whole: World, { profile, language }: Game, maps: WorldMaps): Listed {
  const world = visibleIn(whole);
  const { week, revelations } = world.story;
  const playable = world.quests.filter((quest) => quest.state !== 'retired');
  const chapters = chaptersOf(world);
  const established = chapters.map((chapter) => ({ text: chapter.truth, week: chapter.opensInWeek }));
  const timeline = shippedTimeline(whole);
  const carried = new Set([...timeline.beats, ...timeline.earlierBeats].map(({ id }) => id));
  return {
    ...world,
    ...world.story,
    ...timeline,
    npcs: world.npcs.map((npc) => ({
      ...npc,
      beatId: npc.beatId && carried.has(npc.beatId) ? npc.beatId : null,
      questKeys: playable.filter((quest) => quest.giverId === npc.id).map((quest) => quest.key),
    })),
    behaviors: world.npcs.map((npc) => ({
      npcId: npc.id,
      nodes: compileTree(withWaypoints(npc.routines, profile, maps)),
    })),
    conditions: profile.conditions.map(({ name }) => name),
    actions: profile.actions.map(({ name }) => name),
    language,
    lines: world.lines.map((line) => ({
      ...line,
      questKey: line.questKey ?? undefined,
      beatIds: line.beatIds.filter((id) => carried.has(id)),
    })),
    conversations: inOrderOfUrgency(world).map((conversation) => ({
      ...conversation,
      nodes: scriptOf(world, conversation),
    })),
    relationships: world.relationships.map((tie) => (tie.changedInWeek === week ? tie : { ...tie, change: NO_CHANGE })),
    chapters,
    revelations: [...established, ...revelations].sort((a, b) => a.week - b.week),
  };
}

/** JSON with one record a line, which people can read and diff at about the size of the compact form. */
export function encodeFile(fields: object): Buffer {
  const encode = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((record) => `    ${JSON.stringify(record)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(fields).map(([name, value]) => `  ${JSON.stringify(name)}: ${encode(value)}`);
  return Buffer.from(`{\n${lines.join(',\n')}\n}\n`);
}

/** A package's files, the manifest aside. The same world always gives the same bytes. */
export async function contentFilesOf(world: World, game: Game): Promise<Map<string, Buffer>> {
  const { teamMaps = NO_TEAM_MAPS } = game;
  const maps = await inTurn(() => shownMaps(world, mapsOf(world, teamMaps)));
  const content = await inTurn(() => contentOf(world, game, maps));
  return new Map([
    ...(await mapInTurns(
      Object.entries(contentFiles),
      ([name, schema]) => [name, encodeFile(schema.parse(content))] as const,
    )),
    ...(await inTurn(() => mapFilesOf(world, maps, teamMaps.levelStyle))),
  ]);
}

/** A package's files with the decisions of `world`, and all else as it was. */
export function withDecisionsIn(files: ReadonlyMap<string, Buffer>, world: World): Map<string, Buffer> {
  const story: object = JSON.parse(String(files.get('story.json')));
  const decisions = contentFiles['story.json'].shape.decisions.parse(shippedTimeline(world).decisions);
  return new Map(files).set('story.json', encodeFile({ ...story, decisions }));
}
