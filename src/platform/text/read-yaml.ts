import { Composer, type Document, isMap, isNode, isScalar, LineCounter, type Range, visit, type YAMLError } from 'yaml';
import { z } from 'zod';
import { Failure } from '../failure.ts';
import { problemWith } from '../invalid-input.ts';
import { shallowYamlTokens, TOO_DEEP } from './nesting.ts';

const MAX_CHARACTERS = 2_000_000;
const MAX_ALIASES = 100;

const EMPTY = 'it is empty; fill it in';
const QUOTE_IT = 'put text that holds ": " or starts with a symbol in quotes, and line up the indentation';
const FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'indent with spaces',
  DUPLICATE_KEY: 'keep one of the two',
  MISSING_CHAR: 'close the quote or bracket, or add the missing character',
};
const EXPECTED: Record<string, string> = {
  string: 'text (put it in quotes)',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a set of "key: value" lines',
  record: 'a set of "key: value" lines',
};

/**
 * Text copied from a web page has no-break spaces, which YAML does not count as indentation or as the end of a key.
 * Those that French sets beside its punctuation are kept.
 */
export const withPlainSpaces = (text: string): string =>
  text.replace(/\u00a0(?:(?<=(?:^|[{,])[\s-]{0,80}\w{1,80}.)(?=:)|(?<!«.)(?!(?<=[^\s:,-].)[!?:;»]))/gm, ' ');

/** A chat window's code fence becomes two blank lines, so that line numbers stay true. */
const unfenced = (text: string): string => text.replace(/^(\s*)```\w*(\r?\n[\s\S]*\n)```\s*$/, '$1$2');

/** The line of the field at this path, or else of the nearest thing around it. */
export type LineOf = (path: readonly PropertyKey[]) => number | undefined;

interface Reading {
  readonly mostCharacters?: number;
  /** How many of the schema's faults an error names. Default: 1. */
  readonly mostFaults?: number;
  /** Keys whose null, where it is written out, is a value. Any other null is a key left out. */
  readonly nullableKeys?: readonly string[];
}

/** Reads YAML or JSON that a person wrote. `what` names it in errors, such as "the brief". */
export const readYaml = <T>(text: string, schema: z.ZodType<T>, what: string, mostCharacters?: number): T =>
  readYamlWithLines(text, schema, what, { mostCharacters }).value;

/** For a file that is checked further, so that a later fault can be given its line too. */
export function readYamlWithLines<T>(
  text: string,
  schema: z.ZodType<T>,
  what: string,
  { mostCharacters = MAX_CHARACTERS, mostFaults = 1, nullableKeys = [] }: Reading = {},
): { value: T; lineOf: LineOf } {
  const refuse = (problem: string, line?: number): Failure =>
    new Failure('INVALID_FILE', `Cannot read ${what}${line ? `, line ${line}` : ''}: ${problem}.`.replace(/\s+/g, ' '));
  if (text.length > mostCharacters)
    throw refuse(`it is over ${mostCharacters.toLocaleString('en')} characters; shorten or split it`);

  const lines = new LineCounter();
  const tokens = shallowYamlTokens(withPlainSpaces(unfenced(text)), lines);
  if (!tokens) throw refuse(TOO_DEEP);
  const [document, another] = new Composer({ merge: true, logLevel: 'error' }).compose(tokens);
  if (!document) throw refuse(EMPTY);
  const [fault] = document.errors;
  if (fault) throw refuse(`${fault.message}; ${FIXES[fault.code] ?? QUOTE_IT}`, lines.linePos(fault.pos[0]).line);
  if (another)
    throw refuse('it holds more than one document; remove the "---" line', lines.linePos(another.range[0]).line);

  const cut = cutByComma(document);
  if (cut)
    throw refuse(
      'a comma inside { } ends the text before it; put text that holds one in quotes',
      lines.linePos(cut[0]).line,
    );
  const numbered = cutByNumberSign(document);
  if (numbered)
    throw refuse(
      'a # ends the text before it; put the text in quotes, or a space after the # if that is a comment',
      lines.linePos(numbered[1]).line,
    );
  if (nullableKeys.length > 0) markWrittenNulls(document, nullableKeys);
  const lineOf: LineOf = (path) => {
    const offset = offsetOf(document, path);
    return offset === undefined ? undefined : lines.linePos(offset).line;
  };

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIASES, reviver: dropBlank });
  } catch {
    throw refuse('an alias (*name) has no anchor, holds itself or is used too often; write it out or quote it');
  }
  if (value === undefined) throw refuse(EMPTY);

  let result = schema.safeParse(value, { reportInput: true, error: problemWith });
  if (result.error?.issues.filter((issue) => unquote(value, issue)).length) {
    result = schema.safeParse(value, { reportInput: true, error: problemWith });
  }
  if (result.success) return { value: result.data, lineOf };
  const [first, ...others] = causesAmong(result.error.issues)
    .slice(0, mostFaults)
    .map((issue) => {
      const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      return { problem: describe(issue, path, schema), line: lineOf(path) };
    });
  if (!first) throw result.error;
  const more = others.map(({ problem, line }) => `. Also${line ? `, line ${line}` : ''}: ${problem}`);
  throw refuse(first.problem + more.join(''), first.line);
}

/** A misspelt key also leaves the right one missing, and the misspelling is the cause. */
function causesAmong(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const misspelt = issues.filter(({ code }) => code === 'unrecognized_keys');
  const within = new Set(misspelt.map(({ path }) => z.core.toDotPath(path)));
  const follows = ({ code, input, path }: z.core.$ZodIssue): boolean =>
    code === 'unrecognized_keys' || (input === undefined && within.has(z.core.toDotPath(path.slice(0, -1))));
  return [...misspelt, ...issues.filter((issue) => !follows(issue))];
}

/** Where a number is wanted, "12" can mean only 12. Returns whether it made that change. */
function unquote(value: unknown, issue: z.core.$ZodIssue): boolean {
  const { input, path } = issue;
  const key = path.at(-1);
  if (issue.code !== 'invalid_type' || issue.expected !== 'number' || key === undefined) return false;
  if (typeof input !== 'string' || !/^-?\d+$/.test(input)) return false;
  const parent = path.slice(0, -1).reduce((inner: unknown, step) => Object(inner)[step], value);
  return Reflect.set(Object(parent), key, Number(input));
}

/** `{goal: Wait, then run}` has a key "then run" with no value, which would be dropped as blank. Gives where it stands. */
function cutByComma(document: Document): Range | undefined {
  let range: Range | undefined;
  visit(document, {
    Pair(_at, { key, value }) {
      if (value === null && isScalar(key)) range ??= key.range ?? undefined;
    },
  });
  return range;
}

/** In `text: Room #5 is free`, all but "Room" is a comment. Gives where such a text stands. */
function cutByNumberSign(document: Document): Range | undefined {
  let range: Range | undefined;
  visit(document, {
    Scalar(_at, node) {
      if (node.type === 'PLAIN' && typeof node.value === 'string' && /^\d/.test(node.comment ?? ''))
        range ??= node.range ?? undefined;
    },
  });
  return range;
}

const WRITTEN_NULL = Symbol('null');

function markWrittenNulls(document: Document, keys: readonly string[]): void {
  visit(document, {
    Pair(_at, { key, value }) {
      if (isScalar(key) && keys.includes(String(key.value)) && isScalar(value) && value.value === null && value.source)
        value.value = WRITTEN_NULL;
    },
  });
}

/** A key left blank means the same as a key left out. */
function dropBlank(this: unknown, _key: unknown, value: unknown): unknown {
  if (value === WRITTEN_NULL) return null;
  return value === null && !Array.isArray(this) ? undefined : value;
}

function describe(issue: z.core.$ZodIssue, path: readonly PropertyKey[], schema: z.ZodType): string {
  const field = path.length > 0 ? z.core.toDotPath(path).slice(0, 120) : 'the whole file';
  if (issue.code === 'unrecognized_keys') {
    const known = keysAt(schema, issue.path);
    return `${field} is not a known key; remove it or ${known ? `use one of ${known}` : 'correct its spelling'}`;
  }
  if (issue.code !== 'invalid_type') return `${field}: ${issue.message.replace(/\.$/, '')}`;
  if (issue.input === undefined) return `${field} is missing; add it`;
  return `${field} must be ${EXPECTED[issue.expected] ?? issue.expected}`;
}

function keysAt(schema: z.core.$ZodType | undefined, path: readonly PropertyKey[]): string | undefined {
  const [key, ...rest] = path;
  if (schema instanceof z.ZodObject) {
    return key === undefined ? Object.keys(schema.shape).join(', ') : keysAt(schema.shape[String(key)], rest);
  }
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodPipe) return keysAt(schema.in, path) ?? keysAt(schema.out, path);
  const inner = schema && 'innerType' in schema._zod.def ? schema._zod.def.innerType : undefined;
  return inner instanceof z.ZodType ? keysAt(inner, path) : undefined;
}

/** Where the field's key stands, or else the nearest thing around it that is in the file. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number | undefined {
  if (path.length === 0) return undefined;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
