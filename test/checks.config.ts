import { defineConfig } from 'vitest/config';
import base, { globalSetup } from '../vitest.config.ts';

/** The checks that need dotnet or Chromium, which `npm test` does without. */
export default defineConfig({
  test: { ...base.test, projects: undefined, maxWorkers: 1, globalSetup, include: ['test/**/*.check.ts'] },
});
