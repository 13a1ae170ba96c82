import { type Entity, type EntityType, identityOf } from '../entities/entity.ts';
import { QUOTE } from '../entities/remark.ts';
import { stringIdOfPhrase } from '../format/strings.ts';
import { ENGLISH } from '../format/wording.ts';
import { tornBy } from '../plot/branches.ts';
import { dueWeekOf } from '../plot/due-week.ts';
import { shippedTimeline } from '../plot/timeline.ts';
import { lineId } from '../story/dialogue.ts';
import { branchOf, hasHappened, isOnBranch, isVisibleIn } from '../world/visible.ts';
import { find, findEntity, perWorld, type World } from '../world/world.ts';
import { purposeOf, purposeOfPhrase, sceneNameOf, sketchOf, speakerOf } from './context.ts';
import { inReadingOrder } from './reading-order.ts';
import { shippedTextsOf, type Text } from './texts-in.ts';

/** One text that players get, or are to get, in the season's language. */
export interface SourceString {
  /** Lasts through edits. */
  readonly key: string;
  /** Means this row with this exact text. */
  readonly lineId: string;
  /** The same for the same words, wherever they stand. */
  readonly textId: string;
  /** What a strings file calls it. */
  readonly stringId: string;
  /** Its entity's. Empty for one of the clients' own phrases, whose kind is `wording`. */
  readonly identity: string;
  readonly kind: EntityType | 'wording';
  readonly field: string;
  readonly scene: string;
  readonly speakerId: string | null;
  /** Empty if nobody says it. */
  readonly speaker: string;
  readonly purpose: string;
  /** Its purpose, and its speaker's voice. */
  readonly context: string;
  readonly source: string;
  readonly maxLength: number;
  /** The first week that can ship it, if players do not have it in this one. */
  readonly week: number | null;
}

const TEXT_ID_PREFIX = 'line_';

const lineIdOf = (key: string, textId: string): string => `${key}.${textId.slice(TEXT_ID_PREFIX.length)}`;

/** The text that a row's `lineId` stands for, and its key unless it is a line's. Undefined if no export gave that id. */
export function readLineId(id: string): { key?: string; textId: string } | undefined {
  const [, key, hash] = /^(.+)\.([0-9a-f]{16})$/.exec(id) ?? [];
  if (hash) return { key, textId: TEXT_ID_PREFIX + hash };
  return /^\w{1,40}$/.test(id) ? { textId: id } : undefined;
}

/** The name of a person, place, thing or faction, which other texts use. */
export const isName = ({ field }: SourceString): boolean => field === 'name' || field === 'faction';

/** The options that must win for players to meet it. */
function branchFor(world: World, entity: Entity): readonly string[] {
  if (entity.type === 'beat') return branchOf(entity);
  const holder = findEntity(
    world,
    ('conversationKey' in entity ? entity.conversationKey : 'questKey' in entity ? entity.questKey : null) ?? '',
  );
  return [...('dependsOn' in entity ? entity.dependsOn : []), ...(holder ? branchFor(world, holder) : [])];
}

/** Gives null for a text that ships now, the week for one that is to come, and undefined for one that will not ship. */
function calendarOf(world: World): (entity: Entity, text: Text) => number | null | undefined {
  const { beats, earlierBeats } = shippedTimeline(world);
  const carried = new Set([...beats, ...earlierBeats].map(({ id }) => id));
  const soonest = (week: number): number => Math.max(week, world.story.week + 1);
  return (entity, { path: [field, index] }) => {
    const option = entity.type === 'decision' && field === 'options' ? entity.options[Number(index)] : undefined;
    const branch = option?.dependsOn ?? branchFor(world, entity);
    if (branch.length > 0 && tornBy(world, branch)) return undefined;
    if (entity.type === 'beat') {
      if (entity.private) return undefined;
      // What a past beat has set now stands in its own row.
      if (hasHappened(world, entity)) return carried.has(entity.id) && field !== 'effects' ? null : undefined;
      return soonest(entity.week);
    }
    if (isVisibleIn(world, identityOf(entity)) && (!option || isOnBranch(world, option))) return null;
    const week = dueWeekOf(world, entity);
    return week > world.story.week || branch.length > 0 ? soonest(week) : undefined;
  };
}

function stringsIn(world: World): SourceString[] {
  const weekOf = calendarOf(world);
  return inReadingOrder(world).flatMap(({ entity, scene }) =>
    shippedTextsOf(entity).flatMap((found): SourceString[] => {
      const { id: stringId, path, text: source, maxLength } = found;
      const week = weekOf(entity, found);
      if (week === undefined) return [];
      const speaker = speakerOf(world, entity);
      const isLine = entity.type === 'line';
      const [key, textId] = isLine ? [entity.key, entity.id] : [stringId, lineId(source)];
      const purpose = purposeOf(world, entity, path);
      const string = {
        key,
        lineId: isLine ? textId : lineIdOf(key, textId),
        textId,
        stringId,
        identity: identityOf(entity),
        kind: entity.type,
        field: path[0] ?? '',
        scene: sceneNameOf(world, scene),
        speakerId: speaker?.id ?? null,
        speaker: speaker?.name ?? (entity.type === 'remark' ? 'Player' : ''),
        purpose,
        context: speaker ? `${purpose} ${sketchOf(speaker)}` : purpose,
        source,
        maxLength: maxLength ?? source.length,
        week,
      };
      return [string];
    }),
  );
}

/** A plain conversation only repeats other texts, and gets their translations. */
function withoutQuotes(world: World, strings: readonly SourceString[]): SourceString[] {
  const isQuote = ({ identity }: SourceString): boolean => find(world, 'remark', identity)?.cue === QUOTE;
  const placeOf = ({ week, textId }: SourceString): string => `${week} ${textId}`;
  const own = new Set(strings.filter((string) => !isQuote(string)).map(placeOf));
  return strings.filter((string) => !isQuote(string) || !own.has(placeOf(string)));
}

/** What the clients say for themselves, which is in English whatever the season's language. */
export const WORDING_STRINGS: readonly SourceString[] = Object.entries(ENGLISH).map(([code, source]) => {
  const [key, textId, purpose] = [stringIdOfPhrase(code), lineId(source), purposeOfPhrase(code, source)];
  const ids = { key, lineId: lineIdOf(key, textId), textId, stringId: key, identity: '' };
  const unspoken = { scene: 'Objectives, actions and reasons', speakerId: null, speaker: '' };
  return {
    ...ids,
    ...unspoken,
    kind: 'wording',
    field: 'text',
    purpose,
    context: purpose,
    source,
    maxLength: 200,
    week: null,
  };
});

/** Every text of the world that players get, or can still come to, in reading order. */
export const sourceStringsOf = perWorld((world): readonly SourceString[] => [
  ...withoutQuotes(world, stringsIn(world)),
  ...WORDING_STRINGS,
]);
