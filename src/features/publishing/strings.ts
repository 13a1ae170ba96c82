import { screenFor } from '../../domain/canon/screen.ts';
import { stringsFileName, stringsFileSchema } from '../../domain/format/content.ts';
import { visibleIn } from '../../domain/world/visible.ts';
import type { World } from '../../domain/world/world.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { loadCanon } from '../gate/canon-store.ts';
import type { Season } from '../snapshots/season.ts';
import { encodeFile } from './content.ts';

export async function loadLocales(db: Transaction): Promise<string[]> {
  return (await db.translation.groupBy({ by: ['locale'] })).map(({ locale }) => locale).sort();
}

/** A file for each locale. A translation that is stale, or that newer canon refuses, is left out: players get the source. */
export async function stringFilesOf(db: Transaction, { brief }: Season, world: World): Promise<[string, Buffer][]> {
  const locales = await loadLocales(db);
  if (locales.length === 0) return [];
  const { lines } = visibleIn(world);
  const { truths } = await loadCanon(
    db,
    world.story.revelations.map(({ truthKey }) => truthKey),
  );
  const screen = screenFor({ truths, bannedWords: brief.bannedWords });
  const rows = await db.translation.findMany({ where: { lineKey: { in: lines.map(({ key }) => key) } } });
  const texts = new Map(rows.map(({ lineKey, lineId, locale, text }) => [`${lineKey} ${lineId} ${locale}`, text]));
  return locales.map((locale) => {
    const strings = lines.flatMap(({ key, id }) => {
      const text = texts.get(`${key} ${id} ${locale}`);
      return text && screen.read(text).violations.length === 0 ? [{ id, text }] : [];
    });
    return [stringsFileName(locale), encodeFile(stringsFileSchema.parse({ locale, strings }))];
  });
}
