import { builder } from '../builder.ts';

const AuditEntry = builder.prismaObject('AuditEntry', {
  description: 'One GraphQL mutation that someone sent. What the schedule does is in `jobs`.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    by: t.exposeString('by', { description: "The name of the caller's token." }),
    role: t.exposeString('role', { description: 'Its access role.' }),
    action: t.exposeString('action', { description: "The GraphQL mutation's name." }),
    arguments: t.expose('arguments', { type: 'JSON', description: 'What it was given, with long texts cut short.' }),
    outcome: t.exposeString('outcome', {
      nullable: true,
      description: "`DONE`, or the failure's code. Null while it runs, or if the process stopped first.",
    }),
  }),
});

const entriesOf = ({ by, action }: { by?: string | null; action?: string | null }) => ({
  by: by ?? undefined,
  action: action ?? undefined,
});

builder.queryField('auditLog', (t) =>
  t.prismaConnection(
    {
      type: AuditEntry,
      cursor: 'id',
      extensions: { numberedCursors: true },
      description: 'Who did what, newest first.',
      authScopes: { can: 'secrets' },
      args: {
        by: t.arg.string({ description: "Only this person's." }),
        action: t.arg.string({ description: 'Only this GraphQL mutation.' }),
      },
      totalCount: (_root, args, { app }) => app.db.auditEntry.count({ where: entriesOf(args) }),
      resolve: (query, _root, args, { app }) =>
        app.db.auditEntry.findMany({
          ...query,
          where: entriesOf(args),
          orderBy: { id: 'desc' },
        }),
    },
    { name: 'AuditEntryConnection' },
    { name: 'AuditEntryEdge' },
  ),
);
