import { readFileSync } from 'node:fs';

const AsyncFunction = (async () => {}).constructor;

/** The `js` blocks of a docs page. */
export const scriptsIn = (page: string): string[] =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** Runs an example. It sees the names in `scope`, and what it imports from `modules`. */
export function runExample(code: string, modules, scope) {
  const body = code.replace(/^import (\{.*\}) from '(.*)';$/gm, "const $1 = modules['$2'];");
  return AsyncFunction('modules', ...Object.keys(scope), `{\n${body}\n}`)(modules, ...Object.values(scope));
}
