const MARK = new RegExp(
  [
    String.raw`(?<!\b(?:no|non|not|of|without) )\b(?:secrets?|spoilers?|secret[oa]s?|geheim(?:es|e|nis|nisse)?)\b(?! free)`,
    String.raw`\b[gd]m(?: s)? ?(?:eyes )?(?:only|notes?|info|section)\b|\bfor (?:the )?[gd]ms?\b|^[\d ]*[gd]m$`,
    String.raw`\b(?:game|dungeon) ?master(?: s)? (?:only|notes?)\b`,
    '秘密|機密|机密|剧透|ネタバレ',
  ].join('|'),
);

const spaced = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Whether a folder, heading, tag, callout or field is named as secret. "Keeper of Secrets" and "spoiler-free" are not. */
export const namesSecret = (name: string): boolean => MARK.test(spaced(name));

/** What in a source's name marks it secret. */
export function secretInPath(path: string): string | undefined {
  const parts = path.split('/');
  const at = parts.findIndex((part) => namesSecret(part.replace(/\.\w+$/, '')));
  return at < 0 ? undefined : `${at < parts.length - 1 ? 'folder' : 'file name'} "${parts[at]}"`;
}

export const isYes = (value: string): boolean =>
  /^(true|yes|y|on|x|1|ja|wahr|oui|vrai|s[ií]|secret|spoiler|[✓✔☑✅]\ufe0f?)$/iu.test(value);
export const isNo = (value: string): boolean =>
  /^(false|no|n|off|0|nein|falsch|non|faux|none|public|n\/a|[-–—])$/i.test(value);

/** Whether a field speaks for its whole note or row, as `secret: true`, `tags: spoiler` and `visibility: gm` do. */
export function marksWhole(label: string, values: readonly string[]): boolean {
  if (namesSecret(label)) return values.some(isYes);
  if (/^(visibility|access|audience|secrecy)$/i.test(label)) {
    return values.some((value) => namesSecret(value) || /^(hidden|private)$/i.test(value));
  }
  if (/^(tags?|categor(y|ies))$/i.test(label)) return values.some((tag) => tag.split('/').some(namesSecret));
  return /(type|status)$/i.test(label) && values.some((value) => !/\s(?!only)/i.test(value) && namesSecret(value));
}
