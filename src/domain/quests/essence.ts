import { layoutOf } from './compile.ts';
import { interned } from './prove.ts';
import { perScenario, placesNear, scenarioOf } from './scenario.ts';
import { sliceFor } from './slice.ts';

/**
 * What is left of a scenario when whereabouts and names are ignored. Where every place can be reached from every other, two scenarios
 * with the same essence are finished from the same states, so a week's usual moves need no search.
 */
export const essenceOf = perScenario((scenario): string | null => {
  if (!scenario.locations.every(({ id }) => placesNear(scenario, id).size === scenario.locations.length)) return null;
  const layout = layoutOf(scenario).flatMap(([predicate, first, second]) => {
    if (predicate === 'stands') return [];
    if (predicate === 'lies' || predicate === 'carries') return `loose ${predicate === 'lies' ? first : second}`;
    return `${predicate} ${first} ${second}`;
  });
  return JSON.stringify([layout, scenario.quests.map(({ title, ...terms }) => terms)]);
});

/** The slice that each quest is played on, by its key. */
export const slicesOf = perScenario((source) => {
  const scenario = scenarioOf(source);
  return new Map(scenario.quests.map(({ key }) => [key, interned(sliceFor(scenario, key))]));
});
