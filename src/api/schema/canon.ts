import { IN_FORCE } from '../../features/gate/canon-store.ts';
import type { ContradictedLine as ContradictedLineShape } from '../../features/gate/contradicted-lines.ts';
import { type CanonChange as CanonChangeShape, importCanon } from '../../features/gate/import-canon.ts';
import { supersedeTruth } from '../../features/gate/supersede-truth.ts';
import { builder } from '../builder.ts';
import { Truth } from './truth.ts';
import { Violation } from './verdict.ts';

const ContradictedLine = builder.objectRef<ContradictedLineShape>('ContradictedLine').implement({
  description: 'A line that the live season has shipped, and that new canon refuses.',
  fields: (t) => ({
    lineId: t.exposeID('lineId', { description: 'Names this exact text.' }),
    key: t.exposeString('key', { description: "The line's key, which lasts through edits." }),
    text: t.exposeString('text', { description: 'What it says.' }),
    week: t.exposeInt('week', { description: 'The week that first shipped it.' }),
    current: t.exposeBoolean('current', {
      description: 'Whether the live season still had it. If so, it is now retired.',
    }),
    violations: t.field({
      type: [Violation],
      description: 'Why the canon refuses it.',
      resolve: ({ violations }) => violations,
    }),
  }),
});

const CanonChange = builder.objectRef<CanonChangeShape>('CanonChange').implement({
  description: 'What an import or a supersession did to the canon.',
  fields: (t) => ({
    added: t.prismaField({
      type: [Truth],
      description: 'The truths that came into force.',
      resolve: (query, { added }, _args, { app }) =>
        app.db.truth.findMany({
          ...query,
          where: { ...IN_FORCE, key: { in: added.map(({ key }) => key) } },
          orderBy: { id: 'asc' },
        }),
    }),
    unchanged: t.exposeInt('unchanged', { description: 'How many truths were canon already.' }),
    contradictedLines: t.field({
      type: [ContradictedLine],
      description: "The live season's shipped lines that the added truths refuse.",
      resolve: ({ contradicted }) => contradicted,
    }),
  }),
});

builder.mutationFields((t) => {
  const content = t.arg.string({ required: true, description: 'The text of a canon file, in YAML or JSON.' });
  return {
    importCanon: t.field({
      type: CanonChange,
      description: 'Adds the new truths of a file, all or none. A truth that differs from canon is refused.',
      authScopes: { can: 'write' },
      args: { content },
      resolve: (_root, args, { app, by }) => importCanon(app, { ...args, by }, app.onCanonChanged),
    }),
    supersedeTruth: t.field({
      type: CanonChange,
      description: 'Replaces a truth, and keeps the old one on record. A revealed secret stays revealed.',
      authScopes: { can: 'administer' },
      args: {
        key: t.arg.string({
          required: true,
          description: 'The truth to replace with the one of this key in `content`.',
        }),
        content,
        reason: t.arg.string({ required: true, description: 'Why, for the record.' }),
      },
      resolve: (_root, args, { app, by }) => supersedeTruth(app, { ...args, by }, app.onCanonChanged),
    }),
  };
});
