import { type CitedPassage, loadPassages } from '../../features/lore/passages.ts';
import { batched } from '../batch.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';

export const LorePassage = builder.objectRef<CitedPassage>('LorePassage').implement({
  description: 'A piece of lore. Its text never changes and it is never deleted, so a citation resolves for ever.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Names this exact text of this lore source.' }),
    sourceName: t.exposeString('sourceName', { description: 'The file that it came from.' }),
    heading: t.exposeString('heading', { description: "The lore source's title, then the headings above it." }),
    text: t.exposeString('text', { description: 'One paragraph, list item or field a line.' }),
    secret: t.boolean({ description: 'Whether it is secret.', resolve: ({ secretBecause }) => secretBecause !== null }),
    secretBecause: t.exposeString('secretBecause', { nullable: true, description: 'What makes it secret.' }),
    current: t.exposeBoolean('current', { description: 'False once its lore source has dropped it or been removed.' }),
  }),
});

const passageById = batched(async ({ app }, ids: readonly string[]) => {
  const found = new Map((await loadPassages(app.db, ids)).map((passage) => [passage.id, passage]));
  return ids.map((id) => found.get(id));
});

/**
 * Resolves citations in the order given, in one batch for a whole operation. A public passage may hold a secret alias
 * or link, so a caller who may not see secrets gets none.
 */
export async function citedPassages(context: Context, ids: readonly string[]): Promise<CitedPassage[]> {
  if (!can(context.caller, 'secrets')) return [];
  return (await Promise.all(ids.map((id) => passageById(context, id)))).filter((passage) => passage !== undefined);
}

builder.queryField('lorePassage', (t) =>
  t.field({
    type: LorePassage,
    nullable: true,
    description: 'One passage, whatever has become of its lore source.',
    authScopes: { can: 'secrets' },
    args: { id: t.arg.id({ required: true, description: 'The passage.' }) },
    resolve: async (_root, { id }, context) => (await citedPassages(context, [id]))[0],
  }),
);
