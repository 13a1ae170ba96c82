import { refusing, type TextRule } from '../rule.ts';

const UNSEEN = String.raw`[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFF]`;
// Persian, the Indic scripts and emoji are spelt with joiners and variation selectors.
const SPELLING = String.raw`(?<=[\u0600-\u0DFF\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)[\u200C\u200D\uFE0F]`;

function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export const invisibleCharacter: TextRule = {
  code: 'INVISIBLE_CHARACTER',
  refuses: 'Control, invisible, private-use and broken characters. A line feed is allowed.',
  advice: 'Use only ordinary letters, spaces and punctuation.',
  example: { on: 'line', passes: { text: 'Mind the café step.' }, fails: { text: 'Mind the\u200B step.' } },
  compile: refusing(
    new RegExp(String.raw`(?=${UNSEEN})(?!\n|${SPELLING}).`, 'su'),
    (found) => `${codePoint(found)} is an invisible or broken character.`,
  ),
};
