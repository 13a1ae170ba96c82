import { isCharacter } from '../names.ts';
import type { EntityRule } from '../rule.ts';
import { wordsOf } from '../words.ts';

/** What language models reach for first when asked for a fantasy name. */
const STOCK = new Set(
  `aelara aeliana aethelgard alaric aria blackwood elara eldoria eldrin elian elias elowen elysia evelina ironfist isolde
   kael kaelen kaelin lirael lyra lyria lysander moonshadow moonwhisper nightshade ravenwood seraphina seraphine
   shadowbane silverleaf silverwood starweaver stormrider sylas sylvaris thalia thalion thorne vance voss whisperwind
   willowbrook zephyr`.split(/\s+/),
);

export const stockName: EntityRule = {
  code: 'STOCK_NAME',
  refuses: 'A character or place with a name that models overuse, unless the lore has it.',
  advice: "That is a stock name. Invent one that fits the lore's own names.",
  occasions: ['forge', 'week'],
  example: { on: 'vassal', passes: { name: 'Bren Tarrow' }, fails: { name: 'Elara Tarrow' } },
  check({ entity, changed }, { lore }) {
    if (!(isCharacter(entity) || entity.type === 'location') || entity.departing) return [];
    if ((entity.type === 'npc' && entity.fromLore) || !changed.some(({ field }) => field === 'name')) return [];
    const word = wordsOf(entity.name).find(({ folded }) => STOCK.has(folded) && !lore.usesWord(folded));
    if (!word) return [];
    const span = { start: word.start, end: word.end, text: entity.name.slice(word.start, word.end) };
    const message = `${span.text} is a stock name that the lore does not use.`;
    return [{ field: 'name', span, message, advice: `${message} Invent one that fits the lore's own names.` }];
  },
};
