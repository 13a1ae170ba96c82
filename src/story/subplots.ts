import { deriveId } from '../random/digest.ts';
import { randomStream } from '../random/stream.ts';
import { MUTATION_LEVELS, type Subplot } from '../world/entities.ts';
import { castOf } from '../world/residents.ts';
import type { Rate } from '../world/season-settings.ts';
import { findEntity, type World } from '../world/world.ts';
import { byEnmity } from './chapters.ts';
import { drawCount } from './rates.ts';
import { freeIds, type Moment, UNWRITTEN } from './sketch.ts';

export const FEWEST_MINOR_SUBPLOTS = 5;
const WEEKS_BETWEEN_MAJOR_TURNS = 3;

export interface SubplotMove {
  readonly subplot: Subplot;
  readonly turn: 'worsen' | 'improve' | 'end';
}

function wantedSubplots(castSize: number): Record<Subplot['scale'], number> {
  return { major: Math.ceil(castSize / 20), minor: Math.max(FEWEST_MINOR_SUBPLOTS, Math.round(castSize / 5)) };
}

/** The subplots that must open to keep the numbers up once `ending` have gone. The least busy people lead them. */
export function sketchSubplots(world: World, { seed, week }: Moment, ending: readonly Subplot[] = []): Subplot[] {
  const cast = castOf(world);
  if (cast.length < 2) return [];
  const wanted = wantedSubplots(cast.length);
  const busy = world.subplots.flatMap((subplot) => subplot.npcIds);
  const load = (id: string): number => busy.filter((other) => other === id).length;
  const idle = randomStream(seed, week, 'subplot leads')
    .shuffle(cast)
    .map((npc) => ({ npc, load: load(npc.id) }))
    .sort((a, b) => a.load - b.load);

  const slots = (['major', 'minor'] as const).flatMap((scale) => {
    const staying = world.subplots.filter((subplot) => subplot.scale === scale && !ending.includes(subplot));
    const ids = freeIds(
      wanted[scale] - staying.length,
      (slot) => deriveId('subplot', seed, week, scale, slot),
      (id) => findEntity(world, id) !== undefined,
    );
    return ids.map((id) => ({ id, scale }));
  });

  return slots.flatMap(({ id, scale }, index): Subplot[] => {
    const lead = idle[index % idle.length]?.npc;
    if (!lead) return [];
    const random = randomStream(id);
    const opponent = byEnmity(world, lead)[0] ?? random.pick(cast.filter((npc) => npc !== lead)).id;
    return [
      {
        type: 'subplot',
        id,
        scale,
        title: '',
        summary: '',
        npcIds: [lead.id, opponent],
        locationId: lead.locationId,
        stage: 0,
        length: scale === 'major' ? random.int(4, 6) : random.int(2, 4),
        mutationLevel: random.pick(MUTATION_LEVELS),
        changedInWeek: week,
        provenance: UNWRITTEN,
      },
    ];
  });
}

/** The subplots that take a turn this week: a share of the minor ones, stale and unstable first, and the major ones due. */
export function selectSubplots(world: World, { seed, week }: Moment, rate: Rate): SubplotMove[] {
  const waited = (subplot: Subplot): number => week - subplot.changedInWeek;
  const urgency = (subplot: Subplot): number => waited(subplot) + MUTATION_LEVELS.indexOf(subplot.mutationLevel);
  const minor = world.subplots.filter(({ scale }) => scale === 'minor').sort((a, b) => urgency(b) - urgency(a));
  const major = world.subplots.filter(
    (subplot) => subplot.scale === 'major' && waited(subplot) >= WEEKS_BETWEEN_MAJOR_TURNS,
  );
  const count = drawCount(minor.length, rate, randomStream(seed, week, 'how many subplots'));
  return [...major, ...minor.slice(0, count)].map((subplot) => {
    if (subplot.stage + 1 >= subplot.length) return { subplot, turn: 'end' };
    return { subplot, turn: randomStream(seed, week, 'turn', subplot.id).chance(0.6) ? 'worsen' : 'improve' };
  });
}
