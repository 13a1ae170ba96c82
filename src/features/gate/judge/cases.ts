import type { Statement, StatementFinder } from '../../../domain/canon/statements.ts';
import type { Utterance } from '../../../domain/canon/validator.ts';
import type { Violation } from '../../../domain/canon/violation.ts';
import type { Entity } from '../../../domain/entities/entity.ts';
import { find, type World } from '../../../domain/world/world.ts';

/** One text for the judge, with all that it is told about it. With no statements there is nothing to ask. */
export interface Case {
  readonly text: string;
  /** Whose words these are: "I lead them" gives a secret away only in one mouth. */
  readonly source: string | null;
  readonly statements: readonly Statement[];
}

/** A name claims nothing, and a revelation is canon's own words. */
const CLAIMLESS = new Set(['name', 'culture', 'revelations']);

export function caseOf({ entity, field, text }: Utterance, world: World, findStatements: StatementFinder): Case {
  if (CLAIMLESS.has(field)) return { text, source: null, statements: [] };
  if (entity.type === 'line') {
    const speaker = find(world, 'npc', entity.npcId)?.name ?? 'someone';
    return { text, source: `said by ${speaker}`, statements: findStatements(`${speaker} ${text}`, entity.untrue) };
  }
  const owner = 'name' in entity ? entity.name : null;
  return { text, source: owner && `the ${field} of ${owner}`, statements: findStatements(`${owner ?? ''} ${text}`) };
}

/** What the judge has said of each text of one set of proposals. */
export class Rulings {
  readonly #byEntity = new Map<Entity, Map<string, readonly Violation[]>>();

  on({ entity, field, text }: Utterance): readonly Violation[] | undefined {
    return this.#byEntity.get(entity)?.get(`${field} ${text}`);
  }

  set({ entity, field, text }: Utterance, violations: readonly Violation[]): void {
    this.#byEntity.set(entity, (this.#byEntity.get(entity) ?? new Map()).set(`${field} ${text}`, violations));
  }
}
