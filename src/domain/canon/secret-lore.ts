import type { Provenance } from '../entities/provenance.ts';
import type { Prose } from '../world/prose.ts';
import type { Span } from './violation.ts';

/** A text, with what is known of where it came from. */
export interface Usage extends Prose {
  readonly provenance?: Provenance | undefined;
  /** The names of the people or the place that it belongs to. */
  readonly owners?: readonly string[];
  /** Whether the game itself has something of this name, which no lore can then hide. */
  isInGame?(name: string): boolean;
}

/** Says how a text uses lore that is secret, if it does. */
export type SecretLore = (usage: Usage) => { readonly message: string; readonly span?: Span } | undefined;
