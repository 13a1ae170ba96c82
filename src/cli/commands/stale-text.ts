import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { action, type Session, unwrap } from '../session.ts';
import { awaitDraft, pendingApproval, seasonNamed, showDraft } from './drafts.ts';

const StaleTexts = graphql(`
  query StaleTexts($seasonId: ID!, $inHeldWeek: Boolean) {
    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
      staleTexts { field text reasons { message } entity { type: __typename identity label ... on Line { speaker { name } } } }
    }
  }
`);

const ConfirmStaleText = graphql(`
  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState, $texts: [StaleTextInput!]) {
    confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, texts: $texts) {
      __typename
      ... on Edited { season { approval { id } } proposal { id status } }
      ...Failed
    }
  }
`);

const RewriteStaleText = graphql(`
  mutation RewriteStaleText($id: ID!, $items: [ID!]) {
    rewriteStaleText(approvalId: $id, items: $items) { __typename ... on Job { id } ...Failed }
  }
`);

const OWNERS: Record<string, string> = {
  goal: 'The goal of',
  journal: 'The journal of',
  reason: 'The reason for',
  text: 'A line of',
};

async function list(session: Session, id: string | undefined, { held }: { held?: boolean }): Promise<void> {
  const season = await seasonNamed(session, id);
  const { world } = await session.run(StaleTexts, { seasonId: season.id, inHeldWeek: held });
  if (!world) throw new Failure('NOT_FOUND', 'That season has no held week: leave --held out.');
  if (!world.staleTexts)
    throw new Failure('FORBIDDEN', 'Stale text is shown only to an access role that sees secrets.');
  const entries = world.staleTexts.map(({ entity, field, text, reasons }) => {
    const name = entity.type === 'Line' ? entity.speaker.name : entity.label;
    const what = entity.type === 'Story' ? 'The news' : `${OWNERS[field]} ${name}`;
    const why = [...new Set(reasons.map(({ message }) => `  Because: ${message}`))];
    return [`${what} (${entity.identity})`, `  "${text}"`, ...why].join('\n');
  });
  const fix =
    season.status === 'DRAFT'
      ? 'These block approval. Have them written again with "worldforge season rewrite", or keep them with "worldforge season confirm".'
      : held
        ? 'Have them written again with "worldforge week refresh", or keep them with "worldforge season confirm --held".'
        : 'The next week writes these again, unless they are locked, or kept with "worldforge season confirm".';
  session.print(world.staleTexts, entries.length > 0 ? [...entries, fix].join('\n\n') : 'No text is stale.');
}

async function confirm(
  session: Session,
  id: string | undefined,
  { item, all, held }: { item?: string[]; all?: boolean; held?: boolean },
): Promise<void> {
  if (!item === !all)
    throw new Failure('BAD_INPUT', 'Say what still holds with either --item or --all: see "worldforge season stale".');
  const { id: seasonId, status } = await seasonNamed(session, id);
  const madeFor = held ? 'HELD_WEEK' : status === 'LIVE' ? 'LIVE' : 'DRAFT';
  const texts = item?.map((identity) => ({ identity }));
  const { season, proposal } = unwrap(
    (await session.run(ConfirmStaleText, { seasonId, madeFor, texts })).confirmStaleText,
  );
  if (madeFor === 'DRAFT' && season.approval) return showDraft(session, season.approval.id);
  const fate =
    proposal?.status === 'PROPOSED'
      ? `Proposed. Someone who may approve passes it with "worldforge proposal pass ${proposal.id}".`
      : 'Confirmed.';
  session.print({ proposal }, proposal ? fate : 'None of that is stale, so nothing was changed.');
}

async function rewrite(session: Session, id: string | undefined, { item: items }: { item?: string[] }): Promise<void> {
  const { rewriteStaleText } = await session.run(RewriteStaleText, { id: await pendingApproval(session, id), items });
  await showDraft(session, await awaitDraft(session, unwrap(rewriteStaleText)));
}

export function addStaleTextCommands(season: Command): void {
  const onSeason = (name: string, description: string): Command =>
    season
      .command(name)
      .description(description)
      .argument('[id]', 'the season (default: the newest draft or live one)')
      .option('--held', 'in the held week');
  onSeason('stale', 'list the texts that may no longer be true of the story, and why').action(action(list));
  onSeason('confirm', 'say that stale text still holds')
    .option('--item <ids...>', 'these texts')
    .option('--all', 'every stale text')
    .action(action(confirm));
  season
    .command('rewrite')
    .description("have a draft's stale text written again")
    .argument('[id]', 'the draft, unless only one is waiting')
    .option('--item <ids...>', 'only these texts')
    .action(action(rewrite));
}
