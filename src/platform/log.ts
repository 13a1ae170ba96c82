import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

const ISSUED_SECRET = /\bwf[tc]_[\w-]{20,}/g;
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"]*:)[^\s/"]+(?=@)/g;
/** A shorter "key" is a placeholder for a local model server, and hiding it would garble ordinary words. */
const SHORTEST_KEY = 8;

/** JSON lines on stderr. Secrets are struck from the finished line, so it does not matter where in an error they sit. */
export function openLog(settings: Settings, destination: DestinationStream = process.stderr): Log {
  const keys = [settings.adminToken, settings.openaiApiKey, settings.qdrantApiKey]
    .flatMap((key) => (key && key.length >= SHORTEST_KEY ? [key] : []))
    .map((key) => JSON.stringify(key).slice(1, -1));
  const streamWrite = (line: string): string =>
    keys
      .reduce((text, key) => text.replaceAll(key, '[hidden]'), line)
      .replace(ISSUED_SECRET, '[hidden]')
      .replace(URL_PASSWORD, '[hidden]');
  return pino(
    { level: settings.logLevel ?? 'silent', timestamp: pino.stdTimeFunctions.isoTime, hooks: { streamWrite } },
    destination,
  );
}
