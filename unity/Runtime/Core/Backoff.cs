#nullable enable
using System;

namespace WorldForge
{
    internal static class Backoff
    {
        // Mono seeds from the time since boot, which consoles switched on together would share.
        static readonly Random Random = new Random(Guid.NewGuid().GetHashCode());

        /// <summary>From half of the time to all of it, so that games which started or lost the server together drift apart.</summary>
        public static TimeSpan Jitter(double milliseconds)
        {
            lock (Random) return TimeSpan.FromMilliseconds(milliseconds * (0.5 + Random.NextDouble() / 2));
        }

        /// <summary>The wait after some failures in a row: it doubles from the first up to the longest.</summary>
        public static TimeSpan After(int failures, TimeSpan first, TimeSpan longest) =>
            Jitter(Math.Min(longest.TotalMilliseconds, first.TotalMilliseconds * Math.Pow(2, Math.Max(0, failures - 1))));
    }
}
