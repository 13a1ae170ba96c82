using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using WorldForge;
using WorldForge.Navigation;

/// <summary>The commands of test/client/typescript-moves.ts, in C#.</summary>
static class Moves
{
    static Cell CellOf(JToken point) => new Cell((int)point["x"], (int)point["y"]);

    static int Bounced(int from, int speed, int tick, int size)
    {
        var period = 2 * (size - 1);
        var travelled = ((from + speed * tick) % period + period) % period;
        return travelled < size ? travelled : period - travelled;
    }

    public static object Move(JToken args)
    {
        var rows = args["rows"].Values<string>().ToList();
        var grid = new TileGrid(rows[0].Length, rows.Count, string.Concat(rows).Select(cell => cell != '.').ToArray());
        var (start, goal) = (CellOf(args["start"]), CellOf(args["goal"]));
        var obstacles = (args["obstacles"] ?? new JArray()).Select(each => (At: CellOf(each), Dx: (int)each["dx"], Dy: (int)each["dy"])).ToList();
        var mover = new Mover(grid, start, goal, args["options"].ToObject<MoverOptions>());
        var (steps, expansions, status) = ("", 0, MoveStatus.Moving);
        bool Occupied(Cell cell, int ahead) =>
            cell.StepsTo(start) > 0 && cell.StepsTo(goal) > 0 && obstacles.Any(each =>
                Bounced(each.At.X, each.Dx, steps.Length + ahead, grid.Width) == cell.X
                && Bounced(each.At.Y, each.Dy, steps.Length + ahead, grid.Height) == cell.Y);
        while (status == MoveStatus.Moving && steps.Length < 600)
        {
            var before = mover.Position;
            status = mover.Tick(Occupied);
            expansions += mover.Expansions;
            steps += " N W.E S "[3 * (mover.Position.Y - before.Y) + mover.Position.X - before.X + 4];
        }
        return new { steps, expansions, status = Game.Word(status) };
    }

    public static object Walk(ContentPackage content, JToken args)
    {
        static string Text(Place place) => $"{place.LocationId} {place.Cell.X},{place.Cell.Y}";
        var taken = args["taken"]?.Values<string>().ToList() ?? new List<string>();
        var walker = new Walker(content, (string)args["personId"], new WalkerOptions { Occupied = (place, _) => taken.Contains(Text(place)) });
        return args["actions"].Select(action =>
        {
            if (action["from"] is { } start) walker.Place = new Place((string)start["locationId"], CellOf(start));
            var (ticks, status, route) = (0, BehaviorStatus.Running, action["follow"]?.Values<string>().ToList());
            for (; status == BehaviorStatus.Running && ticks < ((int?)action["ticks"] ?? 100); ticks++)
                status = route != null ? walker.Follow(route) : walker.MoveTo((string)action["moveTo"]);
            return $"{Game.Word(status)} at {Text(walker.Place)} after {ticks}";
        }).ToList();
    }
}
