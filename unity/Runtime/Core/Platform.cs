#nullable enable
using System;
using System.Collections.Generic;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>
    /// What differs between Unity and plain .NET. The core starts no thread or timer of its own, and resumes on the
    /// caller's synchronization context, so in Unity it runs on the main thread and needs nothing that WebGL lacks.
    /// </summary>
    public interface IPlatform
    {
        /// <summary>Throws if no answer came. Any status is an answer.</summary>
        Task<HttpAnswer> SendAsync(HttpCall call, CancellationToken cancel);
        Task DelayAsync(TimeSpan time, CancellationToken cancel);
        /// <summary>Null where there are no sockets: the client then polls.</summary>
        ClientWebSocket? CreateSocket();
        /// <summary>Reports a problem that the game gave no callback for, or what one of its callbacks threw.</summary>
        void Log(Exception exception);
    }

    public sealed class HttpCall
    {
        public HttpCall(Uri url, int limit, TimeSpan timeout) => (Url, Limit, Timeout) = (url, limit, timeout);

        public Uri Url { get; }
        /// <summary>The most bytes to accept, once decompressed.</summary>
        public int Limit { get; }
        /// <summary>How long the host may stay silent. A slow download that keeps moving is never cut off.</summary>
        public TimeSpan Timeout { get; }
        public Dictionary<string, string> Headers { get; } = new Dictionary<string, string>();
        /// <summary>If set, the call is a POST of this JSON, and follows no redirect.</summary>
        public byte[]? JsonBody { get; set; }
    }

    public sealed class HttpAnswer
    {
        public HttpAnswer(int status, Uri url, byte[]? bytes) => (Status, Url, Bytes) = (status, url, bytes);

        public int Status { get; }
        /// <summary>The address that answered, after any redirects.</summary>
        public Uri Url { get; }
        /// <summary>Null if the body is over the limit.</summary>
        public byte[]? Bytes { get; }

        internal byte[] Body() => Status switch
        {
            401 or 403 => throw new Problem(ProblemCode.Unauthorized, $"{Url} refused access ({Status})."),
            not 200 => throw new Problem(ProblemCode.Unreachable, $"{Url} answered {Status}."),
            _ => Bytes ?? throw new Problem(ProblemCode.CorruptDownload, $"{Url} is longer than it should be."),
        };
    }

    internal static class PlatformExtensions
    {
        /// <summary>Waits for the task or the time, whichever ends first, and says whether it was the task.</summary>
        public static async Task<bool> WithinAsync(this IPlatform platform, TimeSpan time, Task task, CancellationToken cancel)
        {
            using var timer = CancellationTokenSource.CreateLinkedTokenSource(cancel);
            var first = await Task.WhenAny(task, platform.DelayAsync(time, timer.Token));
            timer.Cancel();
            return first == task;
        }

        /// <summary>A callback that throws must not stop the updates.</summary>
        public static void Tell<T>(this IPlatform platform, Action<T>? callback, T value)
        {
            try
            {
                callback?.Invoke(value);
            }
            catch (Exception exception)
            {
                platform.Log(exception);
            }
        }
    }
}
