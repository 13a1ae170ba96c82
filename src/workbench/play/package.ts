import { PSEUDO_LOCALE } from '../ui/wording.ts';
import './no-eval.ts';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ContentPackage, readPackage } from '../../client/index.ts';
import { cache } from '../api/data.ts';
import { request } from '../api/request.ts';
import { token } from '../api/token.ts';
import type { PlayableWeekQuery } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { branchOf, type Position } from './position.ts';

const PlayableWeek = graphql(`
  query PlayableWeek($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!], $pseudoLocale: Boolean) {
    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {
      number source mainBeatIds standIns nextChapterWeek
      comingChapters { number title week }
      base { number source }
      starts { number source }
      deadlines { decisionId week }
      files(pseudoLocale: $pseudoLocale) { name sha256 base64(unless: $held) }
    }
  }
`);

export type PlayedWeek = Omit<PlayableWeekQuery['playableWeek'], 'files'> & { readonly content: ContentPackage };

/** The last package that was read, and its files by hash. The next one mostly has the same. */
let last: { files: ReadonlyMap<string, Uint8Array>; content: ContentPackage } | undefined;
token.subscribe(() => {
  last = undefined;
});

const decode = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

async function read({ seasonId, week, winners = [] }: Position, pseudoLocale: boolean): Promise<PlayedWeek> {
  const before = last;
  const variables = { seasonId, week, winners: [...winners], pseudoLocale, held: [...(before?.files.keys() ?? [])] };
  const { files, ...played } = (await request(PlayableWeek, variables)).playableWeek;
  if (before && files.every(({ base64 }) => base64 === null)) return { ...played, content: before.content };

  const bytes = new Map(files.map(({ sha256, base64 }) => [sha256, before?.files.get(sha256) ?? decode(base64 ?? '')]));
  const hashes = new Map(files.map(({ name, sha256 }) => [name, sha256]));
  const content = await readPackage(async (name) => bytes.get(hashes.get(name) ?? '') ?? new Uint8Array());
  last = { files: bytes, content };
  return { ...played, content };
}

/** The pseudo-locale is no part of a package's own bytes, so it is added only for whoever asks. */
const queryOf = (position: Position) => ({
  queryKey: [branchOf(position), position.locale === PSEUDO_LOCALE],
  queryFn: () => read(position, position.locale === PSEUDO_LOCALE),
  structuralSharing: false,
});

/** The week's package, read and verified by the game client. It follows edits. */
export const usePlayedWeek = (position: Position): PlayedWeek => useSuspenseQuery(queryOf(position)).data;

export const loadPlayedWeek = (position: Position): Promise<PlayedWeek> => cache.fetchQuery(queryOf(position));

const Rehearse = graphql(`
  query Rehearse($seasonId: ID!, $week: Int, $winners: [ID!]!) {
    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { number }
  }
`);

/** Has the server rehearse a week while this one is still being played. A failure shows if the week is then asked for. */
export function prepare({ seasonId, week, winners = [] }: Position): void {
  request(Rehearse, { seasonId, week, winners: [...winners] }).catch(() => undefined);
}
