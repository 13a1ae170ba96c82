// What ink and Yarn have in common. A package is compiled to this once, and each language only spells it.

export type Value = string | number | boolean;

export interface Variable {
  readonly name: string;
  readonly initial: Value;
  /** What it means, for whoever must set or read it. */
  readonly about: string;
}

export type Condition =
  | boolean
  | { readonly op: 'is'; readonly name: string; readonly value: Value }
  | { readonly op: 'below'; readonly name: string; readonly than: string }
  | { readonly op: 'not'; readonly of: Condition }
  | { readonly op: 'and' | 'or'; readonly of: readonly Condition[] };

/** What a game is told of, with the names of the arguments. */
export const HOOKS = {
  on_talk: ['npcId', 'targetId'],
  on_accept: ['questKey', 'npcId'],
  on_turn_in: ['questKey', 'npcId'],
  on_learn: ['factId', 'npcId'],
  on_choose: ['optionId'],
  on_remember: ['memoryId'],
} as const;

export interface Choice {
  readonly id: string;
  readonly text: string;
  readonly open: Condition;
  readonly body: readonly Statement[];
}

export type Statement =
  | { readonly op: 'set'; readonly name: string; readonly value: Value }
  | { readonly op: 'copy'; readonly name: string; readonly from: string }
  | { readonly op: 'count'; readonly name: string }
  | { readonly op: 'if'; readonly test: Condition; readonly body: readonly Statement[] }
  | { readonly op: 'hook'; readonly hook: keyof typeof HOOKS; readonly args: readonly string[] }
  | {
      readonly op: 'say';
      readonly id: string;
      readonly speakerId: string;
      readonly speaker: string;
      readonly text: string;
    }
  | { readonly op: 'offer'; readonly choices: readonly Choice[] }
  /** Null ends the dialogue. */
  | { readonly op: 'go'; readonly to: string | null };

/** An ink knot, or a Yarn node. */
export interface Section {
  readonly title: string;
  readonly about?: string;
  readonly body: readonly Statement[];
}

export const is = (name: string, value: Value = true): Condition => ({ op: 'is', name, value });

export function not(of: Condition): Condition {
  if (typeof of === 'boolean') return !of;
  return of.op === 'not' ? of.of : { op: 'not', of };
}

export const same = (a: Condition, b: Condition): boolean => JSON.stringify(a) === JSON.stringify(b);

function joined(op: 'and' | 'or', conditions: readonly Condition[]): Condition {
  const settles = op === 'or';
  const flat = conditions.flatMap((one) => (typeof one === 'object' && one.op === op ? one.of : [one]));
  const of = flat.filter((one, at) => one !== !settles && flat.findIndex((other) => same(one, other)) === at);
  if (of.some((one) => one === settles || of.some((other) => same(not(one), other)))) return settles;
  return of.length > 1 ? { op, of } : (of[0] ?? !settles);
}
export const and = (...conditions: Condition[]): Condition => joined('and', conditions);
export const or = (...conditions: Condition[]): Condition => joined('or', conditions);

export const set = (name: string, value: Value = true): Statement => ({ op: 'set', name, value });
export const go = (to: string | null): Statement => ({ op: 'go', to });

export function when(test: Condition, ...body: Statement[]): Statement[] {
  if (typeof test === 'boolean') return test ? body : [];
  return [{ op: 'if', test, body }];
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);

/** Both languages write conditions alike, but for how a variable is read. */
export function conditionText(condition: Condition, read: (name: string) => string): string {
  if (typeof condition === 'boolean') return String(condition);
  const inner = (one: Condition): string =>
    typeof one === 'object' && (one.op === 'and' || one.op === 'or')
      ? `(${conditionText(one, read)})`
      : conditionText(one, read);
  switch (condition.op) {
    case 'is':
      return condition.value === true
        ? read(condition.name)
        : `${read(condition.name)} == ${JSON.stringify(condition.value)}`;
    case 'below':
      return `${read(condition.name)} < ${read(condition.than)}`;
    case 'not': {
      const { of } = condition;
      if (typeof of === 'object' && of.op === 'is')
        return `${read(of.name)} ${of.value === true ? '== false' : `!= ${JSON.stringify(of.value)}`}`;
      return `(not (${conditionText(of, read)}))`;
    }
    default:
      return condition.of.map(inner).join(` ${condition.op} `);
  }
}
