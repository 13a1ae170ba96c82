import type { Relationship as Tie } from '../../domain/entities/entity.ts';
import type { Scores as ScoresShape } from '../../domain/entities/relationship.ts';
import { tiesFrom } from '../../domain/world/residents.ts';
import { isTense, tensionOf } from '../../domain/world/tension.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { follow, seeAll } from '../view.ts';
import { Entity, Npc, Relationship } from './entity.ts';
import { Truth, visibleTruth } from './truth.ts';

const Scores = builder.objectRef<ScoresShape>('Scores').implement({
  description: 'The three measures of a relationship, or a change in them.',
  fields: (t) => ({
    trust: t.exposeInt('trust', { description: 'Lowers tension.' }),
    rivalry: t.exposeInt('rivalry', { description: 'Raises tension.' }),
    resentment: t.exposeInt('resentment', { description: 'Raises tension.' }),
  }),
});

const HiddenRelationship = builder.objectRef<NonNullable<Tie['hidden']>>('HiddenRelationship').implement({
  description: 'What a relationship really is, until a secret is revealed.',
  authScopes: { can: 'secrets' },
  fields: (t) => ({
    truth: t.field({
      type: Truth,
      nullable: true,
      description: 'The secret.',
      resolve: ({ truthKey }, _args, context) => visibleTruth(context, truthKey),
    }),
    scores: t.field({ type: Scores, description: 'The true scores.', resolve: (hidden) => hidden }),
  }),
});

Relationship.implement({
  description: 'How one NPC feels about another.',
  interfaces: [Entity],
  fields: (t) => ({
    source: t.field({
      type: Npc,
      description: 'Who feels it.',
      resolve: ({ view, sourceId }) => follow(view, 'npc', sourceId),
    }),
    target: t.field({
      type: Npc,
      description: 'About whom.',
      resolve: ({ view, targetId }) => follow(view, 'npc', targetId),
    }),
    reverse: t.field({
      type: Relationship,
      nullable: true,
      description: 'How its target feels in return, if they feel anything.',
      resolve: ({ view, sourceId, targetId }) =>
        seeAll(view, tiesFrom(view.world, targetId), (tie) => tie.targetId === sourceId)[0],
    }),
    tension: t.int({ description: 'Rivalry + resentment − trust, from −100 to 200.', resolve: tensionOf }),
    tense: t.boolean({ description: 'Whether tension is above 50, so that it moves every week.', resolve: isTense }),
    change: t.expose('change', { type: Scores, description: 'How it moved in that week.' }),
    hidden: t.expose('hidden', {
      type: HiddenRelationship,
      nullable: true,
      ...nullWithoutSecrets,
      description: 'What it hides. Null if nothing, or for an access role that sees no secrets.',
    }),
  }),
});
