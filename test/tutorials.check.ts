// Follows both tutorials as they are written, in one folder and on one server. Only the ports and the install differ.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { environmentIn } from './support/command.ts';
import { createTestFolder } from './support/platform.ts';

const ROOT = join(import.meta.dirname, '..');
/** Stands in for npx, which would add half a second to each command. `exec` lets a signal reach the command. */
const NPX = 'npx() { shift; exec node node_modules/worldforge/dist/cli/main.js "$@"; }';
/** Commands that are left running, with what each prints once it is ready. */
const SERVERS = { 'npx worldforge serve': /admin token/, 'node backend.mjs': /is listening/ };

let folder: Awaited<ReturnType<typeof createTestFolder>>;
/** What stands in the pages, and what takes its place here. */
const swaps = new Map<string, string>();
const running = new Map<string, ReturnType<typeof start>>();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

beforeAll(async () => {
  if (!process.env.BUILT) execSync('npm run -s build:client');
  swaps.set('4000', await freePort()).set('4100', await freePort());
  folder = await createTestFolder({ embedded: true, env: { PORT: swaps.get('4000') } });
  mkdirSync(join(folder.path, 'node_modules'));
  symlinkSync(ROOT, join(folder.path, 'node_modules/worldforge'));
});

async function stop(command: string) {
  const { child, closed } = running.get(command);
  child.kill();
  await closed;
}

afterAll(async () => {
  await Promise.all([...running.keys()].map(stop));
  await folder.remove();
});

function start(command: string) {
  const script = `${NPX}; ${command.replace(/^node /, 'exec node ')}`;
  const child = spawn('bash', ['-c', script], { cwd: folder.path, env: environmentIn(folder) });
  const started = { child, output: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      started.output += text;
    });
  }
  return started;
}

/** Chooses the first conversation of a kind, and from then on the first option. */
function playAs(game: ReturnType<typeof start>, kind: string) {
  let asked = 0;
  game.child.stdout.on('data', () => {
    if (!game.output.endsWith('> ')) return;
    const choice = asked++ === 0 ? new RegExp(`(\\d+)\\. .* \\(${kind}\\)`).exec(game.output)?.[1] : '1';
    if (choice && asked < 20) game.child.stdin.write(`${choice}\n`);
    else game.child.kill();
  });
}

async function run(command: string, kinds: string[]) {
  const started = start(command);
  if (command in SERVERS) {
    running.set(command, started);
    await expect.poll(() => started.output, { timeout: 120_000 }).toMatch(SERVERS[command]);
    return started.output;
  }
  if (command === 'node game.mjs') playAs(started, kinds.shift());
  const [code] = await started.closed;
  expect(code, `${command}\n${started.output}`).toBe(command.includes('# refused') ? 1 : 0);
  return started.output;
}

/** The one example votes for the option that the page names, whose id the command before it has printed. */
async function vote(query: string, printed: string) {
  const [, optionId] = /demand a hearing \((option_\w+)\)/.exec(printed);
  const token = readFileSync(join(folder.settings.dataDir, 'admin-token'), 'utf8').trim();
  const response = await fetch(`http://127.0.0.1:${swaps.get('4000')}/graphql`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ query: query.replace('OPTION_ID', optionId) }),
  });
  expect(await response.json()).toEqual({ data: { recordPlayerEvents: { recorded: 1, unmatched: [] } } });
}

/** Each line must have been printed, in that order. An ellipsis stands for the rest of a line, or a part of it. */
const patternOf = (shown: string) =>
  new RegExp(
    shown
      .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
      .replaceAll('…', '.*')
      .replaceAll('\n', '[^]*'),
  );

/**
 * Runs a page's `sh` blocks, holds them to the `text` block that follows, and saves each block that starts with a file's
 * name. `kinds` are the conversations to choose in each game. Gives each command with what it printed.
 */
async function follow(page: string, kinds: string[] = []) {
  const log: { command: string; output: string }[] = [];
  let printed = '';
  const blocks = readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(\w+)\n(.*?)\n```$/gms);
  for (const [, language, text] of blocks) {
    const file = /^(?:#|\/\/) (\w+\.\w+)\n/.exec(text)?.[1];
    if (file)
      writeFileSync(
        join(folder.path, file),
        text.replace(/\b4[01]00\b/g, (port) => swaps.get(port)),
      );
    else if (language === 'text') expect(printed).toMatch(patternOf(text));
    else if (language === 'graphql') await vote(text, printed);
    // .ci/check-install tries the install and the demo, whose words a `console` block shows.
    else if (language !== 'console' && !text.includes('npm install')) {
      printed = '';
      for (const command of text.split('\n')) {
        log.push({ command, output: await run(command, kinds) });
        printed += log.at(-1).output;
      }
    }
  }
  return (command: string) => log.filter((entry) => entry.command === command).map(({ output }) => output);
}

const storyOf = (name: string) => readFileSync(join(folder.path, 'content-packages', name, 'story.json'), 'utf8');

test('a narrative lead gets from notes to a season that follows their vote', async () => {
  await follow('first-season.md');
  expect(storyOf('Season01_Week00')).not.toMatch(/impounds the barge|repainting the gauges/);
  for (const words of ['impounds the barge', 'wears the painted coat', 'repainting the gauges'])
    expect(storyOf('Season01_Week01')).toContain(words);
});

test('a game programmer takes a quest and votes in that season, and plays on with the server stopped', async () => {
  const outputsOf = await follow('first-conversation.md', ['offer', 'decision', 'aftermath']);
  const [offer, decision, aftermath] = outputsOf('node game.mjs');
  const [journal] = /\nQuest: .+/.exec(offer);
  expect(offer).toMatch(/^Week 1, from the server.*Player events wait/s);
  expect(decision).not.toContain('Player events wait');

  const votes = outputsOf('npx worldforge decision list').map((tally) => /(\d+) votes? +Keep her on/.exec(tally)[1]);
  expect(votes).toEqual(['0', '1']);
  expect(aftermath).toMatch(/^Week 2, from the server/);
  expect(aftermath).toContain(journal);

  await stop('npx worldforge serve');
  expect(await run('node game.mjs', ['news'])).toContain('Week 2, from the cache');
});
