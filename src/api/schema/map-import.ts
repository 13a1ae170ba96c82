import { importMap, removeMap } from '../../features/live/team-assets.ts';
import { builder } from '../builder.ts';
import { editorOf } from '../permissions.ts';

const TeamMap = builder.prismaObject('TeamMap', {
  description: "A team's own Tiled map, used in every season that has its location.",
  fields: (t) => ({
    locationId: t.exposeID('locationId', { description: 'The location that it is of.' }),
    locationName: t.exposeString('locationName', { description: 'Its name at the import.' }),
    importedBy: t.exposeString('importedBy', { description: 'Who imported it.' }),
    importedAt: t.expose('importedAt', { type: 'DateTime', description: 'When they did.' }),
  }),
});

builder.queryField('teamMaps', (t) =>
  t.prismaField({
    type: [TeamMap],
    description: 'The maps that the team has imported.',
    authScopes: { can: 'read' },
    resolve: (query, _root, _args, { app }) => app.db.teamMap.findMany({ ...query, orderBy: { locationName: 'asc' } }),
  }),
);

builder.mutationFields((t) => {
  const location = t.arg.string({ required: true, description: "The location's id, name or game key." });
  return {
    importMap: t.field({
      type: TeamMap,
      description: "Proposes the team's own map for a location, if the live season and the drafts can be walked on it.",
      authScopes: { can: 'write' },
      args: { location, content: t.arg.string({ required: true, description: 'The text of a .tmx or .tmj file.' }) },
      resolve: (_root, args, context) => importMap(context.app, args.location, args.content, editorOf(context)),
    }),
    removeMap: t.field({
      type: TeamMap,
      description: 'Proposes that a location has a generated map again.',
      authScopes: { can: 'write' },
      args: { location },
      resolve: (_root, args, context) => removeMap(context.app, args.location, editorOf(context)),
    }),
  };
});
