import { type CST, Lexer, type LineCounter, Parser } from 'yaml';

/**
 * Checked before a library recurses. An overflow of the stack cannot be relied on to throw: if V8 is compiling a regular
 * expression at that moment, it ends the process.
 */
export const MAX_NESTING = 200;
export const TOO_DEEP = `it nests over ${MAX_NESTING} levels deep; flatten it`;

/** A YAML text's syntax tree, which is built without recursion. Null if it nests too deeply to be composed. */
export function shallowYamlTokens(text: string, lines?: LineCounter): CST.Token[] | null {
  const parser = new Parser(lines?.addNewLine);
  const tokens: CST.Token[] = [];
  lines?.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The stack also holds the document and the value at hand.
    if (parser.stack.length > MAX_NESTING + 2) return null;
  }
  return [...tokens, ...parser.end()];
}
