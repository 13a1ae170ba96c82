#nullable enable
using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>For .NET outside Unity: a dedicated server, a tool or another engine.</summary>
    public sealed class DotNetPlatform : IPlatform
    {
        static readonly HttpClient Getter = CreateHttpClient(followRedirects: true);
        static readonly HttpClient Poster = CreateHttpClient(followRedirects: false);

        public static ReadFile FolderReader(string folder) =>
            name => Task.Run(() => File.ReadAllBytes(Path.Combine(folder, name)));

        public async Task<HttpAnswer> SendAsync(HttpCall call, CancellationToken cancel)
        {
            using var request = new HttpRequestMessage(call.JsonBody == null ? HttpMethod.Get : HttpMethod.Post, call.Url);
            foreach (var header in call.Headers) request.Headers.TryAddWithoutValidation(header.Key, header.Value);
            if (call.JsonBody != null)
                request.Content = new ByteArrayContent(call.JsonBody) { Headers = { { "Content-Type", "application/json" } } };

            using var silence = CancellationTokenSource.CreateLinkedTokenSource(cancel);
            silence.CancelAfter(call.Timeout);
            var http = call.JsonBody == null ? Getter : Poster;
            try
            {
                using var response = await http.SendAsync(request, HttpCompletionOption.ResponseHeadersRead, silence.Token);
                var body = await ReadAsync(await response.Content.ReadAsStreamAsync(), call, silence);
                return new HttpAnswer((int)response.StatusCode, response.RequestMessage?.RequestUri ?? call.Url, body);
            }
            catch (OperationCanceledException) when (!cancel.IsCancellationRequested)
            {
                throw new TimeoutException($"no answer for {call.Timeout.TotalMilliseconds} ms");
            }
        }

        public Task DelayAsync(TimeSpan time, CancellationToken cancel) => Task.Delay(time, cancel);

        public ClientWebSocket? CreateSocket() => new ClientWebSocket();

        public void Log(Exception exception) =>
            Console.Error.WriteLine($"World Forge: {(exception is Problem ? exception.Message : exception.ToString())}");

        static async Task<byte[]?> ReadAsync(Stream stream, HttpCall call, CancellationTokenSource silence)
        {
            var body = new MemoryStream();
            var chunk = new byte[16384];
            int count;
            while ((count = await stream.ReadAsync(chunk, 0, chunk.Length, silence.Token)) > 0)
            {
                body.Write(chunk, 0, count);
                if (body.Length > call.Limit) return null;
                silence.CancelAfter(call.Timeout);
            }
            return body.ToArray();
        }

        static HttpClient CreateHttpClient(bool followRedirects) =>
            new HttpClient(new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip, AllowAutoRedirect = followRedirects });
    }
}
