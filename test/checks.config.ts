import { defineConfig } from 'vitest/config';
import base from '../vitest.config.ts';

/** The checks that need dotnet or Chromium, which `npm test` does without. */
export default defineConfig({ test: { ...base.test, projects: undefined, include: ['test/**/*.check.ts'] } });
