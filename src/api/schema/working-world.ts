import { builder } from '../builder.ts';
import { visibleHeldWeek } from '../visible-weeks.ts';
import { targetArgs } from './edit.ts';
import { World } from './world.ts';

builder.queryField('world', (t) =>
  t.field({
    type: World,
    nullable: true,
    description: 'The snapshot that an edit with these arguments works on. Null if there is none that you may see.',
    authScopes: { can: 'read' },
    args: targetArgs,
    resolve: (_root, { seasonId, inHeldWeek }, context) =>
      inHeldWeek ? visibleHeldWeek(context, seasonId) : context.app.db.season.findUnique({ where: { id: seasonId } }),
  }),
);
