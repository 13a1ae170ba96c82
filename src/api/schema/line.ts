import type { Requirement as RequirementShape } from '../../domain/entities/vocabulary.ts';
import { loadVersions } from '../../features/snapshots/snapshots.ts';
import { builder } from '../builder.ts';
import { follow, lookUp, see, type View, viewOf } from '../view.ts';
import { Entity, Line, Npc, Quest, verdictOn } from './entity.ts';
import { exposeRequirement } from './requirement.ts';
import { Verdict } from './verdict.ts';

const Requirement = builder.objectRef<RequirementShape & { view: View }>('Requirement').implement({
  description: 'What must hold of a player for a line to be said.',
});
exposeRequirement(Requirement);

Line.implement({
  description: 'Something that an NPC can say.',
  interfaces: [Entity],
  fields: (t) => ({
    speaker: t.field({
      type: Npc,
      description: 'Who says it.',
      resolve: ({ view, npcId }) => follow(view, 'npc', npcId),
    }),
    quest: t.field({
      type: Quest,
      nullable: true,
      description: 'The quest that it belongs to.',
      resolve: ({ view, questKey }) => lookUp(view, 'quest', questKey),
    }),
    requires: t.field({
      type: [Requirement],
      description: 'All that must hold of the player.',
      resolve: ({ view, requires }) => requires.map((requirement) => ({ ...requirement, view })),
    }),
    verdict: t.field({
      type: Verdict,
      nullable: true,
      description: "The firewall's latest verdict on it.",
      resolve: ({ text }, _args, context) => verdictOn(context, text),
    }),
  }),
});

builder.queryField('shippedLine', (t) =>
  t.field({
    type: Line,
    nullable: true,
    description: 'A line that players have been sent, in the first package that had it. Null if none ever did.',
    authScopes: { can: 'read' },
    args: { id: t.arg.id({ required: true, description: "The line's `id` in a package." }) },
    async resolve(_root, { id }, context) {
      const { db } = context.app;
      const shipped = await db.shippedLine.findFirst({ where: { lineId: id }, orderBy: { seasonId: 'desc' } });
      if (!shipped) return null;
      const { seasonId, week, versionId } = shipped;
      const where = { seasonId, week, snapshot: { versionIds: { has: versionId } } };
      const view = await viewOf(context, await db.package.findFirstOrThrow({ where, orderBy: { version: 'asc' } }));
      const [line] = await loadVersions(db, [versionId]);
      return line?.type === 'line' ? see(view, line) : null;
    },
  }),
);
