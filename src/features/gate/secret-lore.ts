import { EntityIndex } from '../../domain/canon/entity-index.ts';
import { secretLoreUsedBy, usesSecretLore } from '../../domain/canon/rules/uses-secret-lore.ts';
import { violationOf } from '../../domain/canon/screen.ts';
import type { SecretLore } from '../../domain/canon/secret-lore.ts';
import { textsOf } from '../../domain/canon/texts.ts';
import type { Canon, Truth } from '../../domain/canon/truth.ts';
import type { Violation } from '../../domain/canon/violation.ts';
import { type Entity, identityOf } from '../../domain/entities/entity.ts';
import type { Brief } from '../../domain/world/brief.ts';
import { entitiesOf, type World } from '../../domain/world/world.ts';
import type { Database } from '../../platform/database/database.ts';
import { type Library, loadLibrary } from '../lore/library.ts';
import { loadPassages } from '../lore/passages.ts';
import { secretLoreIn } from '../lore/secret-lore.ts';

interface Setting {
  readonly canon: Canon;
  readonly brief?: Pick<Brief, 'theme'> | null;
  /** Default: the lore as it is stored. */
  readonly library?: Library;
}

/** A chapter's truth was written from the lore, where any other is an author's own word. */
const isEstablished = ({ key }: Truth): boolean => /^SEASON\d+_CHAPTER_/.test(key);

/** What authors' own truths tell players, whatever the lore holds back. */
export const toldBy = ({ truths }: Canon): string[] =>
  truths
    .filter((truth) => !truth.secret && !isEstablished(truth))
    .flatMap(({ statement, terms }) => [statement, ...terms.flat()]);

/** The gate's test for secret lore, ready for these entities' citations. */
export async function loadSecretLore(
  db: Database,
  { canon, brief, library: given }: Setting,
  entities: readonly Entity[] = [],
): Promise<SecretLore> {
  const library = given ?? (await loadLibrary(db));
  const revealed = canon.truths.filter(({ secret, terms }) => !secret && terms.length > 0);
  const told = { statements: [...toldBy(canon), ...(brief ? [brief.theme] : [])], revealed };
  const cites = new Set(entities.flatMap((entity) => ('provenance' in entity ? entity.provenance.cites : [])));
  const past = await loadPassages(
    db,
    [...cites].filter((id) => !library.byId.has(id)),
  );
  const uses = secretLoreIn(library, told, past);
  const standing = new Set(canon.truths.map(({ statement }) => statement));
  // A truth is not written again on suspicion alone.
  return (usage) => uses(standing.has(usage.text) ? { ...usage, provenance: undefined } : usage);
}

/** The truths that chapters have established from lore that is secret now. */
export async function truthsFromSecretLore(db: Database, setting: Setting): Promise<Truth[]> {
  const uses = await loadSecretLore(db, setting);
  return setting.canon.truths.filter(
    (truth) => isEstablished(truth) && uses({ field: 'truth', text: truth.statement }),
  );
}

/** Such a truth stays on record, but neither writers nor players are told it again. */
export async function withoutSecretLore(db: Database, canon: Canon): Promise<Canon> {
  const aside = await truthsFromSecretLore(db, { canon });
  return aside.length === 0 ? canon : { ...canon, truths: canon.truths.filter((truth) => !aside.includes(truth)) };
}

/** The part of an audit that looks for secret lore. It stores nothing. */
export async function secretLoreInWorld(db: Database, setting: Setting, world: World): Promise<Violation[]> {
  const entities = entitiesOf(world);
  const context = { secretLore: await loadSecretLore(db, setting, entities), entityIndex: new EntityIndex() };
  context.entityIndex.mirror(world);
  return entities.flatMap((entity) =>
    secretLoreUsedBy({ entity, changed: textsOf(entity) }, context).map((finding) =>
      violationOf(usesSecretLore, finding, [], identityOf(entity)),
    ),
  );
}

export async function secretLoreInText(db: Database, setting: Setting, text: string): Promise<Violation[]> {
  const use = (await loadSecretLore(db, setting))({ field: 'text', text });
  return use ? [violationOf(usesSecretLore, use, [])] : [];
}
