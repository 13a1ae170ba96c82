import type { ScriptRow as RowShape, RecordingScript as ScriptShape } from '../../domain/recording/script.ts';
import { sizeOf } from '../../domain/recording/script.ts';
import { writeScriptPage } from '../../features/recording/page.ts';
import { recordingScriptOf } from '../../features/recording/recording-script.ts';
import { builder } from '../builder.ts';
import { viewIn, World } from './world.ts';

const ScriptChange = builder.enumType('ScriptChange', {
  description: 'Why a row has to be recorded again.',
  values: {
    NEW: { value: 'new', description: 'The earlier version did not have it.' },
    CHANGED: { value: 'changed', description: 'Its words, voice direction or speaker have changed.' },
  },
});

const ScriptOrder = builder.enumType('ScriptOrder', {
  description: 'How a printed script is laid out.',
  values: {
    CHARACTER: { value: 'character', description: "Each actor's part on sheets of its own." },
    SCENE: { value: 'scene', description: "In reading order, with the player's choices." },
  },
});

const ScriptRow = builder.objectRef<RowShape>('ScriptRow').implement({
  description: 'One thing that is said.',
  fields: (t) => ({
    key: t.exposeID('id', { description: "A line's key, or the id of a node or option. It lasts through edits." }),
    scene: t.exposeString('scene', {
      description: 'Its conversation, or the quest or person that a single line belongs to.',
    }),
    speaker: t.exposeString('speaker', { description: "Who says it: a character's name, or `Player`." }),
    cue: t.exposeString('cue', { description: 'What it answers, or when it is said.' }),
    direction: t.exposeString('direction', {
      nullable: true,
      description: 'The voice direction: a note for its actor.',
    }),
    text: t.exposeString('text', { description: 'The words.' }),
    sameAs: t.exposeID('sameAs', {
      nullable: true,
      description: 'The key of a row whose recording serves for this one.',
    }),
    change: t.expose('change', {
      type: ScriptChange,
      nullable: true,
      description: 'Since the version that was named.',
    }),
    earlier: t.exposeString('earlier', { nullable: true, description: 'What a changed row was.' }),
  }),
});

const RecordingScript = builder.objectRef<ScriptShape & { withheld: number }>('RecordingScript').implement({
  description: 'All that the cast says in one snapshot, for their actors.',
  fields: (t) => ({
    title: t.exposeString('title', { description: 'Which season and week it is of.' }),
    rows: t.expose('rows', { type: [ScriptRow], description: 'In reading order.' }),
    lines: t.int({ description: 'How many rows are to be recorded.', resolve: ({ rows }) => sizeOf(rows).lines }),
    changes: t.int({
      description: 'How many of those are new or changed.',
      resolve: ({ rows }) => sizeOf(rows).changes,
    }),
    withheld: t.exposeInt('withheld', { description: 'How many more rows `secrets` would give.' }),
    html: t.string({
      description: 'A page to print.',
      args: { by: t.arg({ type: ScriptOrder, required: true, description: 'Its order.' }) },
      resolve: (script, { by }) => writeScriptPage(script, by),
    }),
    xlsx: t.string({
      description: 'A workbook with both orders, in base64.',
      async resolve(script) {
        const { writeScriptWorkbook } = await import('../../features/recording/workbook.ts');
        return (await writeScriptWorkbook(script)).toString('base64');
      },
    }),
  }),
});

builder.interfaceField(World, 'recordingScript', (t) =>
  t.field({
    type: RecordingScript,
    description: 'The lines and conversations that this snapshot ships, with their cues and voice directions.',
    authScopes: { can: 'secrets' },
    args: {
      since: t.arg.int({ description: "A package's version, to mark what is new or changed since." }),
      onlyChanges: t.arg.boolean({ description: 'Leaves out the rest. Default: false.' }),
      ahead: t.arg.boolean({ description: 'Also what is still to come. Default: false.' }),
      secrets: t.arg.boolean({ description: 'Also what ships with or after an untold secret. Default: false.' }),
    },
    async resolve(holder, args, context) {
      const { seasonId, world } = await viewIn(context, holder);
      return recordingScriptOf(context.app, seasonId, world, args);
    },
  }),
);
