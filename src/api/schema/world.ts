import type { Entity as EntityShape } from '../../domain/entities/entity.ts';
import { chaptersOf } from '../../domain/story/chapters.ts';
import { type Gap as GapShape, gapsIn } from '../../domain/story/gaps.ts';
import { tensionOf } from '../../domain/world/tension.ts';
import { findEntity, get, type World as WorldShape } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { FACTION_ARGUMENT, npcFilter } from '../npc-filter.ts';
import { isInSight, lookUp, type Seen, see, seeAll, type View, viewIn, viewOf, type WorldHolder } from '../view.ts';
import {
  Chapter,
  Entity,
  Fact,
  Item,
  Line,
  Location,
  Lock,
  Npc,
  Quest,
  Relationship,
  Story,
  Subplot,
  Vassal,
} from './entity.ts';
import { ENTITY_ENUMS, LineKind, VassalClass } from './entity-enums.ts';

export { viewIn };

function listing<T extends EntityShape, Args>(
  list: (world: WorldShape, args: Args, context: Context) => readonly T[] | Promise<readonly T[]>,
) {
  return async (holder: WorldHolder, args: Args, context: Context): Promise<Seen<T>[]> => {
    const view = await viewIn(context, holder);
    return seeAll(view, await list(view.world, args, context));
  };
}

export function entityIn(view: View, identity: string | null): Seen | null {
  const entity = findEntity(view.world, identity ?? '');
  return entity ? see(view, entity) : null;
}

const Gap = builder.objectRef<GapShape & { view: View }>('Gap').implement({
  description: 'Something that a draft still lacks. `completeDraft` writes it.',
  fields: (t) => ({
    message: t.exposeString('message', { description: 'What is missing.' }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'What lacks it.',
      resolve: ({ view, identity }) => entityIn(view, identity),
    }),
  }),
});

export const World = builder.interfaceRef<WorldHolder>('World').implement({
  description:
    'A snapshot: all the entities of a season at one moment. A season, a revision, a week and a package each have one.',
  resolveType: (holder) => {
    if ('revision' in holder) return 'Approval';
    if ('baseId' in holder) return 'Week';
    return 'snapshotId' in holder ? 'Package' : 'Season';
  },
  fields: (t) => ({
    story: t.field({
      type: Story,
      description: "The week's news and the recap.",
      resolve: (holder, _args, context) => viewIn(context, holder).then((view) => see(view, view.world.story)),
    }),
    npcs: t.field({
      type: [Npc],
      description: 'The cast.',
      args: { faction: t.arg.string({ description: `Only those known to serve this faction. ${FACTION_ARGUMENT}` }) },
      resolve: listing(async (world, { faction }, context) =>
        world.npcs.filter(await npcFilter(context, [world], { faction })),
      ),
    }),
    npc: t.field({
      type: Npc,
      nullable: true,
      description: 'One of the cast.',
      args: { id: t.arg.id({ description: 'Their id.' }), name: t.arg.string({ description: 'Or their name.' }) },
      async resolve(holder, { id, name }, context) {
        const view = await viewIn(context, holder);
        return lookUp(
          view,
          'npc',
          id ?? view.world.npcs.find((npc) => npc.name.toLowerCase() === name?.toLowerCase())?.id,
        );
      },
    }),
    relationships: t.field({
      type: [Relationship],
      description: 'How the cast feel about each other.',
      args: { minTension: t.arg.int({ description: 'Only those at least this tense.' }) },
      resolve: listing(({ relationships }, { minTension }) =>
        relationships.filter((tie) => tensionOf(tie) >= (minTension ?? -Infinity)),
      ),
    }),
    vassals: t.field({
      type: [Vassal],
      description: 'Those who can be hired.',
      args: { class: t.arg({ type: VassalClass, description: 'Only this class.' }) },
      resolve: listing(({ vassals }, args) =>
        vassals.filter((vassal) => vassal.class === (args.class ?? vassal.class)),
      ),
    }),
    lines: t.field({
      type: [Line],
      description: 'All dialogue.',
      args: {
        kind: t.arg({ type: LineKind, description: 'Only this kind.' }),
        trigger: t.arg({ type: ENTITY_ENUMS.Trigger, description: 'Only those said on this occasion.' }),
        speaker: t.arg.string({ description: "Only this NPC's, by name or id." }),
        faction: t.arg.string({ description: `Only those of its members. ${FACTION_ARGUMENT}` }),
      },
      resolve: listing(async (world, { kind, trigger, speaker, faction }, context) => {
        const speaks = await npcFilter(context, [world], { npc: speaker, faction });
        return world.lines.filter(
          (line) =>
            line.kind === (kind ?? line.kind) &&
            line.trigger === (trigger ?? line.trigger) &&
            speaks(get(world, 'npc', line.npcId)),
        );
      }),
    }),
    locations: t.field({
      type: [Location],
      description: 'The locations.',
      resolve: listing(({ locations }) => locations),
    }),
    chapters: t.field({
      type: [Chapter],
      description: 'The chapters in order, open or not. An access role that sees no secrets gets only the open ones.',
      resolve: listing(chaptersOf),
    }),
    subplots: t.field({
      type: [Subplot],
      description: 'The open subplots.',
      resolve: listing(({ subplots }) => subplots),
    }),
    quests: t.field({
      type: [Quest],
      description: 'The quests, in every state.',
      resolve: listing(({ quests }) => quests),
    }),
    items: t.field({
      type: [Item],
      description: 'The things that quests use.',
      resolve: listing(({ items }) => items),
    }),
    locks: t.field({
      type: [Lock],
      description: 'The quest locks: doors, chests and gates.',
      resolve: listing(({ locks }) => locks),
    }),
    facts: t.field({ type: [Fact], description: 'What players can learn.', resolve: listing(({ facts }) => facts) }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'Any one entity.',
      args: { identity: t.arg.id({ required: true, description: 'Its id, or the key of a line or quest.' }) },
      resolve: async (holder, { identity }, context) => entityIn(await viewIn(context, holder), identity),
    }),
  }),
});

builder.prismaObjectField('Approval', 'gaps', (t) =>
  t.field({
    type: [Gap],
    description: 'What is missing. Anything here blocks approval.',
    async resolve(approval, _args, context) {
      const view = await viewOf(context, approval);
      const gaps = gapsIn(view.whole).filter(({ identity }) => isInSight(view, identity));
      return gaps.map((gap) => ({ ...gap, view }));
    },
  }),
);
