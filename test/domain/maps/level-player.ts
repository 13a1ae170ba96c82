// The rules of a side-view level as docs/maps.md states them. It imports nothing, so that it shares no fault with the
// generator's own checks: it lists where each ledge leads, and then works back from the exit.

interface Moves {
  readonly solid: string;
  readonly jumps: readonly (readonly (readonly [number, number])[])[];
}
type Cell = readonly [x: number, y: number];

export function canBeFinished({ solid, jumps }: Moves, rows: readonly string[]): boolean {
  const rock = rows.map((row) => [...row].map((tile) => solid.includes(tile)));
  const isAir = ([x, y]: Cell): boolean => y < rows.length - 1 && rock[y]?.[x] === false;
  const isLedge = ([x, y]: Cell): boolean => isAir([x, y]) && rock[y + 1]?.[x] === true;
  const passes = (from: Cell, to: Cell): boolean => isAir(to) && (isAir([from[0], to[1]]) || isAir([to[0], from[1]]));

  const landings = new Map<string, Set<string>>();
  /** The ledges on which someone who lets go here can come down. */
  function landingsFrom(cell: Cell): Set<string> {
    const [x, y] = cell;
    const known = landings.get(`${cell}`);
    if (known) return known;
    const below = [-1, 0, 1].map((drift): Cell => [x + drift, y + 1]).filter((next) => passes(cell, next));
    const found = new Set(isLedge(cell) ? [`${cell}`] : below.flatMap((next) => [...landingsFrom(next)]));
    landings.set(`${cell}`, found);
    return found;
  }

  /** A step is the flattest of jumps. Each goes either way, until it hits something. */
  function ledgesAfter(ledge: Cell): string[] {
    return [[[1, 0]] as const, ...jumps].flatMap((arc) =>
      [1, -1].flatMap((facing) => {
        const cells = arc.map(([across, down]): Cell => [ledge[0] + facing * across, ledge[1] + down]);
        const hit = cells.findIndex((cell, at) => !passes(cells[at - 1] ?? ledge, cell));
        return cells.slice(0, hit < 0 ? undefined : hit).flatMap((cell) => [...landingsFrom(cell)]);
      }),
    );
  }

  const ledges = rock.flatMap((row, y) => row.map((_, x): Cell => [x, y])).filter(isLedge);
  const leadsHere = new Map(ledges.map((ledge): [string, string[]] => [`${ledge}`, []]));
  for (const ledge of ledges) for (const next of ledgesAfter(ledge)) leadsHere.get(next)?.push(`${ledge}`);
  const winning = new Set(ledges.filter(([x]) => x === (rock[0]?.length ?? 0) - 1).map(String));
  for (const ledge of winning) for (const earlier of leadsHere.get(ledge) ?? []) winning.add(earlier);
  return winning.has(`${ledges.findLast(([x]) => x === 0)}`);
}
