import { useData } from '../api/data.ts';
import { graphql } from '../generated/gql.ts';
import type { GlossaryKind, GlossaryRowFragment, GlossaryTrait } from '../generated/graphql.ts';
import { useCan } from '../shell/standing.ts';

graphql(`
  fragment GlossaryRow on GlossaryEntry { name kind aliases role living doubt usable secret excluded corrected }
`);

const EntriesQuery = graphql(
  `query GlossaryEntries($secrets: Boolean!) { glossary(secrets: $secrets) { ...GlossaryRow } }`,
);

export const useEntries = (): GlossaryRowFragment[] => useData(EntriesQuery, { secrets: useCan()('SECRETS') }).glossary;

export const linkTo = (name: string): string => `/glossary?${new URLSearchParams({ entry: name })}`;

export const KINDS: Record<GlossaryKind, string> = {
  PERSON: 'Person',
  PLACE: 'Place',
  FACTION: 'Faction',
  DEITY: 'God',
  THING: 'Thing',
  PEOPLE: 'People or race',
  CREATURE: 'Creature',
  REGION: 'Region',
  TOPIC: 'Topic',
  ASIDE: 'Real-world aside',
};

export const TRAITS: Record<GlossaryTrait, string> = {
  PEOPLE: 'People',
  JOB: 'Job',
  RANK: 'Rank',
  SORT: 'Sort',
  HOME: 'Home',
  FACTION: 'Faction',
  KIN: 'Kin',
  LIFE: 'Life',
};
