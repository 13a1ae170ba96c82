import { loadCanon } from '../../features/gate/canon-store.ts';
import type { AuthorsEntry } from '../../features/lore/glossary/authors-glossary.ts';
import {
  correctEntry,
  type Editing,
  excludeEntry,
  mergeEntries,
  resetEntry,
  splitEntry,
} from '../../features/lore/glossary/correct.ts';
import { keyOf } from '../../features/lore/names.ts';
import { startReadingLore } from '../../features/writing/read-lore.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { GlossaryEntry, GlossaryKind, GlossaryTrait } from './glossary.ts';
import { Job } from './job.ts';

const StatementInput = builder.inputType('GlossaryStatementInput', {
  description: "A line of an entry's sheet.",
  fields: (t) => ({
    trait: t.field({ type: GlossaryTrait, required: true, description: 'What it is about.' }),
    value: t.string({ required: true, description: 'A few words.' }),
    hidden: t.boolean({ description: 'In `add`, keeps it from writers. Default: hidden only if it is now.' }),
  }),
});

const Changes = builder.inputType('GlossaryChanges', {
  description: 'What to change in an entry. Whatever is left out stays as it is.',
  fields: (t) => ({
    kind: t.field({ type: GlossaryKind, description: 'Settles what it is.' }),
    living: t.boolean({ description: 'Settles whether it lives.' }),
    summary: t.string({ description: "Takes the place of the lore's. Writers are given it." }),
    add: t.field({ type: [StatementInput], description: "These go before the lore's own." }),
    remove: t.field({ type: [StatementInput], description: 'These leave the sheet, whoever made them.' }),
    addAliases: t.stringList({ description: 'Other names for it. Writers are given them.' }),
    removeAliases: t.stringList({ description: 'Names that are not its own.' }),
  }),
});

const wholeLore = async ({ app }: Context) => app.lore.view({ sourceNames: undefined, canon: await loadCanon(app.db) });

const editingOf = async (context: Context): Promise<Editing> => ({
  platform: context.app,
  by: context.by,
  view: await wholeLore(context),
});

async function edited(context: Context, act: (editing: Editing) => Promise<string>): Promise<AuthorsEntry> {
  const name = await act(await editingOf(context));
  const entry = (await wholeLore(context)).authors().find((one) => keyOf(one.name) === keyOf(name));
  if (entry) return entry;
  throw new Failure('UNKNOWN_GLOSSARY_ENTRY', `The change is stored, but the lore no longer names ${name}.`);
}

builder.mutationFields((t) => {
  const name = t.arg.string({ required: true, description: "The entry's name." });
  const shared = { type: GlossaryEntry, authScopes: { can: 'write' } } as const;
  return {
    correctGlossaryEntry: t.field({
      ...shared,
      description: 'Corrects an entry. Given a `kind`, it also makes one of a name that the rules missed.',
      args: { name, changes: t.arg({ type: Changes, required: true, description: 'What to change.' }) },
      resolve: (_root, args, context) => edited(context, (editing) => correctEntry(editing, args.name, args.changes)),
    }),
    mergeGlossaryEntries: t.field({
      ...shared,
      description: 'Makes one entry of two, and returns it. The first name becomes an alias.',
      args: { name, into: t.arg.string({ required: true, description: 'The entry that stays.' }) },
      resolve: (_root, args, context) => edited(context, (editing) => mergeEntries(editing, args.name, args.into)),
    }),
    splitGlossaryEntry: t.field({
      ...shared,
      description: 'Takes an alias, or a namesake, out of an entry, and returns the new one. It undoes a merge.',
      args: {
        name,
        newName: t.arg.string({
          required: true,
          description: 'One of its aliases, or with `sourceNames` any free name.',
        }),
        sourceNames: t.arg.stringList({
          required: true,
          defaultValue: [],
          description: 'The lore sources in which this name means the namesake.',
        }),
      },
      resolve: (_root, args, context) =>
        edited(context, (editing) => splitEntry(editing, args.name, args.newName, args.sourceNames)),
    }),
    excludeGlossaryEntry: t.field({
      ...shared,
      description: "Keeps an entry out of writers' glossary, and so out of new casts and maps. Its passages stay.",
      args: {
        name,
        excluded: t.arg.boolean({ required: true, defaultValue: true, description: 'False takes it back in.' }),
      },
      resolve: (_root, args, context) => edited(context, (editing) => excludeEntry(editing, args.name, args.excluded)),
    }),
    resetGlossaryEntry: t.string({
      description: 'Forgets what authors have said of a name, and returns the name.',
      authScopes: { can: 'write' },
      args: { name },
      resolve: async (_root, args, context) => resetEntry(await editingOf(context), args.name),
    }),
    readLore: t.field({
      type: Job,
      description: "Has the model read each unread passage for the glossary. The job's result has `read` and `unread`.",
      authScopes: { can: 'write' },
      args: {
        afresh: t.arg.boolean({
          required: true,
          defaultValue: false,
          description: 'Whether to read all of them again.',
        }),
      },
      resolve: (_root, { afresh }, { app, by }) => startReadingLore(app, afresh, by),
    }),
  };
});
