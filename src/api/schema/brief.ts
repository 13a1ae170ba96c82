import { type Brief as BriefShape, briefSchema } from '../../domain/world/brief.ts';
import { gameProfileSchema, type GameProfile as ProfileShape } from '../../domain/world/game-profile.ts';
import { outlineAsWritten, writeOutline } from '../../features/generation/outline/write-outline.ts';
import { type GivenBrief, readBriefFile, withOutline, withOutlineFile } from '../../features/generation/read-brief.ts';
import { readInput } from '../../features/review/read-input.ts';
import { Failure } from '../../platform/failure.ts';
import { readYaml } from '../../platform/text/read-yaml.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';

const Reveal = builder.objectRef<[string, number]>('Reveal').implement({
  description: 'When a secret is to be told.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    truthKey: t.string({ description: 'The secret.', resolve: ([key]) => key }),
    week: t.int({ description: 'The week that tells it.', resolve: ([, week]) => week }),
  }),
});

export const Brief = builder.objectRef<BriefShape>('Brief').implement({
  description: 'What a season was asked to be.',
  fields: (t) => ({
    theme: t.exposeString('theme', { description: 'What it is about.' }),
    toneGuide: t.exposeString('toneGuide', { description: 'How it should sound.' }),
    language: t.exposeString('language', { description: 'What it is written in.' }),
    weeks: t.exposeInt('weeks', { description: 'The weeks over which its chapters open.' }),
    bannedWords: t.exposeStringList('bannedWords', { description: 'Words that no text may hold.' }),
    requiredTruths: t.exposeStringList('requiredTruths', {
      authScopes: { can: 'secrets' },
      description: 'The keys of the truths that it builds on.',
    }),
    reveals: t.field({
      type: [Reveal],
      authScopes: { can: 'secrets' },
      description: 'The secrets that it tells.',
      resolve: ({ reveals }) => Object.entries(reveals),
    }),
    outline: t.field({
      type: 'JSON',
      nullable: true,
      ...nullWithoutSecrets,
      description:
        'The part of the plot that its author gave, as in a brief file. Null for an access role that sees no secrets.',
      resolve: ({ outline }) => outline && outlineAsWritten(outline),
    }),
    outlineYaml: t.string({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'The same, as text to put in a brief file.',
      resolve: ({ outline }) => outline && writeOutline(outline),
    }),
  }),
});

const names = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);

export const GameProfile = builder.objectRef<ProfileShape>('GameProfile').implement({
  description: 'What the game can show. Writers and editors choose within it.',
  fields: (t) => ({
    scenes: t.exposeStringList('scenes', { description: 'Kinds of location.' }),
    archetypes: t.exposeStringList('archetypes', { description: 'Kinds of character.' }),
    items: t.exposeStringList('items', { description: 'Kinds of item.' }),
    moods: t.exposeStringList('moods', { description: 'Moods that a character can show.' }),
    conditions: t.stringList({
      description: 'What a behaviour tree can test.',
      resolve: ({ conditions }) => names(conditions),
    }),
    actions: t.stringList({ description: 'What a behaviour tree can do.', resolve: ({ actions }) => names(actions) }),
    conversations: t.exposeBoolean('conversations', {
      description: 'Whether it plays conversations, beside single lines.',
    }),
    longestLine: t.exposeInt('longestLine', { description: 'In characters.' }),
  }),
});

const RevealInput = builder.inputType('RevealInput', {
  description: 'When to tell a secret.',
  fields: (t) => ({
    truthKey: t.string({ required: true, description: 'The secret.' }),
    week: t.int({ required: true, description: 'The week that tells it, from 1.' }),
  }),
});

const CastInput = builder.inputType('CastInput', {
  description: 'Who must and must not appear.',
  fields: (t) => ({
    include: t.stringList({ description: 'People of the lore to cast.' }),
    exclude: t.stringList({ description: 'People of the lore to leave out.' }),
    carryOver: t.stringList({ description: 'NPCs of earlier seasons to keep, with their history, by name or id.' }),
  }),
});

const CountsInput = builder.inputType('CountsInput', {
  description: 'How large a season is.',
  fields: (t) => ({
    npcs: t.int({ description: 'Default 40.' }),
    vassalsPerClass: t.int({ description: 'Default 12. May be 0.' }),
    chapters: t.int({ description: 'Default 10.' }),
    locations: t.int({ description: 'Default 8.' }),
  }),
});

const CurvePointInput = builder.inputType('CurvePointInput', {
  description:
    'How one week should feel. Each feeling is from 0 to 1, by default 0, and together they come to about 1.',
  fields: (t) => ({
    week: t.int({ required: true, description: 'The week.' }),
    hope: t.float({ description: 'A wanted outcome is in prospect.' }),
    fear: t.float({ description: 'An unwanted outcome is in prospect.' }),
    joy: t.float({ description: 'A wanted outcome comes about.' }),
    distress: t.float({ description: 'An unwanted outcome comes about.' }),
  }),
});

export const BriefInput = builder.inputType('BriefInput', {
  description: 'What a season is to be.',
  fields: (t) => ({
    theme: t.string({ required: true, description: 'What it is about.' }),
    toneGuide: t.string({ required: true, description: 'How it should sound.' }),
    requiredTruths: t.stringList({ required: true, description: 'The keys of the truths that it builds on.' }),
    loreSourceNames: t.stringList({
      description: 'The lore sources, or folders of them, to write from. Default: all.',
    }),
    reveals: t.field({ type: [RevealInput], description: 'The secrets that it tells.' }),
    language: t.string({ description: 'Default: English. Another needs a model.' }),
    weeks: t.int({ description: 'The weeks over which its chapters open. Default 12.' }),
    pacing: t.field({ type: [CurvePointInput], description: 'The target curve. Default: an arc over its weeks.' }),
    cast: t.field({ type: CastInput, description: 'Who must and must not appear.' }),
    counts: t.field({ type: CountsInput, description: 'How large it is.' }),
    outline: t.field({
      type: 'JSON',
      description: "All or part of the plot, in the shape of a brief file's `outline`.",
    }),
    outlineYaml: t.string({ description: 'Or the outline as YAML, with or without its `outline:` line.' }),
    bannedWords: t.stringList({ description: 'Words that no text may hold.' }),
  }),
});

export function briefFrom(input: typeof BriefInput.$inferInput | null | undefined, file?: string | null): GivenBrief {
  if (typeof file === 'string' && !input) return readBriefFile(file);
  if (!input || file) throw new Failure('BAD_INPUT', 'Give either brief or briefFile.');
  const { outline, outlineYaml, ...rest } = input;
  if (outline && outlineYaml) throw new Failure('BAD_INPUT', 'Give either outline or outlineYaml.');
  const reveals = Object.fromEntries(input.reveals?.map(({ truthKey, week }) => [truthKey, week]) ?? []);
  const brief = readInput(briefSchema, { ...rest, reveals }, 'brief');
  if (outlineYaml?.trim()) return withOutlineFile(brief, outlineYaml);
  return { brief: outline ? withOutline(brief, outline) : brief };
}

export function profileFrom(file: string | null | undefined): ProfileShape | undefined {
  return typeof file === 'string' ? readYaml(file, gameProfileSchema, 'the game profile') : undefined;
}
