import type { Pool } from 'pg';

/** The one channel that carries every event. */
export const CHANNEL = 'worldforge';

export const LONGEST_TRANSACTION_MS = 120_000;

export interface Listener {
  message(payload: string): void;
  /** Messages may have been missed. */
  gap(): void;
}

/** What differs between the embedded database and a server. */
export interface Connection {
  pool: Pool;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}
