import { resolveArrayConnection } from '@pothos/plugin-relay';
import { type Effect, effectSchema } from '../../domain/entities/beat.ts';
import type { Beat as BeatShape } from '../../domain/entities/entity.ts';
import { typeNameOf } from '../../domain/entities/entity.ts';
import { inOrder, peopleOf } from '../../domain/plot/timeline.ts';
import { describeEffect } from '../../domain/plot/wording.ts';
import { hasHappened } from '../../domain/world/visible.ts';
import { find } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { FACTION_ARGUMENT, type NpcAsk, npcFilter } from '../npc-filter.ts';
import { allBeatsIn, beatIn, beatsIn, happenedIn, pastOf, questIn } from '../past.ts';
import { lookUp, lookUpAll, seeAll, type View, viewOf } from '../view.ts';
import { DecisionOption, optionIn, optionsIn } from './decision.ts';
import { Beat, Chapter, Entity, Line, Location, Npc, Quest, Relationship } from './entity.ts';
import { ENTITY_ENUMS } from './entity-enums.ts';
import { exposeValues } from './entity-fields.ts';
import { weekRangeArgs } from './history.ts';
import { entityIn, viewIn, World } from './world.ts';

const BeatEffect = builder.objectRef<Effect & { view: View }>('BeatEffect').implement({
  description: 'One value that a beat sets. What its type does not use is null.',
  fields: (t) => ({
    summary: t.string({
      description: 'What it does, in words.',
      resolve: (effect) => describeEffect(effect.view.world, effect),
    }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'Whom it changes, or who gets the thing.',
      resolve: ({ view, npcId }) => lookUp(view, 'npc', npcId),
    }),
    target: t.field({
      type: Entity,
      nullable: true,
      description: 'The new home, whom the feeling is about, or the thing.',
      resolve: ({ view, targetId }) => entityIn(view, targetId),
    }),
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest that opens or closes.',
      resolve: ({ view, questKey }, _args, context) => questIn(context, view, questKey),
    }),
  }),
});
exposeValues(BeatEffect, effectSchema);

const BeatCause = builder.unionType('BeatCause', {
  description: 'What brings a beat about: an earlier beat, its chapter, what players chose, or a quest that they did.',
  types: [Beat, Chapter, DecisionOption, Quest],
  resolveType: (cause) => ('type' in cause ? typeNameOf(cause.type) : 'DecisionOption'),
});

const causeIn = async (context: Context, view: View, id: string) =>
  lookUp(view, 'chapter', id) ??
  optionIn(view, id) ??
  lookUp(view, 'quest', id) ??
  (await beatIn(context, view, id)) ??
  (await questIn(context, view, id));

Beat.implement({
  description:
    'One thing that happens. An old beat is read from an earlier package, and its links lead into the snapshot that you reached it from.',
  interfaces: [Entity],
  fields: (t) => ({
    happened: t.boolean({
      description: 'Whether its week has come, and its branch has won.',
      resolve: ({ view, entity }) => happenedIn(view, entity),
    }),
    undone: t.boolean({
      description: 'Whether a rollback has taken it back.',
      resolve: async ({ view, id }, _args, context) => (await pastOf(context, view)).undone.has(id),
    }),
    npcs: t.field({
      type: [Npc],
      description: 'Its people.',
      resolve: ({ view, npcIds }) => lookUpAll(view, 'npc', npcIds),
    }),
    knownBy: t.field({
      type: [Npc],
      nullable: true,
      description: 'Who knows of it, beside its people. Null for everyone.',
      resolve: ({ view, knownBy }) => knownBy && lookUpAll(view, 'npc', knownBy),
    }),
    location: t.field({
      type: Location,
      nullable: true,
      description: 'Where it happens.',
      resolve: ({ view, locationId }) => lookUp(view, 'location', locationId),
    }),
    chapter: t.field({
      type: Chapter,
      nullable: true,
      description: "The chapter that it is a step of, or whose decision's outcome it is.",
      resolve: ({ view, chapterId }) => lookUp(view, 'chapter', chapterId),
    }),
    option: t.field({
      type: DecisionOption,
      nullable: true,
      description: 'The option whose outcome it is.',
      resolve: ({ view, kind, aboutId }) => (kind === 'outcome' ? optionIn(view, aboutId) : null),
    }),
    dependsOn: t.field({
      type: [DecisionOption],
      description: 'Options of earlier decisions. It happens only if all of them win.',
      resolve: ({ view, dependsOn }) => optionsIn(view, dependsOn),
    }),
    effects: t.field({
      type: [BeatEffect],
      description: 'What it changes, in order.',
      resolve: ({ view, effects }) => effects.map((effect) => ({ ...effect, view })),
    }),
    causes: t.field({
      type: [BeatCause],
      description: 'What brings it about.',
      resolve: async ({ view, causeIds }, _args, context) =>
        (await Promise.all(causeIds.map((id) => causeIn(context, view, id)))).flatMap((cause) => cause ?? []),
    }),
    consequences: t.field({
      type: [Beat],
      description:
        'The beats that name it as a cause: those of this snapshot, and of every published week that has not been undone.',
      async resolve({ view, id }, _args, context) {
        const { undone } = await pastOf(context, view);
        const follows = (beat: BeatShape): boolean =>
          beat.causeIds.includes(id) && (undone.has(id) || !undone.has(beat.id));
        return seeAll(view, await allBeatsIn(context, view), follows);
      },
    }),
    lines: t.field({
      type: [Line],
      description: 'The lines that speak of it.',
      resolve: ({ view, id }) => seeAll(view, view.world.lines, ({ beatIds }) => beatIds.includes(id)),
    }),
  }),
});

const filterArgs = builder.args((t) => ({
  kinds: t.field({ type: [ENTITY_ENUMS.BeatKind], description: 'Only these kinds.' }),
  npcId: t.id({ description: 'Only those that this NPC is in, or is changed by. By name or id.' }),
  faction: t.string({ description: `Only those that a member is in, or is changed by. ${FACTION_ARGUMENT}` }),
}));

interface Filter {
  readonly kinds?: readonly BeatShape['kind'][] | null;
  readonly npcId?: string | null;
  readonly faction?: string | null;
  readonly fromWeek?: number | null;
  readonly toWeek?: number | null;
}

async function beatFilter(context: Context, { world }: View, filter: Filter): Promise<(beat: BeatShape) => boolean> {
  const { kinds, npcId, faction, fromWeek, toWeek } = filter;
  const people = async (ask: NpcAsk) => {
    const ids = new Set([ask.npc, ...world.npcs.filter(await npcFilter(context, [world], ask)).map(({ id }) => id)]);
    return (beat: BeatShape): boolean => !(ask.npc || ask.faction) || peopleOf(beat).some((id) => ids.has(id));
  };
  const [hasNpc, hasMember] = [await people({ npc: npcId }), await people({ faction })];
  return (beat) =>
    (kinds?.includes(beat.kind) ?? true) &&
    hasNpc(beat) &&
    hasMember(beat) &&
    beat.week >= (fromWeek ?? 0) &&
    beat.week <= (toWeek ?? beat.week);
}

builder.interfaceField(World, 'beats', (t) =>
  t.field({
    type: [Beat],
    description:
      "The beats that this snapshot holds, in order: the main plot, past and to come, and the recent weeks' own. `Season.timeline` has older ones.",
    args: {
      ...filterArgs,
      week: t.arg.int({ description: "Only this week's." }),
      happened: t.arg.boolean({ description: 'Only those that have happened, or only those still to come.' }),
    },
    async resolve(holder, { week, happened, ...filter }, context) {
      const view = await viewIn(context, holder);
      const passes = await beatFilter(context, view, { ...filter, fromWeek: week, toWeek: week });
      const wanted = (beat: BeatShape): boolean =>
        passes(beat) && (typeof happened !== 'boolean' || happened === hasHappened(view.world, beat));
      return seeAll(view, inOrder(view.world.beats), wanted);
    },
  }),
);

builder.prismaObjectField('Week', 'newBeats', (t) =>
  t.field({
    type: [Beat],
    description: 'What happens in it, in order.',
    async resolve(week, _args, context) {
      const view = await viewOf(context, week);
      return seeAll(view, inOrder(view.world.beats), (beat) => beat.week === week.number && happenedIn(view, beat));
    },
  }),
);

builder.prismaObjectField('Season', 'timeline', (t) =>
  t.connection(
    {
      type: Beat,
      description: 'Every beat that has happened in the season, oldest first. A held week is left out.',
      args: {
        ...filterArgs,
        ...weekRangeArgs,
        includeUndone: t.arg.boolean({ defaultValue: false, description: 'Also list what a rollback took back.' }),
      },
      async resolve(season, args, context) {
        const view = await viewIn(context, season);
        const { undone } = await pastOf(context, view);
        const stands = ({ id }: BeatShape): boolean =>
          args.includeUndone || !undone.has(id) || find(view.world, 'beat', id) !== undefined;
        const passes = await beatFilter(context, view, args);
        const beats = (await allBeatsIn(context, view)).filter(
          (beat) => happenedIn(view, beat) && stands(beat) && passes(beat),
        );
        return resolveArrayConnection(
          { args, defaultSize: LIMITS.defaultPageSize, maxSize: LIMITS.pageSize },
          seeAll(view, beats),
        );
      },
    },
    { name: 'BeatConnection', fields: (t) => ({ totalCount: t.int({ resolve: ({ totalCount }) => totalCount }) }) },
    { name: 'BeatEdge' },
  ),
);

builder.objectField(Npc, 'beat', (t) =>
  t.field({
    type: Beat,
    nullable: true,
    description: 'The beat that gave them their goal. Null for an opening goal.',
    resolve: ({ view, beatId }, _args, context) => beatIn(context, view, beatId),
  }),
);

builder.objectField(Relationship, 'beat', (t) =>
  t.field({
    type: Beat,
    nullable: true,
    description: 'The last beat that turned it. Null if none has.',
    resolve: ({ view, beatId }, _args, context) => beatIn(context, view, beatId),
  }),
);

builder.objectField(Line, 'beats', (t) =>
  t.field({
    type: [Beat],
    description: 'The beats that it speaks of.',
    resolve: ({ view, beatIds }, _args, context) => beatsIn(context, view, beatIds),
  }),
);
