import { typeNameOf } from '../../domain/entities/entity.ts';
import { hotfixLine } from '../../features/live/hotfix.ts';
import type { Edited as EditedShape } from '../../features/review/commit-edit.ts';
import { applyEdit } from '../../features/review/edit.ts';
import { adding, changing, isAddable, removing } from '../../features/review/edits.ts';
import { builder } from '../builder.ts';
import { editorOf } from '../permissions.ts';
import { workingViewOf } from '../scopes.ts';
import { EDIT_INPUTS, termFor } from './edit-input.ts';
import { Entity } from './entity.ts';
import { Package } from './package.ts';
import { Proposal } from './proposal.ts';
import { Season } from './season.ts';
import { entityIn } from './world.ts';

export const Edited = builder.objectRef<EditedShape & { identity?: string; unjudged?: boolean }>('Edited').implement({
  description: 'An edit that was made. In a draft it is a new revision; in the live season it is a proposal.',
  fields: (t) => ({
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'What was edited or added, as the edit leaves it.',
      resolve: async (edited, _args, context) =>
        entityIn(await workingViewOf(context, edited), edited.identity ?? null),
    }),
    season: t.prismaField({
      type: Season,
      description: 'Its season. A draft has a new `approval`.',
      resolve: (query, { seasonId }, _args, { app }) =>
        app.db.season.findUniqueOrThrow({ ...query, where: { id: seasonId } }),
    }),
    proposal: t.prismaField({
      type: Proposal,
      nullable: true,
      description: 'In the live season, the edit and whether it has been passed. Null if it changed nothing.',
      resolve: (query, { proposalId: id }, _args, { app }) =>
        id ? app.db.proposal.findUnique({ ...query, where: { id } }) : null,
    }),
    package: t.expose('released', {
      type: Package,
      nullable: true,
      description: 'For a hotfix, the package that carries it.',
    }),
    unjudged: t.boolean({
      description: 'Whether it is a hotfix that went out on the rules alone.',
      resolve: ({ unjudged = false }) => unjudged,
    }),
  }),
});

export const targetArgs = builder.args((t) => ({
  seasonId: t.id({ required: true, description: 'A draft, or the live season.' }),
  inHeldWeek: t.boolean({ description: "Work on the season's held week, and not on what players have." }),
}));

const EditState = builder.enumType('EditState', {
  description: 'What an edit is made to.',
  values: {
    DRAFT: { description: 'A season that has not gone live.' },
    LIVE: { description: 'What players have.' },
    HELD_WEEK: { description: 'The week that is built and not released.' },
  },
});

export const editArgs = {
  ...targetArgs,
  ...builder.args((t) => ({
    madeFor: t.field({
      type: EditState,
      description:
        'What you were editing. If the season is no longer that, you get STATE_CHANGED. Without it, an edit to the live season is never passed as it is saved.',
    }),
    weekId: t.id({
      description: 'The held week that you were editing. If it is no longer held, you get STATE_CHANGED.',
    }),
  })),
};

export const subjectArgs = builder.args((t) => ({
  identity: t.id({ required: true, description: 'Its id, or the key of a line or quest.' }),
}));

export const versionArgs = builder.args((t) => ({
  version: t.id({
    required: true,
    description: 'Its `version` as you read it. If it has changed since, you get STALE_VERSION.',
  }),
}));

for (const { type, input } of EDIT_INPUTS) {
  builder.mutationField(`edit${typeNameOf(type)}`, (t) =>
    t.field({
      type: Edited,
      description: `Changes some fields of one ${termFor(type)}, if the gate accepts the result.`,
      authScopes: { can: 'write' },
      args: {
        ...editArgs,
        ...subjectArgs,
        ...versionArgs,
        changes: t.arg({ type: input, required: true, description: 'What is left out stays as it is.' }),
      },
      resolve: async (_root, { identity, version, changes, ...target }, context) => ({
        ...(await applyEdit(
          context.app,
          target,
          changing(type, { identity, version }, { ...changes }),
          editorOf(context),
        )),
        identity,
      }),
    }),
  );

  if (!isAddable(type)) continue;
  builder.mutationField(`add${typeNameOf(type)}`, (t) =>
    t.field({
      type: Edited,
      description: `Adds one ${type}, if the gate accepts it.`,
      authScopes: { can: 'write' },
      args: {
        ...editArgs,
        fields: t.arg({ type: input, required: true, description: 'What it is to be.' }),
        ...(type === 'npc' && {
          greeting: t.arg.string({ required: true, description: 'Their first line, so that they are never silent.' }),
        }),
      },
      async resolve(_root, { fields, seasonId, inHeldWeek, madeFor, weekId, ...more }, context) {
        const edit = adding(type, { ...fields, ...more });
        return {
          ...(await applyEdit(context.app, { seasonId, inHeldWeek, madeFor, weekId }, edit, editorOf(context))),
          identity: edit.identity,
        };
      },
    }),
  );
}

builder.mutationFields((t) => ({
  remove: t.field({
    type: Edited,
    description:
      "Removes an NPC, vassal, location, chapter, chapter's beat, decision, relationship or everyday line, with what exists only for it.",
    authScopes: { can: 'write' },
    args: {
      ...editArgs,
      ...subjectArgs,
      ...versionArgs,
      successorId: t.arg.id({
        description: 'The NPC or location that takes over its parts in the story, if it has any.',
      }),
    },
    resolve: (_root, { identity, version, successorId, ...target }, context) =>
      applyEdit(context.app, target, removing({ identity, version }, successorId), editorOf(context)),
  }),
  hotfixLine: t.field({
    type: Edited,
    description:
      'Changes a live line or remark and publishes that alone, at once, under the current week with a higher version.',
    authScopes: { can: 'operate' },
    args: {
      key: t.arg.id({ required: true, description: "The line's or remark's key." }),
      ...versionArgs,
      text: t.arg.string({ required: true, description: 'The new words.' }),
      rulesAlone: t.arg.string({
        description:
          'A reason, for the record, to send it on the rules alone if the judge cannot be reached. It is then judged later.',
      }),
    },
    resolve: async (_root, line, { app, by }) => ({ ...(await hotfixLine(app, line, by)), identity: line.key }),
  }),
}));
