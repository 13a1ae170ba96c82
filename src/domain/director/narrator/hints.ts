import { givesAway } from '../../canon/secrets.ts';
import type { Truth } from '../../canon/truth.ts';
import { wordsOf } from '../../canon/words.ts';
import type { Npc } from '../../entities/entity.ts';
import type { Narrator, Telling } from '../../entities/narration.ts';
import { namedIn } from '../../story/secrets.ts';
import type { Glossary } from '../../world/glossary.ts';
import { castOf, linesOf, tiesOf } from '../../world/residents.ts';
import { find, get, type World } from '../../world/world.ts';
import { grapevineOf } from './knowledge.ts';

/** The weeks before a reveal in which it is hinted at, each time more strongly. */
const LEADS = [6, 3, 1];
/** A place is named only if this many others live there, so that it points at nobody. */
const FEWEST_OTHERS = 3;

/** A secret that the season is going to tell, with only what a hint at it may be made of. */
export interface Secret {
  readonly key: string;
  readonly revealInWeek: number;
  /** Whom it is about. They are kept away from every hint. */
  readonly people: readonly Npc[];
  readonly faction: string | null;
  /** It gives its people a faction that a hint may not name. */
  readonly covert: boolean;
  readonly locationId: string | null;
}

/** Soonest first. `glossary` is the public one, so a faction whose very name is secret is never used. */
export function secretsAhead(
  world: World,
  truths: readonly Truth[],
  reveals: Readonly<Record<string, number>>,
  glossary: Glossary,
): Secret[] {
  const cast = castOf(world);
  const secrets = truths.flatMap((truth): Secret[] => {
    const { key, secret } = truth;
    if (!secret || !Object.hasOwn(reveals, key)) return [];
    const people = cast.filter((npc) => npc.hidden?.truthKey === key || namedIn(truth.statement, npc));
    const named = people.find(({ hidden }) => hidden?.truthKey === key)?.hidden?.faction;
    const known = glossary.some(({ name }) => name === named) && !people.some(({ faction }) => faction === named);
    const faction = named && known && !givesAway(named, truths) ? named : null;
    const home = find(world, 'location', people[0]?.locationId);
    const others = cast.filter((npc) => npc.locationId === home?.id && !people.includes(npc));
    const safe = home && others.length >= FEWEST_OTHERS && !givesAway(`${faction ?? ''}. ${home.name}`, truths);
    return [
      {
        key,
        revealInWeek: reveals[key] ?? 0,
        people,
        faction,
        covert: !!named && !known && !people.some((npc) => npc.faction === named),
        locationId: safe ? home.id : null,
      },
    ];
  });
  return secrets.sort((a, b) => a.revealInWeek - b.revealInWeek);
}

/** The hint that the week owes, if any. One that could not be given in its own week is still owed in the next. */
export function hintDue(secret: Secret, { questions }: Narrator, week: number): Telling | undefined {
  const strength = LEADS.filter((lead) => secret.revealInWeek - lead <= week).length;
  const given = questions.find(({ matter, aboutId }) => matter === 'secret' && aboutId === secret.key)?.strength ?? 0;
  if (strength <= given) return undefined;
  const hint = {
    strength,
    faction: strength >= 2 ? secret.faction : null,
    covert: strength >= 2 && secret.covert,
    locationId: strength >= (secret.faction || secret.covert ? 3 : 2) ? secret.locationId : null,
  };
  return { act: 'tease', matter: 'secret', aboutId: secret.key, lineKey: null, hint };
}

/** Whether a text has any part of the name of someone whom the secret is about. */
export function mentionsPeople(text: string, { people }: Secret): boolean {
  const parts = new Set(people.flatMap(({ name }) => wordsOf(name).map(({ folded }) => folded)));
  return wordsOf(text).some(({ folded }) => folded.length > 2 && folded !== 'the' && parts.has(folded));
}

/** How well an NPC would do to drop a hint: 0 if they could not have noticed, or if it would point at someone. */
export function fitnessToHint(world: World, npcId: string, secret: Secret): number {
  const ids = secret.people.map(({ id }) => id);
  const { locationId, name, aim, goal } = get(world, 'npc', npcId);
  const company = [
    ...tiesOf(world, npcId).flatMap(({ sourceId, targetId }) => [sourceId, targetId]),
    ...[...world.chapters, ...world.subplots].flatMap(({ npcIds }) => (npcIds.includes(npcId) ? npcIds : [])),
  ];
  const record = [name, aim, goal, ...linesOf(world, npcId).map(({ text }) => text)].join(' ');
  if ([npcId, ...company].some((id) => ids.includes(id)) || mentionsPeople(record, secret)) return 0;
  if (secret.people.some((npc) => npc.locationId === locationId)) return 2;
  const grapevine = grapevineOf(world, npcId);
  return Number(ids.length === 0 || ids.some((id) => grapevine.has(id)));
}
