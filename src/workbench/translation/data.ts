import { useData } from '../api/data.ts';
import type { CoverageFragment, StringRowFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';

graphql(`
  fragment Coverage on LocaleCoverage {
    locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent
  }
`);

graphql(`
  fragment StringRow on StringRow {
    key lineId scene speaker context source maxLength week secret status
    translation earlierSource translatedBy model problem proposed
  }
`);

const CoverageQuery = graphql(`
  query Coverage($id: ID!, $held: Boolean!) {
    season(id: $id) {
      localeCoverage @skip(if: $held) { ...Coverage }
      heldWeek @include(if: $held) { localeCoverage { ...Coverage } }
    }
  }
`);

const RowsQuery = graphql(`
  query StringRows($id: ID!, $held: Boolean!, $locale: String!) {
    season(id: $id) {
      strings(locale: $locale, secrets: true) @skip(if: $held) { rows { ...StringRow } }
      heldWeek @include(if: $held) { strings(locale: $locale, secrets: true) { rows { ...StringRow } } }
    }
  }
`);

const ModelsQuery = graphql(`query TranslationModels { installation { translationModel judgeModel } }`);

export const useModels = () => useData(ModelsQuery).installation;

/** A season, or its held week. */
export interface Target {
  id: string;
  held: boolean;
}

export function useCoverage(target: Target): CoverageFragment[] {
  const { season } = useData(CoverageQuery, target);
  return (season?.heldWeek ?? season)?.localeCoverage ?? [];
}

export function useRows(target: Target, locale: string): StringRowFragment[] {
  const { season } = useData(RowsQuery, { ...target, locale });
  return (season?.heldWeek ?? season)?.strings?.rows ?? [];
}
