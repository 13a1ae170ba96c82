import { atom, printPddl } from '../../algorithms/planning/index.ts';
import { layoutOf, problemOf } from './compile.ts';
import { playThrough } from './prove.ts';
import { type Scenario, scenarioOf } from './scenario.ts';

/** Fields whose values are words, not ids. */
const WORDS = new Set(['name', 'title', 'text', 'state', 'verb', 'class', 'vassalClass']);

/** Names that people can read and PDDL allows, such as `item-tide-key`, by id. */
function slugsOn(scenario: Scenario): Map<string, string> {
  const { locations, npcs, vassals, items, locks, facts, quests } = scenario;
  const named = Object.entries({
    place: locations,
    npc: npcs,
    vassal: vassals,
    item: items,
    lock: locks,
    fact: facts.map(({ id, text }) => ({ id, name: text })),
    quest: quests.map(({ key, title }) => ({ id: key, name: title })),
  });
  const slugs = new Map<string, string>();
  const taken = new Set<string>();
  for (const [type, things] of named) {
    for (const { id, name } of things) {
      const words = name
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z\d]+/g);
      const base = [type, ...(words?.slice(0, 5) ?? ['1'])].join('-');
      let slug = base;
      for (let copy = 2; taken.has(slug); copy++) slug = `${base}-${copy}`;
      taken.add(slug);
      slugs.set(id, slug);
    }
  }
  return slugs;
}

/** The task of finishing every quest or, given a key, just the one that its proof solves. */
export function exportPddl(source: Scenario, questKey?: string): { domain: string; problem: string } {
  const proof = questKey ? playThrough(source).find((each) => each.questKey === questKey) : undefined;
  const original = proof?.stage ?? scenarioOf(source);
  const slugs = slugsOn(original);
  const renamed = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (field, part) => (WORDS.has(field) ? part : (slugs.get(part) ?? part)));
  const scenario = renamed(original);
  const { domain, problem } = problemOf(scenario);
  if (!proof) return printPddl(domain, problem);

  const objects = new Set(problem.objects?.map(({ name }) => name));
  const start = renamed(proof.start).filter(([, ...terms]) => terms.every((term) => objects.has(term)));
  return printPddl(domain, {
    ...problem,
    name: 'quest',
    init: [...layoutOf(scenario), ...start],
    goal: atom('done', renamed(proof.questKey)),
  });
}
