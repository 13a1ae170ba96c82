import { type Command, InvalidArgumentError, Option } from 'commander';
import { KINDS, TRAITS } from '../../domain/world/glossary.ts';
import { Failure } from '../../platform/failure.ts';
import type { EntrySheetFragment, GlossaryKind, GlossaryStatementInput, GlossaryTrait } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { table } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { type ViewOptions, viewOf, withView } from './lore-view.ts';

graphql(`
  fragment EntrySheet on GlossaryEntry {
    name kind aliases living role culture faction place summary mentions doubt usable ownNote secret excluded
    sheet { trait value by hidden passage { id sourceName } }
  }
`);

const ListGlossary = graphql(`
  query ListGlossary($name: String, $kind: GlossaryKind, $sourceNames: [String!], $secrets: Boolean!) {
    glossary(name: $name, kind: $kind, sourceNames: $sourceNames, secrets: $secrets) { ...EntrySheet }
  }
`);

const CorrectEntry = graphql(`
  mutation CorrectEntry($name: String!, $changes: GlossaryChanges!) {
    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ...EntrySheet ...Failed }
  }
`);

const MergeEntries = graphql(`
  mutation MergeEntries($name: String!, $into: String!) {
    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ...EntrySheet ...Failed }
  }
`);

const SplitEntry = graphql(`
  mutation SplitEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {
    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {
      __typename ...EntrySheet ...Failed
    }
  }
`);

const ExcludeEntry = graphql(`
  mutation ExcludeEntry($name: String!, $excluded: Boolean!) {
    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...EntrySheet ...Failed }
  }
`);

const ResetEntry = graphql(`
  mutation ResetEntry($name: String!) {
    result: resetGlossaryEntry(name: $name) { __typename ... on ResetGlossaryEntrySuccess { data } ...Failed }
  }
`);

const ReadLore = graphql(`
  mutation ReadLore($afresh: Boolean!) { readLore(afresh: $afresh) { __typename ... on Job { id } ...Failed } }
`);

interface CorrectOptions {
  kind?: string;
  alive?: boolean;
  dead?: boolean;
  summary?: string;
  add?: GlossaryStatementInput[];
  addHidden?: GlossaryStatementInput[];
  remove?: GlossaryStatementInput[];
  alias?: string[];
  removeAlias?: string[];
}

const DOUBTS = { KIND: 'unsure', LIFE: 'may be dead' };

function kindOf({ kind, living, doubt, secret, excluded }: EntrySheetFragment): string {
  const marks = [!living && 'past', doubt && DOUBTS[doubt], secret && 'secret', excluded && 'excluded'].filter(Boolean);
  return `${kind.toLowerCase()}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

function sheetText(entry: EntrySheetFragment): string {
  const rows = entry.sheet.map(({ trait, value, by, hidden, passage }) => ({
    Trait: trait.toLowerCase(),
    Says: `${value}${hidden ? ' (hidden)' : ''}`,
    By: by.toLowerCase(),
    Passage: passage && `${passage.id} in ${passage.sourceName}`,
  }));
  const aliases = entry.aliases.length > 0 && `Also called ${entry.aliases.join(', ')}.`;
  return [`${entry.name}, ${kindOf(entry)}`, aliases, entry.summary, rows.length > 0 && table(rows)]
    .filter(Boolean)
    .join('\n');
}

const show = (session: Session, entry: EntrySheetFragment): void => session.print(entry, sheetText(entry));

async function list(
  session: Session,
  name: string | undefined,
  options: ViewOptions & { kind?: string; unsure?: boolean },
) {
  const kind = options.kind?.toUpperCase() as GlossaryKind | undefined;
  const { glossary } = await session.run(ListGlossary, { name, kind, ...viewOf(options) });
  const entries = glossary.filter(({ doubt }) => doubt || !options.unsure);
  const rows = entries.map((entry) => ({
    Name: entry.name,
    Kind: kindOf(entry),
    Role: entry.role,
    Faction: entry.faction,
    Place: entry.place,
    Aliases: entry.aliases.join(', '),
  }));
  session.print(entries, rows.length ? table(rows) : 'The glossary has no such entry.');
}

async function sheet(session: Session, name: string, options: ViewOptions): Promise<void> {
  const { glossary } = await session.run(ListGlossary, { name, ...viewOf(options) });
  const exact = glossary.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  const entry = exact ?? (glossary.length === 1 ? glossary[0] : undefined);
  if (entry) return show(session, entry);
  const others = glossary.slice(0, 10).map((other) => other.name);
  const fix = others.length > 0 ? `name one of ${others.join(', ')}` : 'see "worldforge lore glossary"';
  throw new Failure('UNKNOWN_GLOSSARY_ENTRY', `No one entry is named "${name}": ${fix}.`);
}

async function correct(session: Session, name: string, options: CorrectOptions): Promise<void> {
  const { kind, alive, dead, summary, add = [], addHidden = [], remove, alias, removeAlias } = options;
  const changes = {
    kind: kind?.toUpperCase() as GlossaryKind | undefined,
    living: dead ? false : alive,
    summary,
    add: [...add, ...addHidden.map((statement) => ({ ...statement, hidden: true }))],
    remove,
    addAliases: alias,
    removeAliases: removeAlias,
  };
  show(session, unwrap((await session.run(CorrectEntry, { name, changes })).result));
}

async function merge(session: Session, name: string, into: string): Promise<void> {
  show(session, unwrap((await session.run(MergeEntries, { name, into })).result));
}

async function split(session: Session, name: string, newName: string, { source = [] }: { source?: string[] }) {
  show(session, unwrap((await session.run(SplitEntry, { name, newName, sourceNames: source })).result));
}

async function exclude(session: Session, name: string, { undo }: { undo?: boolean }): Promise<void> {
  show(session, unwrap((await session.run(ExcludeEntry, { name, excluded: !undo })).result));
}

async function reset(session: Session, name: string): Promise<void> {
  unwrap((await session.run(ResetEntry, { name })).result);
  session.print({ name }, `${name} is as the lore has it.`);
}

async function read(session: Session, { afresh = false }: { afresh?: boolean }): Promise<void> {
  const job = unwrap((await session.run(ReadLore, { afresh })).readLore);
  const result = (await session.wait(job)) as { read: number; unread: number };
  const rest =
    result.unread > 0
      ? ` The run's budget left ${result.unread} unread: run it again, or raise WORLDFORGE_RUN_TOKENS.`
      : '';
  session.print(result, `Read ${result.read} passages.${rest}`);
}

function statements(text: string, earlier: GlossaryStatementInput[] = []): GlossaryStatementInput[] {
  const [, trait = '', value = ''] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  if (!TRAITS.some((known) => known === trait)) {
    throw new InvalidArgumentError(`Write TRAIT=VALUE, as in job=miller. The traits are ${TRAITS.join(', ')}.`);
  }
  return [...earlier, { trait: trait.toUpperCase() as GlossaryTrait, value }];
}

const several = (name: string, earlier: string[] = []): string[] => [...earlier, name];

export function addGlossaryCommands(lore: Command): void {
  withView(lore.command('glossary [name]'))
    .description('list the people, places and factions found in the lore')
    .addOption(new Option('--kind <kind>', 'only these').choices(KINDS))
    .option('--unsure', 'only those that the rules could not settle')
    .action(action(list));
  withView(lore.command('sheet <name>'))
    .description('print what the lore says of one entry, and where')
    .action(action(sheet));
  lore
    .command('correct <name>')
    .description('correct an entry, or with --kind add a name that the rules missed')
    .addOption(new Option('--kind <kind>', 'what it is').choices(KINDS))
    .addOption(new Option('--alive', 'they live').conflicts('dead'))
    .option('--dead', 'they are dead or historical')
    .option('--summary <text>', 'a sentence or two for writers')
    .option('--add <trait=value>', 'add a statement (may be repeated)', statements)
    .option('--add-hidden <trait=value>', 'add one that writers are not told', statements)
    .option('--remove <trait=value>', 'remove a statement', statements)
    .option('--alias <name>', 'add another name', several)
    .option('--remove-alias <name>', 'remove one', several)
    .action(action(correct));
  lore.command('merge <name> <into>').description('make one entry of two').action(action(merge));
  lore
    .command('split <name> <new-name>')
    .description('make an alias, or a namesake, an entry of its own')
    .option('--source <name>', 'a lore source that means the namesake (may be repeated)', several)
    .action(action(split));
  lore
    .command('exclude <name>')
    .description('keep an entry out of casts and maps')
    .option('--undo', 'take it back in')
    .action(action(exclude));
  lore.command('reset <name>').description("forget authors' corrections to an entry").action(action(reset));
  lore
    .command('read')
    .description('have the model read the passages that it has not, for the glossary')
    .option('--afresh', 'read all of them again')
    .action(action(read));
}
