import type { Setting } from '../writer.ts';

export function languageOf({ language }: Setting): string {
  const isTag = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(language);
  return (isTag && new Intl.DisplayNames('en', { type: 'language' }).of(language)) || language;
}

export const inEnglish = (setting: Setting): boolean => /english/i.test(languageOf(setting));
