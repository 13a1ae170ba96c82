import { Lexer, Parser } from 'yaml';

/**
 * Checked before a library recurses. An overflow of the stack cannot be relied on to throw: if V8 is compiling a regular
 * expression at that moment, it ends the process.
 */
export const MAX_NESTING = 200;
export const TOO_DEEP = `it nests over ${MAX_NESTING} levels deep; flatten it`;

export function yamlNestsTooDeeply(text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document and the value at hand.
    if (parser.stack.length > MAX_NESTING + 2) return true;
  }
  return false;
}
