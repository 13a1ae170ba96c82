// Preloaded into a command and its threads, this holds Node's file calls to the rules that they meet on Windows, by
// libuv's src/win/fs.c and Microsoft's pages on FlushFileBuffers, MoveFileEx, naming files and icacls. Paths keep their
// forward slashes, and a handle that is open in another thread or process is not seen.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const { basename, dirname, join, resolve } = require('node:path');
const { fileURLToPath } = require('node:url');

// The lock's addon is chosen by platform, so it is loaded while that is still the true one.
if (require('node:worker_threads').isMainThread) require('fs-native-extensions');
process.env.TEMP ??= require('node:os').tmpdir();
Object.defineProperty(process, 'platform', { value: 'win32' });

const real = { ...fs };
const ACCOUNT = 'S-1-5-21-1-2-3-1001';
const BAD_NAME = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const { O_WRONLY, O_RDWR, O_APPEND } = fs.constants;

const handles = new Map();
const scanned = new Set();

const absolute = (path) => resolve(path instanceof URL ? fileURLToPath(path) : String(path));
const isFolder = (path) => real.statSync(path, { throwIfNoEntry: false })?.isDirectory();
const note = (line) => process.env.WINDOWS_RECORD && real.appendFileSync(process.env.WINDOWS_RECORD, `${line}\n`);

function refuse(code, syscall, path) {
  note(`${code} ${syscall} ${path}`);
  throw Object.assign(new Error(`${code}: refused by Windows, ${syscall} '${path}'`), { code, syscall, path });
}

/** Applies a rule to a call's three forms. `before` may throw or replace the first argument, and `after` sees the result. */
function enforce(name, before, after = () => {}) {
  const check = (args) => [before(...args) ?? args[0], ...args.slice(1)];
  const seen = (result, args) => {
    after(result, ...args);
    return result;
  };
  const [sync, later, promised] = [fs[`${name}Sync`], fs[name], fs.promises[name]];
  fs[`${name}Sync`] = Object.assign((...args) => seen(sync(...check(args)), args), sync);
  if (promised) fs.promises[name] = async (...args) => seen(await promised(...check(args)), args);
  fs[name] = Object.assign((...args) => {
    const done = args.pop();
    try {
      later(...check(args), (error, result) => (error ? done(error) : done(null, seen(result, args))));
    } catch (error) {
      process.nextTick(done, error);
    }
  }, later);
}

/** Names match in any case. On macOS they also match however their accents are composed. */
function found(path) {
  if (typeof path !== 'string' || real.existsSync(path)) return path;
  const [folder, name] = [found(dirname(resolve(path))), basename(path)];
  const fold = (text) => text.normalize().toLowerCase();
  const match = isFolder(folder) && real.readdirSync(folder).find((other) => fold(other) === fold(name));
  return match ? join(folder, match) : path;
}
for (const name of ['readdir', 'readFile', 'realpath', 'stat']) enforce(name, found);
fs.existsSync = (path) => real.existsSync(found(path));

function checkName(path) {
  if (typeof path !== 'number' && BAD_NAME.test(basename(absolute(path)))) refuse('EINVAL', 'open', path);
}
for (const name of ['mkdir', 'writeFile']) enforce(name, checkName);

// Only the read-only bit of a mode exists.
for (const name of ['stat', 'lstat', 'fstat']) {
  enforce(
    name,
    () => {},
    (stats) => {
      if (typeof stats?.mode === 'number') stats.mode = (stats.mode & ~0o777) | (stats.mode & 0o200 ? 0o666 : 0o444);
    },
  );
}

function checkSync(descriptor) {
  const handle = handles.get(descriptor);
  if (handle && !handle.writes) refuse('EPERM', 'fsync', handle.path);
}
enforce('fsync', checkSync);
enforce('fdatasync', checkSync);
enforce('ftruncate', (descriptor) => {
  if (handles.get(descriptor)?.appends) refuse('EPERM', 'ftruncate', handles.get(descriptor).path);
});
enforce('close', (descriptor) => void handles.delete(descriptor));
enforce('open', checkName, (opened, path, flags = 'r') => {
  const descriptor = opened.fd ?? opened;
  const has = (letters, bits) => (typeof flags === 'string' ? letters.test(flags) : Boolean(flags & bits));
  handles.set(descriptor, {
    path: absolute(path),
    writes: has(/[wa+]/, O_WRONLY | O_RDWR),
    appends: has(/a/, O_APPEND),
  });
  if (opened === descriptor) return;
  const sync = opened.sync.bind(opened);
  opened.sync = async () => checkSync(descriptor) ?? sync();
  opened.once('close', () => handles.delete(descriptor));
});

/** A virus scanner has each new file open for a moment: here, for every other try. */
function isBeingScanned(path) {
  return !scanned.delete(path) && scanned.add(path);
}

enforce('rename', (source, target) => {
  const [from, to] = [absolute(source), absolute(target)];
  checkName(to);
  const isOpen = [...handles.values()].some(({ path }) => path === to || path.startsWith(`${from}/`));
  if (isFolder(to) || isOpen || isBeingScanned(to)) refuse('EPERM', 'rename', to);
});

const { execFileSync } = childProcess;
childProcess.execFileSync = (program, args, options) => {
  if (program.endsWith('whoami.exe') && args.join(' ') === '/user /fo csv /nh') return `"studio\\ada","${ACCOUNT}"\r\n`;
  if (!program.endsWith('icacls.exe')) return execFileSync(program, args, options);
  const [path, ...rest] = args;
  const rights = real.statSync(path).isDirectory() ? '\\(OI\\)\\(CI\\)F' : 'F';
  const grants = rest.filter((word) => word !== '/inheritance:r').join(' ');
  if (!new RegExp(`^(/grant:r \\*S-1[-\\d]+:${rights} ?)+$`).test(grants)) throw new Error('Invalid parameter');
  if (rest.includes('/inheritance:r') && grants.includes(ACCOUNT)) note(`private ${path}`);
  return '';
};

require('node:module').syncBuiltinESMExports();
