#nullable enable
using System;
using System.Collections.Generic;

namespace WorldForge.Navigation
{
    /// <summary>Whether a move that starts <paramref name="depth"/> ticks after the search's root is safe.</summary>
    internal delegate bool Safe(int from, int to, int depth);

    /// <summary>An A* search that can be put down and taken up again. It matches src/algorithms/navigation/lookahead.ts step for step.</summary>
    internal sealed class Lookahead
    {
        sealed class Node : IComparable<Node>
        {
            public int Cell, G, F, Serial;
            /// <summary>f-hat, in 256ths.</summary>
            public long Rank;
            public bool Closed;
            public Node? Parent;

            public int CompareTo(Node? other) => (Rank, F, -G, Serial).CompareTo((other!.Rank, other.F, -other.G, other.Serial));
        }

        public readonly HashSet<int> Searched = new HashSet<int>();
        readonly Dictionary<(int Cell, int Time), Node> best = new Dictionary<(int, int), Node>();
        readonly SortedSet<Node> open = new SortedSet<Node>();
        readonly int[] moves = new int[5];
        readonly Distances distances;
        readonly int inflation;
        int errors, serial;

        /// <summary><paramref name="inflation"/> is the error expected for each guessed step, in 256ths.</summary>
        public Lookahead(Distances distances, int root, int inflation)
        {
            (this.distances, this.inflation) = (distances, inflation);
            Generate(root, 0, null);
        }

        public int Expansions { get; private set; }

        /// <summary>Stops early when the best node is the goal, or none is left.</summary>
        public void Expand(int budget, Safe safe)
        {
            var grid = distances.Grid;
            for (var done = 0; done < budget; done++)
            {
                var node = open.Min;
                if (node == null || node.Cell == grid.IndexOf(distances.Goal)) return;
                open.Remove(node);
                node.Closed = true;
                Searched.Add(node.Cell);
                Expansions++;
                var count = grid.Neighbours(node.Cell, moves);
                moves[count++] = node.Cell;
                var allowed = 0;
                for (var move = 0; move < count; move++)
                    if (safe(node.Cell, moves[move], node.G)) moves[allowed++] = moves[move];
                // Time matters only beside an obstacle. Elsewhere a state is just a cell, and waiting is pointless.
                var crowded = allowed < count;
                var leastF = int.MaxValue;
                for (var move = 0; move < allowed; move++)
                    if (crowded || moves[move] != node.Cell) leastF = Math.Min(leastF, Generate(moves[move], crowded ? node.G + 1 : 0, node));
                if (leastF != int.MaxValue) errors += Math.Max(0, leastF - node.F);
            }
        }

        /// <summary>The cells from the root, which is left out, to the best node of the frontier. Empty at a dead end.</summary>
        public List<int> Path()
        {
            var cells = new List<int>();
            for (var node = open.Min; node?.Parent != null; node = node.Parent) cells.Add(node.Cell);
            cells.Reverse();
            return cells;
        }

        /// <summary>e / (1 - e) in 256ths, where e is the mean rise of f from a node to its best child, and at most a half.</summary>
        public int MeasuredInflation()
        {
            var error = (int)Math.Min(128, 256L * errors / Math.Max(1, Expansions));
            return 256 * error / (256 - error);
        }

        int Generate(int cell, int time, Node? parent)
        {
            var (h, guessed) = distances.At(cell);
            var g = parent == null ? 0 : parent.G + 1;
            if (best.TryGetValue((cell, time), out var known))
            {
                if (known.G <= g || known.Closed) return g + h;
                open.Remove(known);
            }
            var node = new Node { Cell = cell, G = g, F = g + h, Rank = 256L * (g + h) + inflation * guessed, Serial = serial++, Parent = parent };
            best[(cell, time)] = node;
            open.Add(node);
            return node.F;
        }
    }
}
