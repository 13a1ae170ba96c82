import type { Entity, EntityOf, EntityType } from '../entities/entity.ts';
import type { GameProfile } from '../world/game-profile.ts';
import type { Prose } from '../world/prose.ts';
import type { EntityIndex } from './entity-index.ts';
import type { History } from './history.ts';
import type { LoreNames } from './names.ts';
import type { Screen } from './screen.ts';
import type { SecretLore } from './secret-lore.ts';
import type { Truth } from './truth.ts';
import type { Span, Statement } from './violation.ts';
import type { Word } from './words.ts';

/** A season being forged, a week being written, a person's edit, or a whole world about to be published. */
export type Occasion = 'forge' | 'week' | 'edit' | 'audit';

export interface Finding {
  readonly message: string;
  /** More exact than the rule's own. */
  readonly advice?: string;
  readonly field?: string;
  readonly truthKey?: string;
  readonly span?: Span;
  readonly statement?: Statement | undefined;
}

/** Two edits to an entity of the tests' sample world. They run as tests, and fill the table in docs/firewall.md. */
type Example = {
  [Type in EntityType]: {
    readonly on: Type;
    readonly passes: Partial<EntityOf<Type>>;
    readonly fails: Partial<EntityOf<Type>>;
  };
}[EntityType];

export interface Rule {
  readonly code: string;
  /** What it refuses, for the manual. */
  readonly refuses: string;
  /** For the writer's next attempt, when a finding has none or its own would quote a secret. */
  readonly advice: string;
  readonly example: Example;
}

/** What texts are held to, whichever entity they belong to. */
export interface Standard {
  readonly truths: readonly Truth[];
  readonly bannedWords: readonly string[];
}

/** Needs nothing but the text, so its findings are remembered, and `canon check` can run it. */
export interface TextRule extends Rule {
  compile(standard: Standard): (text: string, words: readonly Word[]) => Finding[];
}

export interface Subject {
  readonly entity: Entity;
  /** The version that it replaces. */
  readonly before: Entity | undefined;
  /** Its texts that are new. */
  readonly changed: readonly Prose[];
  /** All that the same proposal replaces or removes. */
  readonly outgoing: readonly Entity[];
}

export interface Context {
  readonly occasion: Occasion;
  readonly profile: GameProfile;
  readonly lore: LoreNames;
  readonly secretLore: SecretLore;
  readonly screen: Screen;
  readonly history: History;
  /** The world with the proposal applied. */
  readonly entityIndex: EntityIndex;
  /** How a text for a coming week is read, if a secret will have been told by then. */
  asOf?(entity: Entity): Pick<Context, 'screen' | 'secretLore'> | undefined;
}

export interface EntityRule extends Rule {
  /** Default: all. */
  readonly occasions?: readonly Occasion[];
  check(subject: Subject, context: Context): Finding[];
  checkRemoval?(entity: Entity, context: Context): Finding[];
}

/** A text rule that refuses the first match of a pattern. */
export function refusing(pattern: RegExp, describe: (found: string) => string): TextRule['compile'] {
  return () => (text) => {
    const match = pattern.exec(text);
    if (!match) return [];
    const span = { start: match.index, end: match.index + match[0].length, text: match[0] };
    return [{ message: describe(span.text), span }];
  };
}
