import { Argument, type Command } from 'commander';
import type { Rivals, WorldTable } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { wholeNumber } from '../options.ts';
import { printFile } from '../output.ts';
import { action, type Session } from '../session.ts';
import { seasonOrLive } from './live.ts';

const Tension = graphql(`
  query TensionCsv($id: ID!, $npc: String, $with: String, $faction: String, $from: Int, $to: Int) {
    season(id: $id) { tensionReport(npc: $npc, otherNpc: $with, faction: $faction, fromWeek: $from, toWeek: $to) { csv } }
  }
`);

const Selection = graphql(`
  query SelectionCsv($id: ID!, $npc: String, $from: Int, $to: Int) { season(id: $id) { selectionCsv(npc: $npc, fromWeek: $from, toWeek: $to) } }
`);

const Refusals = graphql(`
  query RefusalsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { refusalReport(fromWeek: $from, toWeek: $to) { csv } } }
`);

const Diff = graphql(`
  query DiffCsv($id: ID!, $from: Int!, $to: Int!) { season(id: $id) { diffWeeks(from: $from, to: $to) { csv } } }
`);

const World = graphql(`
  query WorldCsv($id: ID!, $week: Int, $of: WorldTable!) { season(id: $id) { week(number: $week) { csv(of: $of) } } }
`);

const Quests = graphql(`
  query QuestsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { questReport(fromWeek: $from, toWeek: $to) { csv } } }
`);

const Npcs = graphql(`
  query MeetingsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { npcReport(fromWeek: $from, toWeek: $to) { csv } } }
`);

const Choices = graphql(`
  query ChoicesCsv($id: ID!, $unreached: Boolean) { season(id: $id) { choiceReport { csv(unreached: $unreached) } } }
`);

const Rises = graphql(`
  query RisesCsv($id: ID!, $of: Rivals!, $from: Int, $to: Int) { season(id: $id) { riseReport(among: $of, fromWeek: $from, toWeek: $to) { csv } } }
`);

const Unmatched = graphql(`
  query UnmatchedCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { csv } } }
`);

interface Options {
  season?: string;
  npc?: string;
  with?: string;
  faction?: string;
  from?: number;
  to?: number;
  week?: number;
  unreached?: boolean;
}

function printing(
  read: (session: Session, ask: Options & { id: string }, ...args: string[]) => Promise<string | undefined>,
) {
  return action(async (session, ...args: unknown[]) => {
    const command = args.at(-1) as Command;
    const { season, ...options } = command.opts<Options>();
    const csv = await read(session, { ...options, id: await seasonOrLive(session, season) }, ...command.args);
    printFile(csv, 'There is no such season or week: run "worldforge season list".');
  });
}

export function defineReport(report: Command): void {
  const command = (name: string, description: string): Command =>
    report.command(name).description(description).option('--season <id>', 'its id or number (default: the live one)');
  const ranged = (name: string, description: string): Command =>
    command(name, description)
      .option('--from <week>', 'the first week', wholeNumber)
      .option('--to <week>', 'the last week', wholeNumber);

  ranged('quests', 'which quests players take, finish and abandon, and where they stop').action(
    printing(async (session, ask) => (await session.run(Quests, { ...ask })).season?.questReport?.csv),
  );
  ranged('npcs', 'how many players met each NPC, by week').action(
    printing(async (session, ask) => (await session.run(Npcs, { ...ask })).season?.npcReport?.csv),
  );
  command('choices', 'the votes on each decision, and the players of each conversation and option')
    .option('--unreached', 'only what nobody has reached')
    .action(printing(async (session, ask) => (await session.run(Choices, { ...ask })).season?.choiceReport.csv));
  ranged('rises', 'whose tension rose most, and through which beats')
    .addArgument(new Argument('<factions|pairs>').choices(['factions', 'pairs']))
    .action(
      printing(
        async (session, ask, of = '') =>
          (await session.run(Rises, { ...ask, of: of.toUpperCase() as Rivals })).season?.riseReport?.csv,
      ),
    );
  ranged('unmatched', 'player events that lacked a field or named nothing').action(
    printing(async (session, ask) => (await session.run(Unmatched, { ...ask })).season?.unmatchedReport?.csv),
  );
  ranged('tension', 'tension week by week, of everyone or of an NPC, a pair or a faction')
    .option('--npc <name>', 'one NPC')
    .option('--with <name>', 'and one other')
    .option('--faction <name>', 'a faction')
    .action(printing(async (session, ask) => (await session.run(Tension, { ...ask })).season?.tensionReport.csv));
  ranged('selection', 'why each NPC was or was not chosen')
    .option('--npc <name>', 'one NPC')
    .action(printing(async (session, ask) => (await session.run(Selection, { ...ask })).season?.selectionCsv));
  ranged('refusals', 'refused mutations by rule').action(
    printing(async (session, ask) => (await session.run(Refusals, { ...ask })).season?.refusalReport.csv),
  );
  command('diff', 'what differs between two weeks')
    .requiredOption('--from <week>', 'one week', wholeNumber)
    .requiredOption('--to <week>', 'the other', wholeNumber)
    .action(
      printing(
        async (session, { id, from = 0, to = 0 }) => (await session.run(Diff, { id, from, to })).season?.diffWeeks.csv,
      ),
    );
  command('world', 'the cast, relationships or another part of a season, as of one week')
    .addArgument(new Argument('<part>').choices(['npcs', 'relationships', 'lines']))
    .option('--week <n>', 'default: the last one published', wholeNumber)
    .action(
      printing(
        async (session, { id, week }, part = '') =>
          (await session.run(World, { id, week, of: part.toUpperCase() as WorldTable })).season?.week?.csv,
      ),
    );
}
