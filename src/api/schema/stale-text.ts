import { fieldOf } from '../../domain/entities/entity.ts';
import { changedGrounds, GROUNDED_FIELD, type Grounded, partsOfGround, staleIn } from '../../domain/plot/grounds.ts';
import { describeGround } from '../../domain/plot/wording.ts';
import { basisOfText, confirming } from '../../features/review/confirm-stale.ts';
import { applyEdit } from '../../features/review/edit.ts';
import { builder } from '../builder.ts';
import { editorOf, nullWithoutSecrets } from '../permissions.ts';
import { type Seen, seeAll, type View } from '../view.ts';
import { Edited, editArgs } from './edit.ts';
import { Entity } from './entity.ts';
import { entityIn, viewIn, World } from './world.ts';

const StaleReason = builder.objectRef<{ view: View; ground: string }>('StaleReason').implement({
  description: 'Something that a text was written from, and that has changed since.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    message: t.string({
      description: "What has changed, in the story's terms.",
      resolve: ({ view, ground }) => describeGround(view.world, ground),
    }),
    entity: t.field({
      type: Entity,
      nullable: true,
      description: 'What has changed. Null if it has left the story.',
      resolve: ({ view, ground }) => entityIn(view, partsOfGround(ground).identity),
    }),
  }),
});

const StaleText = builder.objectRef<Seen<Grounded>>('StaleText').implement({
  description: 'A line, goal, journal, reason or news that may no longer be true of the story.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    entity: t.field({ type: Entity, description: 'What has the text.', resolve: (seen) => seen }),
    field: t.string({ description: 'The field that holds it.', resolve: ({ type }) => GROUNDED_FIELD[type] }),
    text: t.string({
      description: 'The words.',
      resolve: ({ entity }) => String(fieldOf(entity, GROUNDED_FIELD[entity.type])),
    }),
    basis: t.id({
      description: 'Identifies the text, and what it was written from, as you read them, for `confirmStaleText`.',
      resolve: ({ view, entity }) => basisOfText(view.world, entity),
    }),
    reasons: t.field({
      type: [StaleReason],
      description: 'Why it is stale.',
      resolve: ({ view, entity }) => changedGrounds(view.world, entity).map((ground) => ({ view, ground })),
    }),
  }),
});

builder.interfaceField(World, 'staleTexts', (t) =>
  t.field({
    type: [StaleText],
    nullable: true,
    ...nullWithoutSecrets,
    description:
      'The texts that were written from something that has changed since. In a draft, each blocks approval until it is rewritten or confirmed. Null for an access role that sees no secrets.',
    async resolve(holder, _args, context) {
      const view = await viewIn(context, holder);
      return seeAll(view, staleIn(view.world));
    },
  }),
);

const StaleTextInput = builder.inputType('StaleTextInput', {
  description: 'A stale text that you have read.',
  fields: (t) => ({
    identity: t.id({ required: true, description: "Its entity's id, or the key of a line or quest." }),
    basis: t.id({
      description: 'Its `basis`. If the text, or what it was written from, has changed since, you get STALE_VERSION.',
    }),
  }),
});

builder.mutationField('confirmStaleText', (t) =>
  t.field({
    type: Edited,
    description:
      'Says that stale texts still hold as they are. Each is stale again when what it was written from next changes.',
    authScopes: { can: 'advise' },
    args: { ...editArgs, texts: t.arg({ type: [StaleTextInput], description: 'Default: all that are stale.' }) },
    resolve: (_root, { texts, ...target }, context) =>
      applyEdit(context.app, target, confirming(texts), editorOf(context)),
  }),
);
