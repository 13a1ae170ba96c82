import { readFileSync } from 'node:fs';

export interface PromptFile {
  readonly version: string;
  readonly body: string;
}

const files = new Map<string, PromptFile>();

/** A Markdown file that starts with `version: N` as its front matter. It is read once. */
export function readPromptFile(url: URL): PromptFile {
  const known = files.get(url.href);
  if (known) return known;
  const saved = readFileSync(url, 'utf8').replaceAll('\r\n', '\n');
  const [, version, body] = /^---\nversion: (\d+)\n---\n(.*)$/s.exec(saved) ?? [];
  if (!version || !body) throw new Error(`The prompt file ${url.pathname} must start with its version.`);
  const file = { version, body: body.trim() };
  files.set(url.href, file);
  return file;
}
