import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackage } from './world.ts';

export const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ');

/** Every exported package, oldest first. */
export function readPackages(app) {
  const folder = app.settings.packagesDir;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith('Season'))
    .map((name) => readPackage(app, name))
    .sort((a, b) => a.manifest.version - b.manifest.version);
}

function* faultsInOne(app, pack) {
  for (const { name, sha256 } of pack.manifest.files) {
    const bytes = readFileSync(join(app.settings.packagesDir, pack.folder, name));
    if (createHash('sha256').update(bytes).digest('hex') !== sha256) yield `${name} is not what the manifest says`;
  }
  const known = new Set([pack.npcs, pack.locations, pack.items, pack.locks, pack.facts].flat().map(({ id }) => id));
  for (const { key } of pack.quests) known.add(key);
  const used = JSON.stringify([pack.npcs, pack.lines, pack.relationships, pack.locations, pack.behaviors, pack.items]);
  for (const id of new Set(used.match(/\b(npc|location|item|lock|fact|quest)_[0-9a-f]{16}\b/g))) {
    if (!known.has(id)) yield `${id} names nothing`;
  }
  for (const { id, name } of pack.npcs) if (!pack.lines.some(({ npcId }) => npcId === id)) yield `${name} is silent`;
  if (new Set(pack.lines.map(({ text }) => wordsOf(text))).size < pack.lines.length) yield 'a line is there twice';
  if (pack.chapters.some(({ opensInWeek }) => opensInWeek > pack.manifest.week)) yield 'a chapter is early';
}

function* faultsInStep(last, pack) {
  const keys = new Map(pack.quests.map(({ key, state }) => [key, state]));
  for (const { key, state } of last.quests) {
    if (state !== 'retired' && !keys.has(key)) yield `${key} vanished`;
    if (state === 'retired' && (keys.get(key) ?? state) !== state) yield `${key} came back`;
  }
  if (pack.manifest.season !== last.manifest.season) return;
  // After a restore, every name ends in the package's version.
  const steps = /_r\d{7,}$/.test(pack.folder) ? [0, 1] : [/_r\d+$/.test(pack.folder) ? 0 : 1];
  if (!steps.includes(pack.manifest.week - last.manifest.week)) yield `it follows ${last.folder}`;
  if (last.chapters.some(({ id }) => !pack.chapters.some((chapter) => chapter.id === id))) yield 'a chapter closed';
  if (pack.revelations.length < last.revelations.length) yield 'something was untold';
}

/** What is wrong with the exported folder. PACKAGE_CHECKER may name a script that gives a second opinion on it. */
export function packageFaults(app, ...checkerOptions: string[]): string[] {
  const faults = readPackages(app).flatMap((pack, at, all) =>
    [...faultsInOne(app, pack), ...(at > 0 ? faultsInStep(all[at - 1], pack) : [])].map(
      (fault) => `${pack.folder}: ${fault}`,
    ),
  );
  const checker = process.env.PACKAGE_CHECKER;
  const second =
    checker &&
    spawnSync(process.execPath, [checker, app.settings.packagesDir, ...checkerOptions], { encoding: 'utf8' });
  return second && second.status !== 0 ? [...faults, second.stdout + second.stderr] : faults;
}
