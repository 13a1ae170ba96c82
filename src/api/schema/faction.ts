import type { Relationship as Tie } from '../../domain/entities/entity.ts';
import {
  type Faction as FactionShape,
  factionsOf,
  isFactionCalled,
  tiesOfFaction,
} from '../../domain/world/factions.ts';
import { type MemberTurn, memberHistories } from '../../features/analytics/member-history.ts';
import { tensionPoint } from '../../features/analytics/tension-history.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import { lookUpAll, seeAll, type View, viewIn } from '../view.ts';
import { Npc, Relationship } from './entity.ts';
import { TensionPoint, tensionHistoryOf, weekRangeArgs } from './history.ts';
import { definePart } from './node.ts';
import { World } from './world.ts';

type SeenFaction = FactionShape & { readonly view: View };

export function factionIn(view: View, called: string | null): SeenFaction | null {
  const faction = called && factionsOf(view.world).find(({ name }) => isFactionCalled(name, called));
  return faction ? { ...faction, view } : null;
}

const meanTension = (ties: readonly Tie[]): number => tensionPoint(0, ties).tension;

export const Faction = builder.objectRef<SeenFaction>('Faction');
definePart(Faction, 'The same in every snapshot, for as long as it keeps its name.', (view, id) =>
  id.startsWith('faction_') ? factionIn(view, id) : null,
);

const FactionStanding = builder.objectRef<{ other: SeenFaction; ties: Tie[] }>('FactionStanding').implement({
  description: 'How one faction stands with another.',
  fields: (t) => ({
    faction: t.expose('other', { type: Faction, description: 'The other.' }),
    relationships: t.field({
      type: [Relationship],
      description: 'The relationships between their members, in both directions.',
      resolve: ({ other, ties }) => seeAll(other.view, ties),
    }),
    tension: t.float({ description: 'Their mean tension.', resolve: ({ ties }) => meanTension(ties) }),
    tensionHistory: t.field({
      type: [TensionPoint],
      description: 'Those relationships over the published weeks of the season.',
      args: weekRangeArgs,
      resolve: ({ other, ties }, range, context) => tensionHistoryOf(context, other.view, ties, range),
    }),
  }),
});

const MembershipTurn = builder.objectRef<MemberTurn & { view: View }>('MembershipTurn').implement({
  description: "A change in who is known to serve a faction. It names those who are in this snapshot's cast.",
  fields: (t) => ({
    week: t.exposeInt('week', { description: 'The week at whose end players had it.' }),
    joined: t.field({
      type: [Npc],
      description: 'Who joined, or was found out. In week 0, its first members.',
      resolve: ({ view, joined }) => lookUpAll(view, 'npc', joined),
    }),
    left: t.field({ type: [Npc], description: 'Who left.', resolve: ({ view, left }) => lookUpAll(view, 'npc', left) }),
  }),
});

const memberHistoryOf = batched(async ({ app }, factions: readonly SeenFaction[]) => {
  const npcIds = new Set(factions.flatMap(({ view }) => view.world.npcs.map(({ id }) => id)));
  const turns = await memberHistories(app.db, factions[0]?.view.seasonId ?? '', [...npcIds]);
  return factions.map(({ id, view }) => (turns.get(id) ?? []).map((turn) => ({ ...turn, view })));
});

Faction.implement({
  description: 'A group that NPCs are known to serve. What a character hides counts only once it is revealed.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "As its members' `faction` has it." }),
    members: t.field({
      type: [Npc],
      description: 'Who serves it.',
      resolve: ({ view, members }) => seeAll(view, members),
    }),
    relationships: t.field({
      type: [Relationship],
      description: 'The relationships with a member at either end.',
      resolve: (faction) => seeAll(faction.view, tiesOfFaction(faction.view.world, faction)),
    }),
    tension: t.float({
      nullable: true,
      description: 'Their mean tension. Null if there are none.',
      resolve(faction) {
        const ties = tiesOfFaction(faction.view.world, faction);
        return ties.length > 0 ? meanTension(ties) : null;
      },
    }),
    standings: t.field({
      type: [FactionStanding],
      description: 'How it stands with each other faction that its members have to do with, the tensest first.',
      resolve: ({ view, ...faction }) =>
        factionsOf(view.world)
          .filter(({ id }) => id !== faction.id)
          .map((other) => ({ other: { ...other, view }, ties: tiesOfFaction(view.world, faction, other) }))
          .filter(({ ties }) => ties.length > 0)
          .sort((a, b) => meanTension(b.ties) - meanTension(a.ties)),
    }),
    tensionHistory: t.field({
      type: [TensionPoint],
      description: 'Its `relationships` over the published weeks of the season, with the beats that moved them.',
      args: weekRangeArgs,
      resolve: (faction, range, context) =>
        tensionHistoryOf(context, faction.view, tiesOfFaction(faction.view.world, faction), range),
    }),
    memberHistory: t.field({
      type: [MembershipTurn],
      description: 'Who joined and left it in the published weeks of the season, oldest first.',
      resolve: (faction, _args, context) => memberHistoryOf(context, faction, faction.view.seasonId),
    }),
  }),
});

builder.interfaceFields(World, (t) => ({
  factions: t.field({
    type: [Faction],
    description: 'The factions that anyone in the cast is known to serve, by name.',
    async resolve(holder, _args, context) {
      const view = await viewIn(context, holder);
      return factionsOf(view.world).map((faction) => ({ ...faction, view }));
    },
  }),
  faction: t.field({
    type: Faction,
    nullable: true,
    description: 'One of them.',
    args: { id: t.arg.id({ description: 'Its id.' }), name: t.arg.string({ description: 'Or its name.' }) },
    resolve: async (holder, { id, name }, context) => factionIn(await viewIn(context, holder), id ?? name ?? null),
  }),
}));

builder.objectField(Npc, 'memberOf', (t) =>
  t.field({
    type: Faction,
    nullable: true,
    description: 'The faction that `faction` names.',
    resolve: ({ view, faction }) => factionIn(view, faction),
  }),
);
