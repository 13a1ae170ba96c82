/** A team's map or example level that cannot be used. The message is one line that names the fault and the fix. */
export class MapError extends Error {
  override readonly name = 'MapError';
}

/** A user's name for something, short and on one line. */
export function quoted(name: string): string {
  return JSON.stringify(name.length > 60 ? `${name.slice(0, 60)}…` : name);
}
