import type { Kind, Statement, Trait } from '../../../domain/world/glossary.ts';
import { compileNames, keyOf, type Naming } from '../names.ts';
import type { Life } from './life.ts';
import type { Line } from './prose.ts';

/** What one place in the lore says of one name. An entry gathers all the findings of its name. */
export interface Finding {
  readonly name: string;
  readonly kind: Kind;
  /** `declared` is by a `type` field, `read` by a model, and the other two by the rules. */
  readonly certainty: 'declared' | 'read' | 'likely' | 'doubtful';
  readonly sourceName: string;
  readonly ownNote: boolean;
  readonly aliases: readonly string[];
  readonly life: Life | undefined;
  readonly summary: Line | undefined;
  readonly statements: readonly Statement[];
}

export const said = (trait: Trait, value: string, passageId: string): Statement => ({
  trait,
  value,
  passageId,
  by: 'rules',
});

/** A name that another's text gives in passing. */
export function mention(name: string, kind: Kind, sourceName: string, statements: readonly Statement[] = []): Finding {
  return {
    name,
    kind,
    certainty: 'likely',
    sourceName,
    ownNote: false,
    aliases: [],
    life: undefined,
    summary: undefined,
    statements,
  };
}

/** Finds the names and aliases in a text. Of several with one name, the first speaks. */
export function finderOf<T extends Pick<Finding, 'name' | 'aliases'>>(
  named: readonly T[],
): (text: string) => Naming<T>[] {
  const forms = [
    ...named.map((one) => [one.name, one] as const),
    ...named.flatMap((one) => one.aliases.map((alias) => [alias, one] as const)),
  ];
  return compileNames(new Map(forms.reverse().map((form) => [keyOf(form[0]), form])).values());
}
