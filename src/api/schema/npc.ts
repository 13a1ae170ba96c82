import { compileTree } from '../../algorithms/behavior/compile.ts';
import type { BehaviorNode as NodeShape } from '../../algorithms/behavior/node.ts';
import type { Npc as NpcShape } from '../../domain/entities/entity.ts';
import type { BehaviorProfile as ProfileShape } from '../../domain/entities/npc.ts';
import { behaviorProfileSchema } from '../../domain/entities/npc.ts';
import { linesOf, tiesFrom, tiesOf } from '../../domain/world/residents.ts';
import { findEntity } from '../../domain/world/world.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { follow, see, seeAll, type View } from '../view.ts';
import { Entity, Fact, Item, Line, Location, Npc, Quest, Relationship, Subplot } from './entity.ts';
import { exposeValues } from './entity-fields.ts';
import { Truth, visibleTruth } from './truth.ts';

const BehaviorProfile = builder.objectRef<ProfileShape>('BehaviorProfile').implement({
  description: "An NPC's leanings, each from 0 to 100.",
});
exposeValues(BehaviorProfile, behaviorProfileSchema);

const BehaviorNode = builder.objectRef<NodeShape & { view: View }>('BehaviorNode').implement({
  description: 'One node of a behaviour tree.',
  fields: (t) => ({
    type: t.exposeString('type', { description: '`selector`, `sequence`, `condition` or `action`.' }),
    name: t.exposeString('name', { description: "A condition's or action's name in the game profile." }),
    args: t.exposeStringList('args', { description: 'The ids that it is given.' }),
    targets: t.field({
      type: [Entity],
      description: 'What those ids name.',
      resolve: ({ view, args }) => args.flatMap((id) => findEntity(view.world, id) ?? []).map((one) => see(view, one)),
    }),
    children: t.exposeIntList('children', { description: 'Its children, by their places in the list.' }),
  }),
});

const HiddenNpc = builder.objectRef<NonNullable<NpcShape['hidden']>>('HiddenNpc').implement({
  description: 'What an NPC hides until a secret is revealed.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    truth: t.field({
      type: Truth,
      nullable: true,
      description: 'The secret.',
      resolve: ({ truthKey }, _args, context) => visibleTruth(context, truthKey),
    }),
    goal: t.exposeString('goal', { nullable: true, description: 'Their true goal.' }),
    faction: t.exposeString('faction', { nullable: true, description: 'Their true faction.' }),
  }),
});

Npc.implement({
  description: 'A character of the cast.',
  interfaces: [Entity],
  fields: (t) => ({
    behavior: t.expose('behavior', { type: BehaviorProfile, description: 'Their leanings.' }),
    behaviorTree: t.field({
      type: [BehaviorNode],
      description: 'What they do, as a flat list with the root first.',
      resolve: ({ view, routines }) => compileTree(routines).map((node) => ({ ...node, view })),
    }),
    hidden: t.expose('hidden', {
      type: HiddenNpc,
      nullable: true,
      ...nullWithoutSecrets,
      description: 'What they hide. Null if nothing, or for an access role that sees no secrets.',
    }),
    location: t.field({
      type: Location,
      description: 'Where they are.',
      resolve: ({ view, locationId }) => follow(view, 'location', locationId),
    }),
    relationships: t.field({
      type: [Relationship],
      description: 'How they feel about others.',
      resolve: ({ view, id }) => seeAll(view, tiesFrom(view.world, id)),
    }),
    incomingRelationships: t.field({
      type: [Relationship],
      description: 'How others feel about them.',
      resolve: ({ view, id }) => seeAll(view, tiesOf(view.world, id), ({ targetId }) => targetId === id),
    }),
    lines: t.field({
      type: [Line],
      description: 'All that they can say, rumours too.',
      resolve: ({ view, id }) => seeAll(view, linesOf(view.world, id)),
    }),
    quests: t.field({
      type: [Quest],
      description: 'The quests that they give.',
      resolve: ({ view, id }) => seeAll(view, view.world.quests, ({ giverId }) => giverId === id),
    }),
    subplots: t.field({
      type: [Subplot],
      description: 'The open subplots that they are in.',
      resolve: ({ view, id }) => seeAll(view, view.world.subplots, ({ npcIds }) => npcIds.includes(id)),
    }),
    holds: t.field({
      type: [Item],
      description: 'What they carry.',
      resolve: ({ view, id }) => seeAll(view, view.world.items, ({ holderId }) => holderId === id),
    }),
    knows: t.field({
      type: [Fact],
      description: 'What a player can learn from them.',
      resolve: ({ view, id }) => seeAll(view, view.world.facts, ({ knownBy }) => knownBy.includes(id)),
    }),
  }),
});
