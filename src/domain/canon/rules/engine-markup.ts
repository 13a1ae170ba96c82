import { refusing, type TextRule } from '../rule.ts';

// Rich-text and Yarn tags, BBCode and other bracketed directions, character entities, then escapes and RPG Maker codes.
const MARKUP = /<+[/#!?|=\p{L}][^<>]{0,80}>*|<<|<\/?>|(?<!\[)\[(?!\[)[^[\]]{0,80}\](?![\](])|&#?\w{2,8};|\\\S?/u;

export const engineMarkup: TextRule = {
  code: 'ENGINE_MARKUP',
  refuses: 'Tags, bracketed directions, character entities and backslash codes, which a game would obey or show raw.',
  advice: 'Write plain words, with no tags, brackets or backslashes.',
  example: { on: 'line', passes: { text: 'Run & hide!' }, fails: { text: '<color=red>Run!</color>' } },
  compile: refusing(MARKUP, (found) => `"${found}" is engine markup.`),
};
