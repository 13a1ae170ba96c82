#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>One timer on the platform's clock. Setting it again replaces the earlier time.</summary>
    internal sealed class Alarm
    {
        readonly IPlatform platform;
        readonly Func<Task> ring;
        readonly CancellationToken stopped;
        CancellationTokenSource? waiting;

        public Alarm(IPlatform platform, Func<Task> ring, CancellationToken stopped) =>
            (this.platform, this.ring, this.stopped) = (platform, ring, stopped);

        public bool IsSet => waiting != null;

        public void Set(TimeSpan time) => _ = WaitAsync(time);

        public void Clear() => Interlocked.Exchange(ref waiting, null)?.Cancel();

        async Task WaitAsync(TimeSpan time)
        {
            var mine = new CancellationTokenSource();
            Interlocked.Exchange(ref waiting, mine)?.Cancel();
            using (stopped.Register(mine.Cancel)) await Task.WhenAny(platform.DelayAsync(time, mine.Token));
            if (!mine.IsCancellationRequested) await ring();
        }
    }

    /// <summary>Runs jobs one after another. SemaphoreSlim would do, but it wakes waiters on the thread pool, which WebGL lacks.</summary>
    internal sealed class Turns
    {
        Task last = Task.CompletedTask;

        public async Task TakeAsync(Func<Task> job)
        {
            var done = new TaskCompletionSource<bool>();
            await Interlocked.Exchange(ref last, done.Task);
            try
            {
                await job();
            }
            finally
            {
                done.SetResult(true);
            }
        }
    }
}
