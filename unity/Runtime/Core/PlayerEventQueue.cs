#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    public sealed class PlayerEventOptions
    {
        /// <summary>Your own backend, which is sent {"events": [...]} by POST.</summary>
        public string Url = "";
        /// <summary>The player's credentials for your backend, asked for before each batch.</summary>
        public Func<IReadOnlyDictionary<string, string>>? Headers;
        /// <summary>What UnsentJson gave when the game last saved.</summary>
        public string? UnsentJson;
        /// <summary>How long events gather before they are sent.</summary>
        public TimeSpan Flush = TimeSpan.FromSeconds(10);
        /// <summary>Default: a warning in the log.</summary>
        public Action<Problem>? OnProblem;
    }

    /// <summary>Gathers what the player does, and sends it in order and in batches until the backend has taken it.</summary>
    public sealed class PlayerEventQueue : IEventSink, IDisposable
    {
        // Small enough for the body limit of common web frameworks, and a tenth of what recordPlayerEvents takes.
        const int BatchSize = 100;
        const int MostUnsent = 10_000;
        const int LongestNote = 500;
        static readonly TimeSpan Timeout = TimeSpan.FromSeconds(15);
        static readonly TimeSpan LongestBackoff = TimeSpan.FromMinutes(5);

        readonly PlayerEventOptions options;
        readonly IPlatform platform;
        readonly Uri url;
        readonly List<PlayerEvent> unsent;
        readonly Alarm nextFlush;
        readonly Turns flushes = new Turns();
        readonly CancellationTokenSource stopped = new CancellationTokenSource();
        int failures;
        bool overflowed;

        sealed class Batch
        {
            public List<PlayerEvent>? Events { get; set; }
        }

        public PlayerEventQueue(PlayerEventOptions options, IPlatform platform)
        {
            (this.options, this.platform, url) = (options, platform, new Uri(options.Url));
            var saved = string.IsNullOrEmpty(options.UnsentJson) ? "[]" : options.UnsentJson!;
            unsent = Json.Parse<List<PlayerEvent>>(Encoding.UTF8.GetBytes(saved), "UnsentJson");
            nextFlush = new Alarm(platform, FlushAsync, stopped.Token);
            Schedule();
        }

        /// <summary>Keep this in the save, so that play without a connection still counts.</summary>
        public string UnsentJson()
        {
            lock (unsent) return Encoding.UTF8.GetString(Json.Write(unsent));
        }

        /// <summary><paramref name="npcId"/> is the NPC dealt with; <paramref name="targetId"/> the place, fact, item, lock, vassal or option.</summary>
        public void Record(PlayerEventType type, string? npcId = null, string? questKey = null, string? targetId = null, string? note = null)
        {
            var (needed, value) = type switch
            {
                PlayerEventType.Talk or PlayerEventType.Defeat => (nameof(npcId), npcId),
                PlayerEventType.AcceptQuest or PlayerEventType.CompleteQuest or PlayerEventType.AbandonQuest => (nameof(questKey), questKey),
                _ => (nameof(targetId), targetId),
            };
            if (string.IsNullOrEmpty(value)) Report(new Problem(ProblemCode.BadEvent, $"{type} needs {needed}, or it counts for nothing."));
            lock (unsent)
            {
                unsent.Add(new PlayerEvent
                {
                    Id = Guid.NewGuid().ToString("N"),
                    Type = PlayerEvent.NameOf(type),
                    NpcId = UnlessBlank(npcId),
                    QuestKey = UnlessBlank(questKey),
                    TargetId = UnlessBlank(targetId),
                    Note = Shortened(note),
                    OccurredAt = DateTime.UtcNow.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'", CultureInfo.InvariantCulture),
                });
                if (unsent.Count > MostUnsent)
                {
                    unsent.RemoveAt(0);
                    if (!overflowed) Report(new Problem(ProblemCode.EventsDropped, "10,000 events wait: dropping the oldest."));
                    overflowed = true;
                }
                Schedule();
            }
        }

        /// <summary>Sends everything now. It never throws: what could not be sent stays in UnsentJson.</summary>
        public Task FlushAsync() => flushes.TakeAsync(async () =>
        {
            try
            {
                while (NextBatch() is { Count: > 0 } batch) await SendAsync(batch);
                (failures, overflowed) = (0, false);
            }
            catch (Exception cause)
            {
                if (failures++ == 0) Report(new Problem(ProblemCode.EventsUnsent, "Player events wait to be sent", cause));
            }
            lock (unsent)
            {
                nextFlush.Clear();
                Schedule();
            }
        });

        /// <summary>Ends the timed sending. FlushAsync still works.</summary>
        public void Dispose() => stopped.Cancel();

        static string? UnlessBlank(string? id) => id == "" ? null : id;

        // The server would refuse a longer note.
        static string? Shortened(string? note) =>
            note?.Length > LongestNote ? note.Substring(0, char.IsHighSurrogate(note[LongestNote - 1]) ? LongestNote - 1 : LongestNote) : note;

        List<PlayerEvent> NextBatch()
        {
            lock (unsent) return unsent.Take(BatchSize).ToList();
        }

        async Task SendAsync(List<PlayerEvent> batch)
        {
            var call = new HttpCall(url, 1 << 16, Timeout) { JsonBody = Json.Write(new Batch { Events = batch }) };
            foreach (var header in options.Headers?.Invoke() ?? new Dictionary<string, string>()) call.Headers[header.Key] = header.Value;
            var status = (await platform.SendAsync(call, CancellationToken.None)).Status;
            // These answers blame what was sent, which would block the queue for ever if it were kept.
            var refused = status is 400 or 413 or 422;
            if (refused && batch.Count > 1)
            {
                // One event or the batch's size may be to blame, and the rest must not be lost with it.
                var half = (batch.Count + 1) / 2;
                await SendAsync(batch.Take(half).ToList());
                await SendAsync(batch.Skip(half).ToList());
            }
            else if (refused) Report(new Problem(ProblemCode.EventsDropped, $"{url} refused a {batch[0].Type} event ({status})."));
            else if (status is < 200 or > 299) throw new InvalidOperationException($"{url} answered {status}.");
            lock (unsent) unsent.RemoveAll(batch.Contains);
        }

        void Schedule()
        {
            if (!nextFlush.IsSet && unsent.Count > 0) nextFlush.Set(Backoff.After(failures + 1, options.Flush, LongestBackoff));
        }

        void Report(Problem problem) => platform.Tell(options.OnProblem ?? platform.Log, problem);
    }
}
