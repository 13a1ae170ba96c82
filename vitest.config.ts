import { defineConfig } from 'vitest/config';

/** It adds to the schema's builder, which other files must not see. */
const ALONE = ['test/api/schema.test.ts'];

// What only a PostgreSQL or Qdrant server can show is left out unless one is named.
const exclude = [
  ...ALONE,
  ...(process.env.TEST_DATABASE_URL ? [] : ['test/**/*.postgres.test.ts']),
  ...(process.env.QDRANT_URL ? [] : ['test/**/*.qdrant.test.ts']),
];

export const globalSetup = 'test/support/build.ts';

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // graphql must be loaded once: Vite would pick its ES build, while Yoga and Pothos get the CommonJS one from Node.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
    projects: [
      // Loading the app and warming it up costs more than most files' tests, so files share a process.
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude, isolate: false, globalSetup } },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
  },
});
