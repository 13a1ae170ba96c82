import { readFileSync } from 'node:fs';
import { digest } from '../../random/digest.ts';
import type { Pass } from '../passes.ts';

type PromptName = Pass | 'setting' | 'conduct';

export interface Prompt {
  readonly text: string;
  /** Such as `line@1.9f3a2c`: the file's own number, then a hash that also changes when someone forgets to raise it. */
  readonly version: string;
}

const files = new Map<PromptName, { version: string; body: string }>();

function read(name: PromptName): { version: string; body: string } {
  const known = files.get(name);
  if (known) return known;
  const saved = readFileSync(new URL(`prompts/${name}.md`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  const [, version, body] = /^---\nversion: (\d+)\n---\n(.*)$/s.exec(saved) ?? [];
  if (!version || !body) throw new Error(`The prompt file ${name}.md must start with its version.`);
  files.set(name, { version, body: body.trim() });
  return read(name);
}

/** The setting, which every pass shares and so goes first, then the pass's instructions. An empty value drops its line. */
export function promptFor(pass: Pass, values: Readonly<Record<string, string>>): Prompt {
  const { version, body } = read(pass);
  const template = `${read('setting').body}\n\n${body.replace('{{conduct}}', read('conduct').body)}`;
  const text = template
    .split('\n')
    .filter((line) => [...line.matchAll(/\{\{(\w+)\}\}/g)].every(([, name = '']) => values[name]))
    .join('\n')
    .replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
  return { text, version: `${pass}@${version}.${digest(template).slice(0, 6)}` };
}
