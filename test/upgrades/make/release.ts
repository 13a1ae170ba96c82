import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const importFrom = (checkout: string, path: string) => import(pathToFileURL(join(checkout, 'src', path)).href);

/** The app of a built checkout, in the shape that the tests' own `mutate` and `runJob` take. */
export async function openRelease(checkout: string, folder: string, env = {}) {
  const { openApp } = await importFrom(checkout, 'app.ts');
  const { inProcess } = await importFrom(checkout, 'api/in-process.ts');
  const { parseSettings } = await importFrom(checkout, 'platform/settings.ts');
  const app = await openApp(parseSettings({ WORLDFORGE_LOG_LEVEL: 'error', ...env }, folder));

  async function query(query: string, variables?, caller = { name: 'Ada', role: 'ADMIN' }) {
    const { data, errors } = await inProcess(app, caller).execute({ query, variables });
    if (errors) throw errors[0];
    return JSON.parse(JSON.stringify(data));
  }
  return { ...app, query };
}
