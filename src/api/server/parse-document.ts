import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  Lexer,
  parse,
  Source,
  syntaxError,
  TokenKind,
} from 'graphql';
import { MAX_NESTING } from '../../platform/text/nesting.ts';

const STEPS: Partial<Record<TokenKind, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/** The limit on depth is a validation rule, and so comes too late for a parser that recurses at each bracket. */
export function parseDocument(given: string | Source, maxTokens: number): DocumentNode {
  const source = typeof given === 'string' ? new Source(given) : given;
  const lexer = new Lexer(source);
  for (let read = 0, depth = 0; read < maxTokens && lexer.advance().kind !== TokenKind.EOF; read++) {
    depth += STEPS[lexer.token.kind] ?? 0;
    if (depth > MAX_NESTING) throw syntaxError(source, lexer.token.start, `Brackets nest over ${MAX_NESTING} deep.`);
  }
  return parse(source, { maxTokens });
}

export const fragmentsOf = ({ definitions }: DocumentNode): Record<string, FragmentDefinitionNode> =>
  Object.fromEntries(
    definitions.flatMap((part) => (part.kind === Kind.FRAGMENT_DEFINITION ? [[part.name.value, part]] : [])),
  );
