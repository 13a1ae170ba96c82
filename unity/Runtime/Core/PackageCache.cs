#nullable enable
using System;
using System.Linq;
using System.Text;

namespace WorldForge
{
    /// <summary>
    /// Keeps one package for each world of a channel. Files are stored under their hash and the manifest is written after
    /// them, so a process that dies at any point leaves the old package or the new one. No key comes from a server's text.
    /// </summary>
    internal sealed class PackageCache
    {
        readonly ICacheStore store;
        readonly string channel;
        readonly string addressKey;

        public PackageCache(ICacheStore store, Channel channel, Uri address)
        {
            this.store = store;
            this.channel = channel == Channel.Live ? "live" : "staging";
            addressKey = $"{this.channel}.{Digest(address.AbsoluteUri)}-world";
        }

        /// <summary>The world that this address served last.</summary>
        public string? LastWorld() => store.Read(addressKey) is { } bytes ? Encoding.UTF8.GetString(bytes) : null;

        public void RememberWorld(string worldId) => store.Write(addressKey, Encoding.UTF8.GetBytes(worldId));

        public Manifest? ManifestOf(string worldId) =>
            store.Read(PrefixOf(worldId) + Manifest.FileName) is { } bytes ? Manifest.Parse(bytes) : null;

        public byte[]? File(string worldId, ListedFile file) => store.Read(PrefixOf(worldId) + file.Sha256);

        public void Save(ContentPackage content)
        {
            var manifest = content.Manifest;
            var prefix = PrefixOf(manifest.WorldId);
            foreach (var file in manifest.Files)
            {
                var key = prefix + file.Sha256;
                if (!file.Matches(store.Read(key))) store.Write(key, content.File(file.Name)!);
            }
            store.Write(prefix + Manifest.FileName, Json.Write(manifest));

            var kept = manifest.Files.Select(file => prefix + file.Sha256).Append(prefix + Manifest.FileName);
            var stale = store.Keys().Where(key => key.StartsWith(prefix, StringComparison.Ordinal)).Except(kept);
            foreach (var key in stale.ToList()) store.Remove(key);
        }

        string PrefixOf(string worldId) => $"{channel}.{Digest(worldId)}.";

        static string Digest(string text) => ListedFile.HashOf(Encoding.UTF8.GetBytes(text)).Substring(0, 16);
    }
}
