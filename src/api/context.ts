import type { OnCanonChanged } from '../features/gate/import-canon.ts';
import type { Lore } from '../features/lore/lore.ts';
import type { ServedPackages } from '../features/publishing/served-packages.ts';
import type { Platform } from '../platform/platform.ts';
import type { Caller } from '../platform/tokens/tokens.ts';
import type { Meter } from './meter.ts';

/** What resolvers work with. `app.ts` puts it together. */
export interface Services extends Platform {
  servedPackages: ServedPackages;
  lore: Lore;
  onCanonChanged?: OnCanonChanged;
}

export interface Context {
  app: Services;
  /** Null without a token. */
  caller: Caller | null;
  /** The caller's name, for records. */
  by: string;
  meter?: Meter;
}

/** Make one for each operation: Pothos keeps its caches on it. */
export const contextFor = (app: Services, caller: Caller | null): Context => ({
  app,
  caller,
  by: caller?.name ?? 'anonymous',
});
