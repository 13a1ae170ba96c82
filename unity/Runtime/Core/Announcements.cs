#nullable enable
using System;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>Listens to packageReady, in the graphql-transport-ws protocol, through every kind of disconnection.</summary>
    internal sealed class Announcements
    {
        // From version 0, the server answers at once with its newest package. That covers whatever was published while
        // the socket was down, also when the server now holds another world with lower numbers.
        const string Subscription = "subscription { packageReady(afterVersion: 0) { version } }";
        const int LongestMessageBytes = 1 << 16;

        readonly ClientOptions options;
        readonly IPlatform platform;
        readonly CancellationToken stopped;
        readonly Action<long> announced;
        readonly Action<bool> connected;
        int failures;

        sealed class Message
        {
            public string? Type { get; set; }
            public string? Id { get; set; }
            public Payload? Payload { get; set; }
        }

        sealed class Payload
        {
            public string? Query { get; set; }
            public Data? Data { get; set; }
        }

        sealed class Data
        {
            public Package? PackageReady { get; set; }
        }

        sealed class Package
        {
            public long Version { get; set; }
        }

        public Announcements(ClientOptions options, IPlatform platform, CancellationToken stopped, Action<long> announced, Action<bool> connected) =>
            (this.options, this.platform, this.stopped, this.announced, this.connected) = (options, platform, stopped, announced, connected);

        public async Task ListenAsync(Uri url)
        {
            while (!stopped.IsCancellationRequested && platform.CreateSocket() is { } socket)
            {
                try
                {
                    await ConverseAsync(socket, url);
                }
                catch (Exception)
                {
                    // However the socket ended, the answer is to try again. Polling reports a host that is down.
                }
                socket.Abort();
                socket.Dispose();
                connected(false);
                await Task.WhenAny(platform.DelayAsync(Backoff.After(++failures, options.Retry, options.PollTime), stopped));
            }
        }

        async Task ConverseAsync(ClientWebSocket socket, Uri url)
        {
            socket.Options.AddSubProtocol("graphql-transport-ws");
            await InTimeAsync(socket.ConnectAsync(url, stopped));
            await SendAsync(socket, new Message { Type = "connection_init" });

            for (var acknowledged = false; ;)
            {
                var next = ReceiveAsync(socket);
                if (acknowledged && !await platform.WithinAsync(options.RequestTimeout + options.RequestTimeout, next, stopped))
                    await SendAsync(socket, new Message { Type = "ping" });
                await InTimeAsync(next);

                var message = await next;
                switch (message.Type)
                {
                    case "connection_ack":
                        acknowledged = true;
                        await SendAsync(socket, new Message { Type = "subscribe", Id = "1", Payload = new Payload { Query = Subscription } });
                        connected(true);
                        break;
                    case "next" when message.Payload?.Data?.PackageReady is { } package:
                        announced(package.Version);
                        break;
                    case "ping":
                        await SendAsync(socket, new Message { Type = "pong" });
                        break;
                    case "pong":
                        // Only a connection that has lasted resets the backoff, or a server that accepts and drops would be hammered.
                        failures = 0;
                        break;
                    default:
                        return;
                }
            }
        }

        async Task InTimeAsync(Task task)
        {
            if (!await platform.WithinAsync(options.RequestTimeout, task, stopped)) throw new TimeoutException();
            await task;
        }

        Task SendAsync(WebSocket socket, Message message) =>
            socket.SendAsync(new ArraySegment<byte>(Json.Write(message)), WebSocketMessageType.Text, true, stopped);

        async Task<Message> ReceiveAsync(WebSocket socket)
        {
            var bytes = new MemoryStream();
            var chunk = new byte[1024];
            WebSocketReceiveResult part;
            do
            {
                part = await socket.ReceiveAsync(new ArraySegment<byte>(chunk), stopped);
                bytes.Write(chunk, 0, part.Count);
                if (part.MessageType == WebSocketMessageType.Close || bytes.Length > LongestMessageBytes) return new Message();
            } while (!part.EndOfMessage);
            return Json.Parse<Message>(bytes.ToArray(), "A message");
        }
    }
}
