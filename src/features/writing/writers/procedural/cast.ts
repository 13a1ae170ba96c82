import type { Answer, Subject } from '../passes.ts';
import { capitalised } from './english.ts';
import { cued, phrase, say } from './grammar.ts';
import { type AskContext, pickOrNull, placeName, worldSlots } from './lexicon.ts';
import { inventPerson } from './names.ts';
import { ANY_SCENE, SCENES } from './phrases/scenes.ts';
import { ANY_TRADE, TRADES } from './phrases/trades.ts';
import { VASSAL_TERMS, VASSALS } from './phrases/vassals.ts';

/** A calling that one would find in a place of this kind. */
export function inventRole({ random }: AskContext, kind: string): string {
  const { roles } = cued(SCENES, kind) ?? ANY_SCENE;
  return capitalised(phrase(random.chance(0.5) ? roles : random.pick(TRADES).roles, {}, random));
}

export function writeCast(
  context: AskContext,
  { entry, place, takenNames }: Subject<'cast'>,
  earlier: readonly Answer<'cast'>[],
): Answer<'cast'> {
  const { glossary, profile } = context.setting;
  const { random } = context;
  const described = cued(TRADES, entry?.name, entry?.summary && firstWords(entry.summary));
  // Someone whom the lore describes is given no trade that it might belie.
  const unknown = (): string => (entry?.summary ? 'Local figure' : inventRole(context, place.kind));
  const role = entry?.role ?? (described && context.attempt <= 6 ? phrase(described.roles, {}, random) : unknown());
  const { looks } = cued(TRADES, role) ?? ANY_TRADE;
  const cultures = glossary.flatMap(({ kind, culture }) => (kind === 'person' && culture ? [culture] : []));
  const factions = glossary.filter(({ kind, living }) => kind === 'faction' && living);
  const local = factions.filter((faction) => faction.place === place.name);
  const joined = random.chance(0.45) ? pickOrNull(local.length > 0 ? local : factions, random) : null;
  const native = context.attempt <= 6 ? `Of ${placeName(place.name)}`.slice(0, 120) : 'Local';
  return {
    name: entry?.name ?? inventPerson(context, [...takenNames, ...earlier.map(({ name }) => name)]),
    role: capitalised(role).slice(0, 120),
    // The lore's own people are given no ancestry or allegiance that it does not give them.
    culture: (entry ? entry.culture : pickOrNull(cultures, random)) ?? native,
    faction: entry ? entry.faction : (joined?.name ?? null),
    archetype:
      profile.archetypes.find((archetype) => role.toLowerCase().includes(archetype.toLowerCase())) ??
      profile.archetypes.find((archetype) => looks.test(archetype)) ??
      profile.archetypes.find((archetype) => ANY_TRADE.looks.test(archetype)) ??
      random.pick(profile.archetypes),
  };
}

/** Further on, a summary is as likely to name someone else's trade. */
function firstWords(summary: string): string {
  return summary.split(' ', 12).join(' ');
}

export function writeVassal(context: AskContext, subject: Subject<'vassal'>): Answer<'vassal'> {
  const grammar = { ...worldSlots(context, subject.place), ...VASSALS[subject.class], terms: VASSAL_TERMS };
  return {
    name: inventPerson(context, subject.takenNames),
    description: say(['{calling.a} {past}. {knack} {terms}'], grammar, context.random),
  };
}
