import type { GlossaryEntry as GlossaryEntryShape } from '../../domain/world/glossary.ts';
import { loadCanon } from '../../features/gate/canon-store.ts';
import { LIMITS } from '../../features/lore/limits.ts';
import type { View } from '../../features/lore/lore.ts';
import { asCited } from '../../features/lore/passages.ts';
import type { Found } from '../../features/lore/search/search.ts';
import { Failure } from '../../platform/failure.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { can } from '../permissions.ts';
import { LorePassage } from './lore-passage.ts';

const SearchMode = builder.enumType('LoreSearchMode', {
  description: 'How passages are matched.',
  values: {
    HYBRID: { value: 'hybrid', description: 'By words and meaning, or by words alone without an embedding model.' },
    KEYWORD: { value: 'keyword', description: 'By words.' },
    DENSE: { value: 'dense', description: 'By meaning. Needs an embedding model.' },
  } as const,
});

const LoreHit = builder.objectRef<Found>('LoreHit').implement({
  description: 'A passage that a search found.',
  fields: (t) => ({
    score: t.exposeFloat('score', { description: 'Higher is better. It compares only within one search.' }),
    passage: t.field({
      type: LorePassage,
      description: 'Without `secrets`, it lacks whatever would give one away.',
      resolve: ({ passage }) => asCited(passage),
    }),
  }),
});

const GlossaryKind = builder.enumType('GlossaryKind', {
  description: 'What a name in the lore stands for.',
  values: {
    PERSON: { value: 'person', description: 'Someone who can be cast, if living.' },
    PLACE: { value: 'place', description: 'Somewhere on the map.' },
    FACTION: { value: 'faction', description: 'A group that people belong to.' },
    DEITY: { value: 'deity', description: 'A god, who is mentioned and never cast.' },
    THING: { value: 'thing', description: 'Anything else with a name.' },
  } as const,
});

const GlossaryEntry = builder.objectRef<GlossaryEntryShape>('GlossaryEntry').implement({
  description: 'A named thing in the lore. Writers draw their cast and their map from these.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'As the lore spells it.' }),
    kind: t.expose('kind', { type: GlossaryKind, description: 'What it is.' }),
    aliases: t.exposeStringList('aliases', { description: 'Its other names.' }),
    living: t.exposeBoolean('living', { description: 'False for the dead and the historical, who are never cast.' }),
    role: t.exposeString('role', { nullable: true, description: 'An occupation, or a sort of place or faction.' }),
    culture: t.exposeString('culture', { nullable: true, description: "A person's ancestry or people." }),
    faction: t.exposeString('faction', { nullable: true, description: 'A faction that a person belongs to.' }),
    place: t.exposeString('place', { nullable: true, description: 'Where it lives, sits or lies.' }),
    summary: t.exposeString('summary', { description: 'A sentence or two from the lore, or empty.' }),
    mentions: t.exposeInt('mentions', { description: 'How many passages name it.' }),
  }),
});

async function viewFor(
  { app, caller }: Context,
  { secrets, sourceNames }: { secrets: boolean; sourceNames?: string[] | null },
): Promise<View> {
  if (secrets && !can(caller, 'secrets')) {
    throw new Failure('FORBIDDEN', 'Your role may not see secret lore: leave out `secrets`.');
  }
  return { secrets, sourceNames: sourceNames?.length ? sourceNames : undefined, canon: await loadCanon(app.db) };
}

builder.queryFields((t) => {
  const view = {
    sourceNames: t.arg.stringList({ description: 'Only these sources, or folders of them. Default: all.' }),
    secrets: t.arg.boolean({
      required: true,
      defaultValue: false,
      description: 'Whether to see the lore whole. Without it, you see exactly what a writer is given.',
    }),
  };
  return {
    searchLore: t.field({
      type: [LoreHit],
      description: 'The passages that best answer a query, best first.',
      authScopes: { can: 'read' },
      args: {
        query: t.arg.string({ required: true, description: 'Words or a question.' }),
        ...view,
        limit: t.arg.int({ required: true, defaultValue: 5, description: `How many, at most ${LIMITS.hits}.` }),
        tokens: t.arg.int({ description: 'A budget for all the passages together. Default: none.' }),
        mode: t.arg({ type: SearchMode, required: true, defaultValue: 'hybrid', description: 'How to match.' }),
      },
      async resolve(_root, { query, limit, tokens, mode, ...args }, context) {
        if (query.length > LIMITS.queryCharacters) {
          throw new Failure('BAD_INPUT', `A query holds at most ${LIMITS.queryCharacters} characters: shorten it.`);
        }
        if (limit < 1 || limit > LIMITS.hits) throw new Failure('BAD_INPUT', `Give a limit from 1 to ${LIMITS.hits}.`);
        if ((tokens ?? 1) < 1) throw new Failure('BAD_INPUT', 'Give a budget of at least 1 token.');
        const options = { limit, mode, tokens: tokens ?? Number.POSITIVE_INFINITY };
        return (await context.app.lore.search([query], await viewFor(context, args), options)).flat();
      },
    }),
    glossary: t.field({
      type: [GlossaryEntry],
      description: 'The people, places, factions and gods that the lore names, most mentioned first.',
      authScopes: { can: 'read' },
      args: {
        kind: t.arg({ type: GlossaryKind, description: 'Only this kind.' }),
        name: t.arg.string({ description: 'Only entries whose name or alias holds this, in any case.' }),
        ...view,
      },
      async resolve(_root, { kind, name, ...args }, context) {
        const part = (name ?? '').normalize('NFC').toLowerCase();
        return (await context.app.lore.glossary(await viewFor(context, args))).filter(
          (entry) =>
            entry.kind === (kind ?? entry.kind) &&
            [entry.name, ...entry.aliases].some((form) => form.toLowerCase().includes(part)),
        );
      },
    }),
  };
});
