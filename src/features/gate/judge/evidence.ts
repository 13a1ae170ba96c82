import { EntityIndex } from '../../../domain/canon/entity-index.ts';
import { knownAs, mentionsIn } from '../../../domain/canon/mentions.ts';
import { sheetOf } from '../../../domain/canon/sheets.ts';
import { distinct, inTurns, type PastFact, statementOf } from '../../../domain/canon/statements.ts';
import type { Canon, Truth } from '../../../domain/canon/truth.ts';
import type { Statement } from '../../../domain/canon/violation.ts';
import type { Brief } from '../../../domain/world/brief.ts';
import type { Glossary } from '../../../domain/world/glossary.ts';
import type { World } from '../../../domain/world/world.ts';
import type { Platform } from '../../../platform/platform.ts';
import { isNamed, loadLibrary } from '../../lore/library.ts';
import type { Lore, View } from '../../lore/lore.ts';
import { hashText } from '../hash-text.ts';
import type { Case, Claim } from './cases.ts';
import { nearestLore } from './excerpts.ts';
import { MOST_OF_A_KIND, nearestTruths } from './nearest-truths.ts';
import { loadOverruled } from './overrule.ts';
import { scopeOf } from './rulings.ts';
import { storiesOf } from './story.ts';

/** Without `lore`, the judge is shown no passages. */
export type GateServices = Platform & { readonly lore?: Lore };

/** All that texts can be held against. */
export interface Evidence {
  /** As it is now, which decides what lore is public. */
  readonly canon: Canon;
  /** As they will be when the texts ship. */
  readonly truths: readonly Truth[];
  readonly brief: Brief | null;
  readonly glossary: Glossary;
  readonly world: World | null;
  readonly facts: readonly PastFact[];
}

/** How many statements are found for one text. The secrets and its season add those that bear on every text. */
const MOST_FOUND = 12;
const MOST_REQUIRED = 8;

const MOST_SHEETS = 4;

/** What players may know of the lore that a season is written from. A source may have been removed since. */
export async function publicLore({ db }: Platform, canon: Canon, brief: Brief | null): Promise<View> {
  const held = brief?.loreSourceNames && (await loadLibrary(db)).sourceNames;
  const sourceNames = brief?.loreSourceNames?.filter((wanted) => held?.some((name) => isNamed(name, wanted)));
  return { canon, sourceNames, secrets: false };
}

/** Gives each text the statements that bear on it. */
export async function casesFor(services: GateServices, evidence: Evidence, claims: readonly Claim[]): Promise<Case[]> {
  const { canon, truths, brief, glossary, world } = evidence;
  const keys = brief ? [...Object.keys(brief.reveals), ...brief.requiredTruths] : [];
  const required = truths.filter(({ key }) => keys.includes(key)).slice(0, MOST_REQUIRED);
  const [secrets = [], open = []] = [true, false].map((secret) =>
    truths.filter((truth) => truth.secret === secret && !required.includes(truth)),
  );
  // A truth can be broken in words that it lacks. These are the same for every text, and so cost little.
  const spare = open.slice(0, MOST_OF_A_KIND).map(statementOf);
  // A secret can be told in none of its words, so none is left to a search.
  const always = [...required, ...secrets].map(statementOf);

  const asked = claims.filter(({ heldTo }) => heldTo !== 'nothing');
  const queries = asked.map(({ owners, text }) => [...owners, text].join(' '));
  const nearTruths = await nearestTruths(services, open, queries);
  const ofLore = asked.filter(({ heldTo }) => heldTo === 'all');
  const passages = services.lore
    ? await nearestLore(services.lore, await publicLore(services, canon, brief), ofLore)
    : [];
  const loreFor = new Map(ofLore.map((claim, at) => [claim, passages[at] ?? []]));
  const isOverruled = await loadOverruled(
    services.db,
    ofLore.map(({ text }) => hashText(text)),
  );
  const storyFor = storiesOf(world, evidence.facts);
  const cast = new EntityIndex();
  if (world) cast.mirror(world);

  const statements = new Map(
    asked.map((claim, at) => {
      const { text, owners, heldTo, own } = claim;
      const hash = hashText(text);
      const story = storyFor(claim);
      const bearing = (list: readonly Statement[]): Statement[] =>
        heldTo === 'all' ? list.filter((one) => one.ref !== own && !isOverruled(hash, scopeOf(one))) : [];
      const named = [...owners.map((name) => knownAs(name, glossary, cast)), ...mentionsIn(text, glossary, cast)];
      const found = inTurns(
        nearTruths[at] ?? [],
        bearing(distinct(named.flatMap((known) => sheetOf(known) ?? []))).slice(0, MOST_SHEETS),
        bearing(loreFor.get(claim) ?? []),
        bearing(story.earlier(queries[at] ?? '')),
      );
      const chosen = distinct([...found, ...spare]).slice(0, MOST_FOUND);
      return [claim, [...always, ...chosen, ...bearing(story.latest)].sort(story.inOrder)];
    }),
  );
  return claims.map((claim) => {
    const { text, source, field, week } = claim;
    return { text, source, field, week, statements: statements.get(claim) ?? [] };
  });
}
