import type { Setting } from '../writer.ts';

const names = new Intl.DisplayNames('en', { type: 'language' });

export function languageOf({ language }: Pick<Setting, 'language'>): string {
  const isTag = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(language);
  return (isTag && names.of(language)) || language;
}

export const inEnglish = ({ language }: Pick<Setting, 'language'>): boolean => /^en(-|$)|english/i.test(language);
