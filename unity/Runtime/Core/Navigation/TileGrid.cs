#nullable enable
using System;
using System.Collections.Generic;

namespace WorldForge.Navigation
{
    /// <summary>A column and a row, from the top left.</summary>
    public readonly struct Cell
    {
        public readonly int X, Y;

        public Cell(int x, int y) => (X, Y) = (x, y);

        internal int StepsTo(Cell other) => Math.Abs(X - other.X) + Math.Abs(Y - other.Y);
    }

    /// <summary>Where somebody can stand. It never changes.</summary>
    public sealed class TileGrid
    {
        readonly bool[] blocked;
        readonly int[] regions;

        /// <param name="blocked">Row by row.</param>
        public TileGrid(int width, int height, bool[] blocked)
        {
            if (blocked.Length != width * height) throw new ArgumentException($"A {width} by {height} grid needs {width * height} cells.");
            (Width, Height, this.blocked) = (width, height, (bool[])blocked.Clone());
            regions = new int[blocked.Length];
        }

        public int Width { get; }
        public int Height { get; }

        public bool IsFree(Cell cell) => Contains(cell) && !blocked[IndexOf(cell)];

        internal bool Contains(Cell cell) => cell.X >= 0 && cell.Y >= 0 && cell.X < Width && cell.Y < Height;
        internal int IndexOf(Cell cell) => cell.Y * Width + cell.X;
        internal Cell CellAt(int index) => new Cell(index % Width, index / Width);

        /// <summary>Writes the free cells to the east, south, west and north, and gives their number.</summary>
        internal int Neighbours(int index, int[] into)
        {
            var (x, count) = (index % Width, 0);
            if (x + 1 < Width && !blocked[index + 1]) into[count++] = index + 1;
            if (index + Width < blocked.Length && !blocked[index + Width]) into[count++] = index + Width;
            if (x > 0 && !blocked[index - 1]) into[count++] = index - 1;
            if (index >= Width && !blocked[index - Width]) into[count++] = index - Width;
            return count;
        }

        /// <summary>Every cell that can be walked to, nearest first.</summary>
        internal List<int> Flood(int from)
        {
            var (cells, seen, around) = (new List<int> { from }, new bool[blocked.Length], new int[4]);
            seen[from] = true;
            for (var at = 0; at < cells.Count; at++)
            {
                for (int side = 0, count = Neighbours(cells[at], around); side < count; side++)
                {
                    if (!seen[around[side]]) cells.Add(around[side]);
                    seen[around[side]] = true;
                }
            }
            return cells;
        }

        /// <summary>Each region is flooded once, and later answers cost nothing.</summary>
        internal bool Connects(Cell from, Cell to)
        {
            if (!IsFree(from)) return false;
            var origin = IndexOf(from);
            lock (regions)
            {
                if (regions[origin] == 0)
                    foreach (var cell in Flood(origin)) regions[cell] = origin + 1;
                return regions[origin] == regions[IndexOf(to)];
            }
        }
    }
}
