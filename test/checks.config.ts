import { defineConfig } from 'vitest/config';
import base, { globalSetup } from '../vitest.config.ts';

/** The checks that are slow, or need a program such as dotnet or Chromium. `npm test` does without them. */
export default defineConfig({
  test: { ...base.test, projects: undefined, maxWorkers: 1, globalSetup, include: ['test/**/*.check.ts'] },
});
