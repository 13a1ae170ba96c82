import { PlanningError } from '../error.ts';

const MAX_CHARACTERS = 16_000_000;
const MAX_NESTING = 100;

interface Position {
  readonly line: number;
  readonly column: number;
}
type Word = Position & { readonly word: string };
export type List = Position & { readonly items: Node[] };
export type Node = Word | List;

export function invalid({ line, column }: Position, message: string): never {
  throw new PlanningError('PDDL_INVALID', `line ${line}, column ${column}: ${message}`);
}

export function unsupported({ line, column }: Position, feature: string): never {
  const message = `line ${line}, column ${column}: ${feature} are not supported; use classical PDDL with action costs.`;
  throw new PlanningError('PDDL_UNSUPPORTED', message);
}

/** The top-level expressions of a text, in lower case, since PDDL ignores case. */
export function readNodes(text: string): Node[] {
  if (text.length > MAX_CHARACTERS) {
    throw new PlanningError('PLANNING_LIMIT', `The text is over ${MAX_CHARACTERS} characters; use a smaller task.`);
  }
  const root: List = { line: 1, column: 1, items: [] };
  const parents: List[] = [];
  let current = root;
  let line = 1;
  let lineStart = 0;
  for (const { 0: token, index } of text.matchAll(/\r\n?|\n|;[^\r\n]*|[()]|\??[^\s();?]+|\?/g)) {
    const column = index - lineStart + 1;
    if (token[0] === '\r' || token[0] === '\n') {
      line++;
      lineStart = index + token.length;
    } else if (token === '(') {
      const list: List = { line, column, items: [] };
      if (parents.push(current) > MAX_NESTING) invalid(list, `nesting is deeper than ${MAX_NESTING}; flatten it.`);
      current.items.push(list);
      current = list;
    } else if (token === ')') {
      current = parents.pop() ?? invalid({ line, column }, 'this ")" closes nothing; remove it.');
    } else if (token[0] !== ';') {
      if (/[\p{Cc}\uFFFD]/u.test(token)) invalid({ line, column }, 'this is not UTF-8 text; save the file as UTF-8.');
      current.items.push({ line, column, word: token.toLowerCase() });
    }
  }
  if (current !== root) invalid(current, 'this "(" is never closed; add a ")".');
  return root.items;
}

export function wordAt(parent: List, index: number, what: string): Word {
  const node = parent.items[index];
  return node && 'word' in node ? node : invalid(node ?? parent, `expected ${what}.`);
}

export function listAt(parent: List, index: number, what: string): List {
  const node = parent.items[index];
  return node && 'items' in node ? node : invalid(node ?? parent, `expected ${what} in parentheses.`);
}

export function listsFrom(parent: List, start: number, what: string): List[] {
  return parent.items.slice(start).map((_, index) => listAt(parent, start + index, what));
}

export function expectLength(list: List, length: number, form: string): void {
  if (list.items.length !== length) invalid(list.items[length] ?? list, `expected ${form}.`);
}

export function headOf({ items: [first] }: List): string | undefined {
  return first && 'word' in first ? first.word : undefined;
}
