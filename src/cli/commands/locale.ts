import type { Command } from 'commander';
import { NAME_A_TAG, PSEUDO_LOCALE, standardTag } from '../../domain/world/locale.ts';
import { Failure } from '../../platform/failure.ts';
import { graphql } from '../generated/index.ts';
import { table } from '../output.ts';
import { action, type Session, unwrap } from '../session.ts';
import { seasonOrLive } from './live.ts';

const LocaleCoverage = graphql(`
  query LocaleCoverage($id: ID!) { season(id: $id) { ...Covered heldWeek { number ...Covered } } }
`);

graphql(`
  fragment Covered on World {
    localeCoverage { locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent }
  }
`);

const ListLocales = graphql(`
  mutation ListLocales($id: ID!, $locales: [ListedLocaleInput!]!) {
    changeSeasonSettings(seasonId: $id, changes: { locales: $locales }) { __typename ...Failed }
  }
`);

const TranslateSeason = graphql(`
  mutation TranslateSeason($id: ID!, $locale: String) {
    translateSeason(seasonId: $id, locale: $locale) { __typename ... on Job { id } ...Failed }
  }
`);

interface Options {
  season?: string;
  passedOnly?: boolean;
  notes?: string;
}

async function coverageOf(session: Session, id: string) {
  const { season } = await session.run(LocaleCoverage, { id });
  if (!season) throw new Failure('NOT_FOUND', 'There is no such season: run "worldforge season list".');
  return { heldWeek: season.heldWeek?.number ?? null, locales: (season.heldWeek ?? season).localeCoverage };
}

async function list(session: Session, { season }: Options): Promise<void> {
  const coverage = await coverageOf(session, await seasonOrLive(session, season));
  const rows = coverage.locales.map(
    ({ locale, listed, total, current, machine, stale, missing, shipping, coming, comingCurrent }) => ({
      Locale: locale,
      Ships: listed && !listed.passedOnly ? 'passed and machine' : 'passed only',
      Translated: `${shipping} of ${total}`,
      Passed: current,
      Machine: machine,
      Stale: stale,
      Missing: missing,
      'To come': `${comingCurrent} of ${coming}`,
    }),
  );
  const week = coverage.heldWeek === null ? '' : `Week ${coverage.heldWeek}, which is held:\n`;
  session.print(
    coverage,
    rows.length > 0 ? week + table(rows) : 'There are no locales: run "worldforge locale add de".',
  );
}

/** The season's other locales, and how it lists this one. */
async function listingOf(session: Session, tag: string, { season }: Options) {
  const locale = standardTag(tag);
  if (!locale) throw new Failure('BAD_INPUT', `Name the locale by ${NAME_A_TAG}.`);
  const id = await seasonOrLive(session, season);
  const all = (await coverageOf(session, id)).locales.flatMap(({ listed }) =>
    listed ? { locale: listed.locale, passedOnly: listed.passedOnly, notes: listed.notes } : [],
  );
  return {
    id,
    locale,
    own: all.find((one) => one.locale === locale),
    others: all.filter((one) => one.locale !== locale),
  };
}

async function add(session: Session, tag: string, options: Options): Promise<void> {
  const { id, locale, own, others } = await listingOf(session, tag, options);
  const { passedOnly = own?.passedOnly ?? false, notes = own?.notes ?? '' } = options;
  const listed = { locale, passedOnly, notes };
  unwrap((await session.run(ListLocales, { id, locales: [...others, listed] })).changeSeasonSettings);
  const ships = passedOnly ? 'only what people have passed' : "a model's translations where it has no person's";
  const next = 'With a model set, each week translates what is missing, and "worldforge locale translate" does so now.';
  session.print(
    listed,
    locale === PSEUDO_LOCALE
      ? `The next package has the pseudo-locale, ${locale}.`
      : `${locale} ships ${ships}. ${next}`,
  );
}

async function remove(session: Session, tag: string, options: Options): Promise<void> {
  const { id, locale, own, others } = await listingOf(session, tag, options);
  if (!own) throw new Failure('NOT_FOUND', `The season does not list ${locale}: run "worldforge locale list".`);
  unwrap((await session.run(ListLocales, { id, locales: others })).changeSeasonSettings);
  session.print(own, `From the next package on, ${locale} has only what people have passed.`);
}

async function translate(session: Session, locale: string | undefined, options: Options): Promise<void> {
  const id = await seasonOrLive(session, options.season);
  await session.wait(unwrap((await session.run(TranslateSeason, { id, locale })).translateSeason));
  await list(session, options);
}

export function defineLocale(locale: Command): void {
  const command = (name: string, description: string): Command =>
    locale.command(name).description(description).option('--season <id>', 'default: the live one');
  command('list', 'show how much of each locale is translated').action(action(list));
  command('add <tag>', 'list a locale, such as de or pt-BR, or change how it is listed')
    .option('--passed-only', 'ship only what people have passed')
    .option('--no-passed-only', "ship a model's translations too")
    .option('--notes <text>', 'for the model: the form of address, and your terms')
    .action(action(add));
  command('remove <tag>', 'stop translating into a locale').action(action(remove));
  command('translate [tag]', 'translate what is missing now, for the next package').action(action(translate));
}
