import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { validate } from 'graphql';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/api/limits.ts';
import { schema } from '../../src/api/schema/index.ts';
import { parseDocument } from '../../src/api/server/parse-document.ts';
import * as generated from '../../src/workbench/generated/graphql.ts';

const RULES = [
  maxDepthRule({ n: LIMITS.depth, flattenFragments: true }),
  maxAliasesRule({ n: LIMITS.aliases, allowList: [] }),
];

test("every operation of the workbench is within the server's limits on length, depth and aliases", () => {
  const operations = Object.entries(generated).filter(([name]) => name.endsWith('Document'));
  expect(operations.length).toBeGreaterThan(50);
  for (const [name, text] of operations) {
    expect(() => validate(schema, parseDocument(String(text), LIMITS.documentTokens), RULES), name).not.toThrow();
  }
});
