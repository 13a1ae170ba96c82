import type { LoreDocument } from '../document.ts';
import { unreadable } from '../limits.ts';
import { readKanka } from './kanka.ts';
import { readSillyTavern } from './sillytavern.ts';
import { readWorldAnvil } from './world-anvil.ts';

const READERS = { kanka: readKanka, worldanvil: readWorldAnvil, sillytavern: readSillyTavern };

export function readJson(text: string): LoreDocument {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw unreadable('it is not valid JSON; export it again');
  }
  for (const [tool, read] of Object.entries(READERS)) {
    const document = read(json);
    if (document) return { ...document, tool };
  }
  throw unreadable(
    'it is not a SillyTavern lorebook or character card, nor from Kanka or World Anvil; export one of those, or use Markdown or CSV',
  );
}
