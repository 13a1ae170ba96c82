// Builds the workbench into dist/workbench.
import { buildIfChanged } from './build-if-changed.mjs';

const ROOT = 'src/workbench';
/** The Play view bundles the game client, and what that imports. */
const CLIENT = ['src/client', 'src/algorithms', 'src/domain/entities', 'src/domain/format'];

await buildIfChanged('workbench', [ROOT, ...CLIENT], (build) =>
  build({
    root: ROOT,
    build: {
      outDir: '../../dist/workbench',
      emptyOutDir: true,
      reportCompressedSize: false,
      // The content security policy allows no inline font.
      assetsInlineLimit: 0,
      license: { fileName: 'licenses.md' },
    },
  }),
);
