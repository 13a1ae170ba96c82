#nullable enable
using System;
using System.Collections.Generic;

namespace WorldForge.Navigation
{
    public enum Commitment
    {
        /// <summary>Walks the whole path, and spends those ticks on the next search.</summary>
        Dynamic,
        /// <summary>Searches for one tick and walks the whole path (LSS-LRTA*).</summary>
        Fixed,
        /// <summary>Searches for one tick and walks one step.</summary>
        Single,
    }

    public class MoverOptions
    {
        public int ExpansionsPerTick { get; set; } = 32;
        public Commitment Commitment { get; set; } = Commitment.Dynamic;
        /// <summary>Correct the estimate by the error seen in the last search (Kiesel, Burns and Ruml, 2015).</summary>
        public bool FHat { get; set; }
    }

    public enum MoveStatus { Moving, Arrived, Unreachable }

    /// <summary>Whether something is expected on a cell <paramref name="ahead"/> ticks from now. 0 is before this tick's step.</summary>
    public delegate bool Occupied(Cell cell, int ahead);

    /// <summary>Real-time search: starts walking at once, and does a fixed amount of work a tick however far the goal is.</summary>
    public sealed class Mover
    {
        /// <summary>Learning happens in one tick and costs as much as the search did, so a search may not grow without end.</summary>
        const int MostTicksASearch = 64;

        readonly TileGrid grid;
        readonly MoverOptions options;
        readonly Distances distances;
        readonly Safe safeAfterPlan;
        readonly int target;
        readonly bool unreachable;
        readonly List<int> plan = new List<int>();
        int here, inflation;
        /// <summary>Rooted where the plan ends.</summary>
        Lookahead? search;
        Occupied? occupied;

        public Mover(TileGrid grid, Cell start, Cell goal, MoverOptions? options = null)
        {
            this.grid = grid;
            this.options = options ?? new MoverOptions();
            if (!grid.Contains(start) || !grid.Contains(goal))
                throw new ArgumentException($"The start or the goal is not a cell of this {grid.Width} by {grid.Height} grid.");
            if (this.options.ExpansionsPerTick < 1) throw new ArgumentException("ExpansionsPerTick must be at least 1.");
            distances = new Distances(grid, goal);
            (here, target, unreachable) = (grid.IndexOf(start), grid.IndexOf(goal), !grid.Connects(start, goal));
            safeAfterPlan = (from, to, depth) => IsSafe(from, to, plan.Count + depth);
        }

        public Cell Position => grid.CellAt(here);
        /// <summary>Those of the last tick.</summary>
        public int Expansions { get; private set; }

        MoveStatus Status => unreachable ? MoveStatus.Unreachable : here == target ? MoveStatus.Arrived : MoveStatus.Moving;

        /// <summary>Searches within the budget, then takes one step east, south, west or north, or waits.</summary>
        public MoveStatus Tick(Occupied? occupied = null)
        {
            Expansions = 0;
            if (Status != MoveStatus.Moving) return Status;
            this.occupied = occupied;
            if (plan.Count > 0 && !IsSafe(here, plan[0], 0))
            {
                plan.Clear();
                search = null;
            }
            else if (plan.Count == 0 && search?.Path() is { Count: > 0 } found && !IsSafe(here, found[0], 0)) search = null;
            Think();
            if (plan.Count == 0 && search != null) Commit(search);
            if (plan.Count > 0 && IsSafe(here, plan[0], 0))
            {
                here = plan[0];
                plan.RemoveAt(0);
            }
            else plan.Clear();
            return Status;
        }

        bool Taken(int cell, int ahead) => occupied?.Invoke(grid.CellAt(cell), ahead) == true;

        // The second test keeps a mover from swapping places with an obstacle.
        bool IsSafe(int from, int to, int ahead) => !Taken(to, ahead + 1) && !(Taken(to, ahead) && Taken(from, ahead + 1));

        void Think()
        {
            var end = plan.Count > 0 ? plan[plan.Count - 1] : here;
            if (end == target || (plan.Count > 0 && options.Commitment != Commitment.Dynamic)) return;
            search ??= new Lookahead(distances, end, inflation);
            var before = search.Expansions;
            search.Expand((int)Math.Min(options.ExpansionsPerTick, (long)MostTicksASearch * options.ExpansionsPerTick - before), safeAfterPlan);
            Expansions = search.Expansions - before;
        }

        void Commit(Lookahead finished)
        {
            plan.AddRange(finished.Path());
            if (options.Commitment == Commitment.Single && plan.Count > 1) plan.RemoveRange(1, plan.Count - 1);
            distances.Learn(finished.Searched);
            if (options.FHat) inflation = finished.MeasuredInflation();
            search = null;
        }
    }
}
