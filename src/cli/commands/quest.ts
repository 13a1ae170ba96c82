import { join } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../../platform/failure.ts';
import type { ProveQuestsQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { printProblem } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { writeFiles } from '../write-files.ts';

const SeasonsToProve = graphql(`
  query SeasonsToProve { seasons { nodes { id status approval { id } } } }
`);

const ProveQuests = graphql(`
  query ProveQuests($id: ID!) {
    season(id: $id) {
      softLocks { id questKey summary shipped acceptedBy reason }
      proofs {
        quest { key title }
        verdict
        branches
        walkthrough { text }
        faults { kind message }
        softLocks { exhaustive wayIn { text } faults { kind message } }
      }
    }
  }
`);

const AcceptSoftLock = graphql(`
  mutation AcceptSoftLock($id: ID!, $reason: String!) {
    acceptSoftLock(id: $id, reason: $reason) { __typename ... on SoftLock { id summary acceptedBy } ...Failed }
  }
`);

const SeasonPddl = graphql(`
  query SeasonPddl($id: ID!) { season(id: $id) { pddl { domain problem } } }
`);

/** The season with this id or this newest revision. Default: the newest draft, or else the live season. */
async function chooseSeason(session: Session, id: string | undefined): Promise<string> {
  const { nodes } = (await session.run(SeasonsToProve)).seasons;
  const withStatus = (wanted: string) => nodes.find(({ status }) => status === wanted);
  const season = id
    ? nodes.find((each) => each.id === id || each.approval?.id === id)
    : (withStatus('DRAFT') ?? withStatus('LIVE'));
  if (season) return season.id;
  throw new Failure(
    'NOT_FOUND',
    `There is no ${id ? `season ${id}` : 'draft or live season'}: see "worldforge season list".`,
  );
}

type Proof = NonNullable<ProveQuestsQuery['season']>['proofs'][number];

function describeProof({ quest, verdict, branches, walkthrough, faults, softLocks }: Proof): string {
  const numbered = (steps: readonly { text: string }[]): string[] => steps.map(({ text }, i) => `  ${i + 1}. ${text}`);
  const reasons = (found: Proof['faults']): string[] => found.map(({ message }) => `  ${message}`);
  const clear = softLocks?.exhaustive ? 'no soft lock' : 'no soft lock found, though the search was not exhaustive';
  const stuck = softLocks?.wayIn && [
    '  A player gets stuck by this way:',
    ...numbered(softLocks.wayIn),
    ...reasons(softLocks.faults),
  ];
  const proved = branches > 1 ? `proved on ${branches} branches` : 'proved';
  const status = softLocks ? `${proved}, ${stuck ? 'with a soft lock' : clear}` : verdict.toLowerCase();
  return [`${quest.title}: ${status}`, ...numbered(walkthrough), ...reasons(faults), ...(stuck ?? [])].join('\n');
}

async function prove(session: Session, id: string | undefined): Promise<void> {
  const { proofs = [], softLocks = [] } =
    (await session.run(ProveQuests, { id: await chooseSeason(session, id) })).season ?? {};
  const accepted = softLocks.flatMap(({ acceptedBy, reason, summary }) =>
    acceptedBy ? `${summary}\n  Accepted by ${acceptedBy}: ${reason}` : [],
  );
  session.print(proofs, [...proofs.map(describeProof), ...accepted].join('\n\n'));
  for (const lock of softLocks.filter(({ acceptedBy, shipped }) => !acceptedBy && !shipped))
    printProblem(`${lock.summary} Mend it, or run "worldforge quest accept ${lock.id} --reason TEXT".`);
  const unproved = proofs.filter(({ verdict }) => verdict !== 'SOLVABLE').length;
  if (unproved > 0) printProblem(`${unproved} of ${proofs.length} quests are not proved.`);
}

async function accept(session: Session, id: string, { reason }: { reason: string }): Promise<void> {
  const lock = unwrap((await session.run(AcceptSoftLock, { id, reason })).acceptSoftLock);
  session.print(lock, `Accepted by ${lock.acceptedBy}: ${lock.summary}`);
}

async function exportPddl(session: Session, folder: string, id: string | undefined): Promise<void> {
  const { season } = await session.run(SeasonPddl, { id: await chooseSeason(session, id) });
  const files = { domain: join(folder, 'domain.pddl'), problem: join(folder, 'problem.pddl') };
  const { domain = '', problem = '' } = season?.pddl ?? {};
  await writeFiles(folder, Object.entries({ 'domain.pddl': domain, 'problem.pddl': problem }));
  session.print(files, `Wrote ${files.domain} and ${files.problem}.`);
}

async function playtest(
  session: Session,
  folder: string | undefined,
  { season }: { season?: string | true },
): Promise<void> {
  if (season && folder) throw new Failure('BAD_INPUT', 'Give a folder or --season, and not both.');
  const { playPackage, playEndings } = await import('../playtest/commands.ts');
  if (!season) return playPackage(session, folder);
  return playEndings(session, await chooseSeason(session, season === true ? undefined : season));
}

export function defineQuest(group: Command): void {
  const season = ['[id]', 'the season (default: the newest draft, or else the live one)'] as const;
  group
    .command('prove')
    .description("print each quest's walkthrough, faults and soft locks (exit 1 if one blocks a release)")
    .argument(...season)
    .action(action(prove));
  group
    .command('accept')
    .description('let releases carry one soft lock, on the record')
    .argument('<id>', 'the soft lock, as "quest prove" names it')
    .requiredOption('--reason <text>', 'why players may meet it')
    .action(action(accept));
  group
    .command('pddl')
    .description("write a season's quests as a PDDL task")
    .argument('<folder>', 'where domain.pddl and problem.pddl go')
    .argument(...season)
    .action(action(exportPddl));
  group
    .command('playtest')
    .description('have a bot play a package, or a season to each ending, as a game would (exit 1 if it cannot)')
    .argument('[folder]', 'a package (default: the newest)')
    .option('--season [id]', 'play a season week by week instead (default: the newest draft, or else the live one)')
    .action(action(playtest));
}
