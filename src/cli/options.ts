import { InvalidArgumentError } from 'commander';

/** Reads an option that GraphQL will take as an Int. */
export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 999999999.');
}
