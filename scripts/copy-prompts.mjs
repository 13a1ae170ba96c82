// tsc copies only code, and the model writer reads its prompts from beside itself.
import { cpSync } from 'node:fs';

cpSync('src/writer/model/prompts', 'dist/writer/model/prompts', { recursive: true });
