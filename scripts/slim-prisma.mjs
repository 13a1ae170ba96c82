// Two changes to Prisma as it is built into the command. They save 35 MB of every process, and change no result.

/** Fails the build if Prisma has changed, so that a saving is never lost unseen. */
function replaceOrFail(code, pattern, replacement) {
  const changed = code.replace(pattern, replacement);
  if (changed === code) throw new Error(`Prisma no longer has ${pattern}: adapt scripts/slim-prisma.mjs.`);
  return changed;
}

/** The query compiler comes as 4.5 MB of base64 in a module, which each start would parse, keep and decode. */
async function compilerAsFile(bundler, code) {
  const pattern = /const \{ wasm \} = await import\("([^"]+)"\)\s+return await decodeBase64AsWasm\(wasm\)/;
  const reading = `new WebAssembly.Module(readFileSync(new URL('query-compiler.wasm', import.meta.url)))`;
  const changed = replaceOrFail(code, pattern, `return ${reading}`);
  const { wasm } = await import(pattern.exec(code)[1]);
  bundler.emitFile({ type: 'asset', fileName: 'chunks/query-compiler.wasm', source: Buffer.from(wasm, 'base64') });
  return `import { readFileSync } from 'node:fs';\n${changed}`;
}

/**
 * The runtime reads the schema into thousands of objects, each with a few numbers below 1,000 as its keys. V8 stores
 * each as a list with room for all 1,000, unless it has one key that is far too large for a list.
 */
const sparseEdges = (code) => replaceOrFail(code, /(?<=\{let \w=this\.#\w\(\),\w=)\{\}(?=;for\()/g, '{[2**31]:void 0}');

export const slimPrisma = {
  name: 'slim-prisma',
  enforce: 'pre',
  transform: {
    filter: { id: /(generated\/internal\/class\.ts|@prisma\/client\/runtime\/client\.m?js)$/ },
    handler(code, id) {
      return id.endsWith('.ts') ? compilerAsFile(this, code) : sparseEdges(code);
    },
  },
};
