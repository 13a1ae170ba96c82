#nullable enable
using System.Collections.Generic;

namespace WorldForge.Navigation
{
    /// <summary>What a mover knows about the way to its goal. Only walls are learned, so it stays true as obstacles move.</summary>
    internal sealed class Distances
    {
        public readonly TileGrid Grid;
        public readonly Cell Goal;
        readonly Dictionary<int, (int, int)> learned = new Dictionary<int, (int, int)>();

        public Distances(TileGrid grid, Cell goal) => (Grid, Goal) = (grid, goal);

        /// <summary>Steps to the goal, never too many, and the part of them that is still a guess.</summary>
        public (int H, int Guessed) At(int cell)
        {
            if (learned.TryGetValue(cell, out var known)) return known;
            var h = Grid.CellAt(cell).StepsTo(Goal);
            return (h, h);
        }

        /// <summary>The learning step of LSS-LRTA*: each searched cell takes the least estimate of its neighbours, one step on.</summary>
        public void Learn(HashSet<int> searched)
        {
            var open = new SortedSet<(int H, int Guessed, int Cell)>();
            var around = new int[4];
            foreach (var cell in searched)
            {
                for (int side = 0, count = Grid.Neighbours(cell, around); side < count; side++)
                {
                    if (searched.Contains(around[side])) continue;
                    var (h, guessed) = At(around[side]);
                    open.Add((h, guessed, around[side]));
                }
            }
            var pending = new HashSet<int>(searched);
            while (open.Count > 0 && pending.Count > 0)
            {
                var from = open.Min;
                open.Remove(from);
                for (int side = 0, count = Grid.Neighbours(from.Cell, around); side < count; side++)
                {
                    if (!pending.Remove(around[side])) continue;
                    learned[around[side]] = (from.H + 1, from.Guessed);
                    open.Add((from.H + 1, from.Guessed, around[side]));
                }
            }
        }
    }
}
