#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace WorldForge.Navigation
{
    public readonly struct Place
    {
        public readonly string LocationId;
        public readonly Cell Cell;

        public Place(string locationId, Cell cell) => (LocationId, Cell) = (locationId, cell);

        internal bool Is(Place other) => LocationId == other.LocationId && Cell.StepsTo(other.Cell) == 0;
    }

    public sealed class WalkerOptions : MoverOptions
    {
        /// <summary>Whether something is expected at a place so many ticks from now. The walker's own is never asked about.</summary>
        public Func<Place, int, bool>? Occupied { get; set; }
    }

    /// <summary>Moves one NPC or vassal over the maps, a cell a tick, with a fixed amount of search a tick.</summary>
    public sealed class Walker
    {
        /// <summary>Visitors spread over this many cells round a map's start.</summary>
        const int GuestCells = 151;

        readonly ContentPackage content;
        readonly string id;
        readonly Place post;
        readonly WalkerOptions options;
        readonly Occupied taken;
        readonly Dictionary<string, Place?> goals = new Dictionary<string, Place?>();
        (Mover? Mover, Place Goal, Place At) trip;
        (IReadOnlyList<string>? Args, IReadOnlyList<Cell> Waypoints, int Next) route;

        public Walker(ContentPackage content, string personId, WalkerOptions? options = null)
        {
            (this.content, id, this.options) = (content, personId, options ?? new WalkerOptions());
            Place = post = Find(personId) ?? throw new ArgumentException($"{personId} is on no map of this package.");
            taken = (cell, ahead) => cell.StepsTo(Place.Cell) > 0 && this.options.Occupied?.Invoke(new Place(Place.LocationId, cell), ahead) == true;
        }

        /// <summary>Their post, at first. Set it to put them elsewhere, such as where they stood in the last package.</summary>
        public Place Place { get; set; }

        /// <summary>The MoveTo action: one tick of the way to a location, or to the place of a person or item.</summary>
        public BehaviorStatus MoveTo(string targetId)
        {
            if (!goals.TryGetValue(targetId, out var goal)) goals[targetId] = goal = StandIn(targetId) ?? Find(targetId);
            return goal == null ? BehaviorStatus.Failure : Travel(goal.Value);
        }

        /// <summary>An action such as Patrol: one tick along the route in its arguments. An interrupted route is taken up again.</summary>
        public BehaviorStatus Follow(IReadOnlyList<string> args)
        {
            if (args.Count < 2) return MoveTo(args.FirstOrDefault() ?? "");
            if (route.Args != args && route.Args?.SequenceEqual(args) != true) route = (args, GameMap.WaypointsOf(args), 0);
            var status = Travel(new Place(args[0], route.Waypoints[route.Next]));
            if (status == BehaviorStatus.Failure && Place.LocationId != args[0]) return status;
            // A flight's waypoint may be over a roof. On foot it is passed over.
            if (status == BehaviorStatus.Running || ++route.Next < route.Waypoints.Count) return BehaviorStatus.Running;
            route.Next = 0;
            return BehaviorStatus.Success;
        }

        Place? Find(string wanted)
        {
            var item = content.Item(wanted);
            var locationId = content.Npc(wanted)?.LocationId ?? content.Vassal(wanted)?.LocationId
                ?? content.Lock(item?.LockId ?? "")?.LocationId ?? item?.LocationId;
            if (locationId == null || !(GameMap.Of(content, locationId)?.Find(wanted) is { } thing)) return null;
            return new Place(locationId, thing.Cell);
        }

        /// <summary>At home, their post. Elsewhere, a cell near the start that no other visitor has.</summary>
        Place? StandIn(string locationId)
        {
            if (!(GameMap.Of(content, locationId) is { } map)) return null;
            if (post.LocationId == locationId) return post;
            var cells = map.Grid.Flood(map.Grid.IndexOf(map.Start));
            var rank = content.Npcs.Select(npc => npc.Id).Concat(content.Vassals.Select(vassal => vassal.Id)).TakeWhile(other => other != id).Count();
            return new Place(locationId, map.Grid.CellAt(cells[(3 * rank + 1) % Math.Min(cells.Count, GuestCells)]));
        }

        /// <summary>The neighbour through which the fewest roads lead to a location.</summary>
        string? RoadTo(string locationId)
        {
            var first = new Dictionary<string, string?> { [Place.LocationId] = null };
            for (var queue = new Queue<string>(first.Keys); queue.Count > 0;)
            {
                var from = queue.Dequeue();
                foreach (var next in content.Location(from)?.Connections ?? Enumerable.Empty<string>())
                {
                    if (first.ContainsKey(next)) continue;
                    first[next] = first[from] ?? next;
                    queue.Enqueue(next);
                }
            }
            return first.TryGetValue(locationId, out var road) ? road : null;
        }

        BehaviorStatus Travel(Place goal)
        {
            // A place kept from the last package may be in a wall by now, or on a map that is gone.
            if (GameMap.Of(content, Place.LocationId)?.Grid.IsFree(Place.Cell) != true) Place = post;
            var locationId = Place.LocationId;
            if (!(GameMap.Of(content, locationId) is { } map)) return BehaviorStatus.Failure;
            if (goal.LocationId == locationId) return Step(map.Grid, goal);
            var exit = map.Find(RoadTo(goal.LocationId));
            if (exit == null || !(GameMap.Of(content, exit.Id) is { } beyond)) return BehaviorStatus.Failure;
            var status = Step(map.Grid, new Place(locationId, exit.Cell));
            if (status != BehaviorStatus.Success) return status;
            Place = new Place(exit.Id, beyond.Find(locationId)?.Cell ?? beyond.Start);
            return BehaviorStatus.Running;
        }

        BehaviorStatus Step(TileGrid grid, Place goal)
        {
            // Beside a goal that somebody stands on is as near as it gets.
            if (goal.Cell.StepsTo(Place.Cell) == 1 && taken(goal.Cell, 0)) return BehaviorStatus.Success;
            if (!trip.Goal.Is(goal) || !trip.At.Is(Place)) trip = (null, goal, Place);
            trip.Mover ??= new Mover(grid, Place.Cell, goal.Cell, options);
            var status = trip.Mover.Tick(taken);
            trip.At = Place = new Place(Place.LocationId, trip.Mover.Position);
            return status == MoveStatus.Moving ? BehaviorStatus.Running : status == MoveStatus.Arrived ? BehaviorStatus.Success : BehaviorStatus.Failure;
        }
    }
}
