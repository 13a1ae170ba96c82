// tsc copies only code, and the model writer and the judge read their prompts from beside themselves.
import { cpSync } from 'node:fs';

for (const path of ['features/writing/writers/model/prompts', 'features/gate/judge/prompt.md']) {
  cpSync(`src/${path}`, `dist/${path}`, { recursive: true });
}
