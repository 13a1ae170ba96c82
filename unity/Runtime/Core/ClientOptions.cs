#nullable enable
using System;

namespace WorldForge
{
    public enum Channel { Live, Staging }

    public enum UpdateMode
    {
        /// <summary>Listen, and fall back to polling.</summary>
        Socket,
        Poll,
        /// <summary>Only when the game calls CheckAsync.</summary>
        Manual,
    }

    public sealed class ClientOptions
    {
        /// <summary>The World Forge server. It announces packages and, unless there is a CdnUrl, serves them.</summary>
        public string? ServerUrl;
        /// <summary>A static host or CDN that holds the exported folder, with its latest.json.</summary>
        public string? CdnUrl;
        /// <summary>Reads what <c>worldforge package bundle</c> wrote. In Unity the default is StreamingAssets/WorldForge.</summary>
        public ReadFile? Bundled;
        /// <summary>In Unity the default is a folder under persistentDataPath.</summary>
        public ICacheStore? Cache;
        /// <summary>Your game's version, which a package's requiredClientVersion is compared with.</summary>
        public string ClientVersion = "1.0.0";
        /// <summary>Staging needs ServerUrl and Token.</summary>
        public Channel Channel = Channel.Live;
        /// <summary>For staging only.</summary>
        public string? Token;
        /// <summary>If given, each package's game profile is checked against it.</summary>
        public Behaviors? Behaviors;
        /// <summary>A newer package is verified and waits for Apply.</summary>
        public Action<ContentClient>? OnUpdate;
        /// <summary>Default: a warning in the log.</summary>
        public Action<Problem>? OnProblem;
        /// <summary>How long the start waits for the host before it falls back.</summary>
        public TimeSpan StartTimeout = TimeSpan.FromSeconds(3);
        /// <summary>How long a request or socket may stay silent.</summary>
        public TimeSpan RequestTimeout = TimeSpan.FromSeconds(15);
        /// <summary>Time between checks while there is no socket, and the longest backoff. Default 60 s; on staging 5 s.</summary>
        public TimeSpan? Poll;
        /// <summary>The first backoff.</summary>
        public TimeSpan Retry = TimeSpan.FromSeconds(1);
        public UpdateMode Updates = UpdateMode.Socket;

        internal bool IsLive => Channel == Channel.Live;
        internal TimeSpan PollTime => Poll ?? TimeSpan.FromSeconds(IsLive ? 60 : 5);

        // Unity's inspector gives an empty string for a field that was left blank.
        static bool Given(string? text) => !string.IsNullOrEmpty(text);

        internal Uri VersionUrl =>
            !IsLive ? Under(ServerUrl, "api/staging/version")
            : Given(CdnUrl) ? Under(CdnUrl, "latest.json")
            : Under(ServerUrl, "api/content/version");

        internal Uri? SocketUrl =>
            Given(ServerUrl) && IsLive && Updates == UpdateMode.Socket
                ? new Uri("ws" + Under(ServerUrl, "graphql").AbsoluteUri.Substring("http".Length))
                : null;

        /// <summary>A checked copy, which the game's later changes do not reach.</summary>
        internal ClientOptions Settle()
        {
            var fault =
                !Release.IsClientVersion(ClientVersion) ? $"ClientVersion must look like 1.2.0, not \"{ClientVersion}\"."
                : !IsLive && !(Given(ServerUrl) && Given(Token)) ? "The staging channel needs a ServerUrl and a Token."
                : IsLive && Given(Token) ? "The live channel needs no token: remove it, since players can read it in a build."
                : !Given(ServerUrl) && !Given(CdnUrl) ? "Give the client a ServerUrl or a CdnUrl."
                : Bundled == null || Cache == null ? "Give the client Bundled and Cache, or start it with UnityClient.StartAsync."
                : null;
            return fault == null ? (ClientOptions)MemberwiseClone() : throw new ArgumentException(fault);
        }

        internal static bool IsHttp(Uri url) => url.Scheme == Uri.UriSchemeHttp || url.Scheme == Uri.UriSchemeHttps;

        static Uri Under(string? folder, string name) =>
            Uri.TryCreate($"{folder?.TrimEnd('/')}/{name}", UriKind.Absolute, out var url) && IsHttp(url)
                ? url
                : throw new ArgumentException("The address must start with http:// or https://.");
    }
}
