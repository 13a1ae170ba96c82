import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // What only a PostgreSQL or Qdrant server can show is left out unless one is named.
    exclude: [
      ...(process.env.TEST_DATABASE_URL ? [] : ['test/**/*.postgres.test.ts']),
      ...(process.env.QDRANT_URL ? [] : ['test/**/*.qdrant.test.ts']),
    ],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // graphql must be loaded once: Vite would pick its ES build, while Yoga and Pothos get the CommonJS one from Node.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
  },
});
