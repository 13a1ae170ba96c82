import type { Option } from '../../domain/entities/decision.ts';
import type { Decision as DecisionShape } from '../../domain/entities/entity.ts';
import { decisionWith, outcomeOf, settlingWeekOf } from '../../domain/plot/decisions.ts';
import { inOrder } from '../../domain/plot/timeline.ts';
import { chaptersOf } from '../../domain/story/chapters.ts';
import { codeOf } from '../../domain/story/reading.ts';
import { builder } from '../builder.ts';
import { nullWithoutSecrets } from '../permissions.ts';
import { lookUp, see, seeAll, type View } from '../view.ts';
import { Beat, Chapter, Decision, Entity, Quest } from './entity.ts';
import { definePart } from './node.ts';
import { viewIn, World } from './world.ts';

export type SeenOption = Option & { readonly view: View; readonly decision: DecisionShape };

export function optionIn(view: View, optionId: string | null | undefined): SeenOption | null {
  const decision = optionId ? decisionWith(view.world, optionId) : undefined;
  const option = decision?.options.find(({ id }) => id === optionId);
  return decision && option ? { ...option, view, decision } : null;
}

export const optionsIn = (view: View, optionIds: readonly string[]): SeenOption[] =>
  optionIds.flatMap((id) => optionIn(view, id) ?? []);

export const DecisionOption = builder.objectRef<SeenOption>('DecisionOption');

definePart(DecisionOption, 'What packages and CHOOSE events call it, in every snapshot.', optionIn);

DecisionOption.implement({
  description: 'One way that a decision can go.',
  fields: (t) => ({
    code: t.string({
      description: "Its chapter's number and its letter, such as `1b`, as in a brief and in `reading`.",
      resolve({ view: { world, foreseenFrom = world }, decision, id }) {
        // On a branch that has lost an option, the others keep the codes that choose them.
        return codeOf(foreseenFrom, decisionWith(foreseenFrom, id) ?? decision, id);
      },
    }),
    text: t.exposeString('text', { description: 'What the player chooses.' }),
    players: t.exposeInt('players', {
      nullable: true,
      description: 'Its votes, as packages have them. Null until the decision is settled, and if it was overruled.',
    }),
    won: t.boolean({ description: 'Whether it has won.', resolve: ({ id, decision }) => id === decision.winnerId }),
    decision: t.field({
      type: Decision,
      description: 'Its decision.',
      resolve: ({ view, decision }) => see(view, decision),
    }),
    outcome: t.field({
      type: Beat,
      nullable: true,
      description:
        'What comes of it. Null once it has lost, and until it wins for an access role that sees no secrets.',
      resolve: ({ view, id }) => lookUp(view, 'beat', outcomeOf(view.world, id)?.id),
    }),
    dependsOn: t.field({
      type: [DecisionOption],
      description: 'Options of earlier decisions. It is offered only if all of them win.',
      resolve: ({ view, dependsOn }) => optionsIn(view, dependsOn),
    }),
    branchBeats: t.field({
      type: [Beat],
      description: 'The later beats that happen only if it wins.',
      resolve: ({ view, id }) => seeAll(view, inOrder(view.world.beats), ({ dependsOn }) => dependsOn.includes(id)),
    }),
    branchQuests: t.field({
      type: [Quest],
      description: 'The quests that open only if it wins.',
      resolve: ({ view, id }) => seeAll(view, view.world.quests, ({ dependsOn }) => dependsOn.includes(id)),
    }),
  }),
});

Decision.implement({
  description: "A chapter's question to the players.",
  interfaces: [Entity],
  fields: (t) => ({
    chapter: t.field({
      type: Chapter,
      nullable: true,
      description: "Its chapter. Null for one of the last season's.",
      resolve: ({ view, chapterId }) => lookUp(view, 'chapter', chapterId),
    }),
    options: t.field({
      type: [DecisionOption],
      description: 'With a tie or no votes, the first wins.',
      resolve: ({ view, options, entity }) => options.map((option) => ({ ...option, view, decision: entity })),
    }),
    winner: t.field({
      type: DecisionOption,
      nullable: true,
      description: 'The option that won.',
      resolve: ({ view, winnerId }) => optionIn(view, winnerId),
    }),
    settlesInWeek: t.int({
      nullable: true,
      ...nullWithoutSecrets,
      description: 'The week whose release settles it. Null for an access role that sees no secrets.',
      resolve: ({ view, entity }) => settlingWeekOf(view.world, entity),
    }),
  }),
});

export function decisionsIn(view: View) {
  const order = chaptersOf(view.world).map(({ id }): string | null => id);
  const placeOf = ({ chapterId }: DecisionShape): number => order.indexOf(chapterId);
  return seeAll(
    view,
    view.world.decisions.toSorted((a, b) => placeOf(a) - placeOf(b)),
  );
}

builder.interfaceField(World, 'decisions', (t) =>
  t.field({
    type: [Decision],
    description: 'The decisions, in the order of their chapters.',
    resolve: async (holder, _args, context) => decisionsIn(await viewIn(context, holder)),
  }),
);

builder.objectField(Quest, 'dependsOn', (t) =>
  t.field({
    type: [DecisionOption],
    description: 'Options of earlier decisions. It opens only if all of them win.',
    resolve: ({ view, dependsOn }) => optionsIn(view, dependsOn),
  }),
);
