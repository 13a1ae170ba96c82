import { createRequire } from 'node:module';
import { once } from './once.ts';

const load = createRequire(import.meta.url);

/**
 * For a large library that most commands never call, where the caller cannot wait for `import()`. The build does not
 * follow the name, so it belongs under `dependencies` in package.json.
 */
export const lazyLibrary = <Exports>(name: string): (() => Exports) => once(() => load(name));
