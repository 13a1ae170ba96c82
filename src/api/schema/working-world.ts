import { findHeldWeek } from '../../seasons/held-week.ts';
import { builder } from '../builder.ts';
import { targetArgs } from './edit.ts';
import { World } from './world.ts';

builder.queryField('world', (t) =>
  t.field({
    type: World,
    nullable: true,
    description: 'The world that an edit with these arguments works on. Null if there is no such season or held week.',
    authScopes: { can: 'read' },
    args: targetArgs,
    resolve: (_root, { seasonId, inHeldWeek }, { app: { db } }) =>
      inHeldWeek ? findHeldWeek(db, seasonId) : db.season.findUnique({ where: { id: seasonId } }),
  }),
);
