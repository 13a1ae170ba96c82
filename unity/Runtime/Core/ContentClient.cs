#nullable enable
using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>Holds the package that the game is using, and looks for the next.</summary>
    public sealed class ContentClient : IDisposable
    {
        // A socket can lose a message without closing, so polling goes on beside it, this many times slower.
        const int PollFactorWhileListening = 10;

        readonly ClientOptions options;
        readonly IPlatform platform;
        readonly Updater updater;
        readonly Alarm nextCheck;
        readonly Turns checks = new Turns();
        readonly CancellationTokenSource stopped = new CancellationTokenSource();
        // Outside Unity, checks and announcements run on any thread.
        readonly object gate = new object();
        Held? current;
        int failures;
        long announced;

        ContentClient(ClientOptions options, IPlatform platform)
        {
            (this.options, this.platform) = (options, platform);
            updater = new Updater(options, new Remote(options, platform, stopped.Token), Report);
            nextCheck = new Alarm(platform, CheckAsync, stopped.Token);
        }

        /// <summary>Ends with the best package there is: the host's, the cached one or the bundled one.</summary>
        public static async Task<ContentClient> StartAsync(ClientOptions options, IPlatform platform)
        {
            var client = new ContentClient(options.Settle(), platform);
            var socketUrl = options.SocketUrl;
            await client.TakeFirstPackageAsync();
            if (socketUrl != null)
                _ = new Announcements(client.options, platform, client.stopped.Token, client.OnAnnounced, client.OnConnected).ListenAsync(socketUrl);
            return client;
        }

        /// <summary>The package in use. It changes only in Apply.</summary>
        public ContentPackage Content => current!.Content;

        public ContentSource Source => current!.Source;

        /// <summary>A newer package, verified and cached, that waits for Apply.</summary>
        public ContentPackage? Pending => updater.Newest?.Content is { } newest && newest != Content ? newest : null;

        /// <summary>Why the last check failed, if it did.</summary>
        public Problem? Problem { get; private set; }

        /// <summary>Whether the socket is up.</summary>
        public bool Listening { get; private set; }

        /// <summary>Switches to the pending package, if there is one, and says whether it did.</summary>
        public bool Apply()
        {
            lock (gate)
            {
                if (Pending == null) return false;
                current = updater.Newest;
                return true;
            }
        }

        /// <summary>Asks the host now, as when the game returns from the background. It never throws: see Pending and Problem.</summary>
        public Task CheckAsync() => checks.TakeAsync(CheckOnceAsync);

        /// <summary>Ends all network use. The content stays readable.</summary>
        public void Dispose() => stopped.Cancel();

        async Task TakeFirstPackageAsync()
        {
            await updater.LoadFromDeviceAsync();
            var check = CheckAsync();
            await platform.WithinAsync(options.StartTimeout, check, stopped.Token);
            if (updater.Newest == null) await check;

            lock (gate) current = updater.Newest;
            if (current == null)
            {
                Dispose();
                throw new Problem(ProblemCode.BadBundle, "There is no sound bundled package or cache, and no download", Problem);
            }
            ReportMissing(Content);
        }

        async Task CheckOnceAsync()
        {
            nextCheck.Clear();
            var before = updater.Newest?.Content;
            var problem = await TryUpdateAsync();
            if (stopped.IsCancellationRequested) return;

            var isNews = problem?.Message != Problem?.Message;
            ContentPackage? pending;
            lock (gate)
            {
                Problem = problem;
                pending = current == null ? null : Pending;
                if (current != null && pending == null) current = updater.Newest;

                var worthRetrying = problem?.Code is ProblemCode.Unreachable or ProblemCode.BadAnswer or ProblemCode.CorruptDownload;
                // A CDN can lag behind the server's announcement.
                failures = worthRetrying || announced > updater.HostVersion ? failures + 1 : 0;
                ScheduleCheck();
            }

            if (problem != null && isNews) Report(problem);
            if (pending == null || pending == before) return;
            ReportMissing(pending);
            platform.Tell(options.OnUpdate, this);
        }

        async Task<Problem?> TryUpdateAsync()
        {
            try
            {
                await updater.UpdateAsync();
                return null;
            }
            catch (Exception cause)
            {
                return cause as Problem ?? new Problem(ProblemCode.BadAnswer, "The update failed", cause);
            }
        }

        void ScheduleCheck()
        {
            if (options.Updates == UpdateMode.Manual) return;
            var pollWait = Backoff.Jitter(options.PollTime.TotalMilliseconds * (Listening ? PollFactorWhileListening : 1));
            nextCheck.Set(failures > 0 ? Backoff.After(failures, options.Retry, options.PollTime) : pollWait);
        }

        void OnAnnounced(long version)
        {
            lock (gate)
            {
                announced = version;
                if (version == updater.HostVersion && Problem == null) return;
                // One backoff step spreads the downloads of all the games that heard this at the same moment.
                failures = 1;
                ScheduleCheck();
            }
        }

        void OnConnected(bool isConnected)
        {
            lock (gate)
            {
                if (isConnected == Listening) return;
                Listening = isConnected;
                if (!isConnected && failures == 0) ScheduleCheck();
            }
        }

        void ReportMissing(ContentPackage content)
        {
            if (options.Behaviors is not { } supplied) return;
            var conditions = supplied.MissingConditions(content).Select(name => $"condition {name}");
            var names = string.Join(", ", conditions.Concat(supplied.MissingActions(content).Select(name => $"action {name}")));
            if (names != "") Report(new Problem(ProblemCode.MissingBehaviors, $"The game lacks {names}."));
        }

        void Report(Problem problem) => platform.Tell(options.OnProblem ?? platform.Log, problem);
    }
}
