import type { Npc, Relationship, Vassal } from '../../../domain/entities/entity.ts';
import type { Scores } from '../../../domain/entities/relationship.ts';
import { entryNamed } from '../../../domain/story/casting.ts';
import { isLocked } from '../../../domain/story/field-locks.ts';
import type { GlossaryEntry } from '../../../domain/world/glossary.ts';
import { bareEntry } from '../../../domain/world/glossary.ts';
import { tiesFrom } from '../../../domain/world/residents.ts';
import { get, type World } from '../../../domain/world/world.ts';
import type { WritingTask } from '../run-tasks.ts';
import { driveFrom, namesOf, nearbyOf, personOf, placeOf, tieOf } from '../subjects.ts';
import type { WritingRun } from '../writing-run.ts';

/** What the character pass adds to an outline. */
const CHARACTER_FIELDS = ['personality', 'voice', 'aim', 'goal', 'mood', 'routines'] as const;

/** What is settled about someone who has a name: the lore's word, under whatever the season has already made of them. */
function entryFor(run: WritingRun, npc: Npc): GlossaryEntry | null {
  if (npc.name === '') return null;
  const entry = (npc.fromLore && entryNamed(run.lore.glossary, npc.name)) || bareEntry(npc.name, 'person');
  return {
    ...entry,
    name: npc.name,
    role: npc.role || entry.role,
    culture: npc.culture || entry.culture,
    faction: npc.faction ?? entry.faction,
  };
}

export function queryFor(npc: Npc): string {
  return npc.fromLore ? npc.name : `${npc.role} ${npc.faction ?? npc.culture}`;
}

export function castTask(run: WritingRun, world: World, npc: Npc, siblings: readonly Npc[]): WritingTask<'cast'> {
  return {
    pass: 'cast',
    identity: npc.id,
    query: npc.name || `${placeOf(world, npc.locationId).name} ${run.brief.theme}`,
    subject: (now) => ({
      entry: entryFor(run, npc),
      place: placeOf(now, npc.locationId),
      takenNames: [...new Set(namesOf([...now.npcs, ...now.vassals, ...siblings]))].filter((name) => name !== npc.name),
    }),
    propose: ({ name, role, culture, faction, archetype }, provenance) => ({
      put: [{ ...npc, name: npc.name || name, role, culture, faction, archetype, provenance }],
      unwritten: CHARACTER_FIELDS,
    }),
  };
}

/** `sketched` are the NPC's ties that are not in the world yet. */
export function characterTask(run: WritingRun, npc: Npc, sketched: readonly Relationship[]): WritingTask<'character'> {
  return {
    pass: 'character',
    identity: npc.id,
    query: queryFor(npc),
    subject: (world) => ({
      ...personOf(world, npc.id),
      culture: npc.culture,
      entry: npc.fromLore ? entryFor(run, npc) : null,
      place: placeOf(world, npc.locationId),
      nearby: nearbyOf(world, npc.locationId),
      ties: [...tiesFrom(world, npc.id), ...sketched].map((tie) => tieOf(world, tie)),
      settled: {
        ...(isLocked(run.fieldLocks, npc.id, 'aim') && { aim: npc.aim }),
        ...(isLocked(run.fieldLocks, npc.id, 'personality') && { personality: npc.personality }),
      },
    }),
    propose: (answer, provenance, world) => {
      const { personality, voice } = answer;
      return { put: [{ ...npc, personality, voice, ...driveFrom(world, run.profile, answer), provenance }] };
    },
  };
}

export function relationshipTask(world: World, tie: Relationship, before: Scores | null): WritingTask<'relationship'> {
  return {
    pass: 'relationship',
    identity: tie.id,
    query: queryFor(get(world, 'npc', tie.sourceId)),
    subject: (now) => {
      const source = get(now, 'npc', tie.sourceId);
      return {
        source: personOf(now, source.id),
        goal: source.goal,
        place: placeOf(now, source.locationId),
        tie: tieOf(now, tie),
        before: before && { trust: before.trust, rivalry: before.rivalry, resentment: before.resentment },
      };
    },
    propose: ({ reason }, provenance) => ({ put: [{ ...tie, reason, provenance }] }),
  };
}

export function vassalTask(world: World, vassal: Vassal): WritingTask<'vassal'> {
  return {
    pass: 'vassal',
    identity: vassal.id,
    query: `${vassal.class} ${placeOf(world, vassal.locationId).name}`,
    subject: (now) => ({
      class: vassal.class,
      place: placeOf(now, vassal.locationId),
      takenNames: namesOf([...now.npcs, ...now.vassals]),
    }),
    propose: ({ name, description }, provenance) => ({ put: [{ ...vassal, name, description, provenance }] }),
  };
}
