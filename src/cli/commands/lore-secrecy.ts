import { graphql } from '../generated/index.ts';
import { type Session, unwrap } from '../session.ts';
import { describeEffects, howToConfirm, NAMES_SHOWN, type PreviewOptions, section } from './lore-preview.ts';

const PreviewLoreRemoval = graphql(`
  query PreviewLoreRemoval($sourceNames: [String!]!) {
    previewLoreRemoval(sourceNames: $sourceNames) { removed ...LoreEffects }
  }
`);

const PreviewLoreSecrecy = graphql(`
  query PreviewLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean) {
    previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LoreEffects }
  }
`);

const RemoveLore = graphql(`
  mutation RemoveLore($sourceNames: [String!]!, $previewId: ID) {
    removeLore(sourceNames: $sourceNames, previewId: $previewId) {
      __typename ... on RemoveLoreSuccess { data } ...Failed
    }
  }
`);

const SetLoreSecrecy = graphql(`
  mutation SetLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean, $previewId: ID) {
    setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {
      __typename
      ... on SetLoreSecrecySuccess { data }
      ...Failed
    }
  }
`);

export const SECRECY = { secret: true, public: false, auto: null };

export async function remove(session: Session, sourceNames: string[], options: PreviewOptions): Promise<void> {
  const { previewLoreRemoval: effects } = await session.run(PreviewLoreRemoval, { sourceNames });
  if (options.dryRun) {
    const lines = [...section('Removed', effects.removed), ...describeEffects(effects), howToConfirm(effects)];
    return session.print(effects, lines.join('\n'));
  }
  const result = await session.run(RemoveLore, { sourceNames, previewId: options.confirm });
  const { data: removed } = unwrap(result.removeLore);
  const lines = [...removed.map((name) => `Removed ${name}`), ...describeEffects(effects, NAMES_SHOWN)];
  session.print({ ...effects, removed }, lines.join('\n'));
}

export async function mark(
  session: Session,
  to: keyof typeof SECRECY,
  names: string[],
  options: PreviewOptions & { passage?: boolean },
): Promise<void> {
  const [sourceNames, passageIds] = options.passage ? [[], names] : [names, []];
  const choice = { sourceNames, passageIds, secret: SECRECY[to] };
  const { previewLoreSecrecy: effects } = await session.run(PreviewLoreSecrecy, choice);
  if (options.dryRun) return session.print(effects, [...describeEffects(effects), howToConfirm(effects)].join('\n'));
  const result = await session.run(SetLoreSecrecy, { ...choice, previewId: options.confirm });
  const { data: marked } = unwrap(result.setLoreSecrecy);
  const state = to === 'auto' ? 'as the import marked it' : to;
  const follows = describeEffects({ ...effects, madeSecret: [], madePublic: [] }, NAMES_SHOWN);
  session.print({ ...effects, marked }, [...marked.map((name) => `${name} is ${state}`), ...follows].join('\n'));
}
