#nullable enable
using System;
using System.Collections.Concurrent;
using System.Linq;
using System.Threading.Tasks;

namespace WorldForge
{
    /// <summary>Server means that the host supplied the package, or confirmed that it is the newest.</summary>
    public enum ContentSource { Server, Cache, Bundled }

    internal sealed class Held
    {
        public readonly ContentPackage Content;
        public readonly ContentSource Source;

        public Held(ContentPackage content, ContentSource source) => (Content, Source) = (content, source);
    }

    /// <summary>Finds the best package on the device, and then on the host. It decides nothing about when.</summary>
    internal sealed class Updater
    {
        readonly ClientOptions options;
        readonly Remote remote;
        readonly PackageCache cache;
        readonly Action<Problem> report;
        // Verified files of an unfinished download, by hash, so that a bad connection still gets there in the end.
        readonly ConcurrentDictionary<string, byte[]> fetched = new ConcurrentDictionary<string, byte[]>();
        Manifest? bundled;
        string? searchedWorld;
        string? rememberedWorld;

        public Updater(ClientOptions options, Remote remote, Action<Problem> report)
        {
            (this.options, this.remote, this.report) = (options, remote, report);
            cache = new PackageCache(options.Cache!, options.Channel, options.VersionUrl);
        }

        /// <summary>The best package so far, whether or not the game has applied it.</summary>
        public Held? Newest { get; private set; }
        /// <summary>The version that the host named last.</summary>
        public long HostVersion { get; private set; }

        public async Task LoadFromDeviceAsync()
        {
            bundled = await FromBundleAsync<Manifest>(async () => Manifest.Parse(await options.Bundled!(Manifest.FileName)));
            rememberedWorld = await FromCacheAsync(() => Task.FromResult(cache.LastWorld()));
            Newest = await OnDeviceAsync(rememberedWorld, thatWorldOnly: false);
        }

        /// <summary>Brings Newest up to the host's package, or throws a Problem.</summary>
        public async Task UpdateAsync()
        {
            var answer = await remote.VersionAsync();
            HostVersion = answer.Version;
            // The device may hold a later package of a world that the host has come back to.
            if (options.IsLive && answer.WorldId != Newest?.Content.Manifest.WorldId && answer.WorldId != searchedWorld)
                Newest = await OnDeviceAsync(answer.WorldId, thatWorldOnly: true) ?? Newest;

            var content = await ContentOfAsync(answer, Newest?.Content);
            var worldId = content.Manifest.WorldId;
            if (worldId != rememberedWorld) ToCache(() => cache.RememberWorld(worldId));
            rememberedWorld = worldId;
            Newest = new Held(content, ContentSource.Server);
        }

        async Task<ContentPackage> ContentOfAsync(VersionAnswer answer, ContentPackage? held)
        {
            if (options.IsLive && held?.Manifest.WorldId == answer.WorldId && held.Manifest.Version >= answer.Version)
            {
                if (held.Manifest.Version == answer.Version) return held;
                throw new Problem(ProblemCode.LowerVersion, $"The host offers version {answer.Version}, below {held.Manifest.Version}.");
            }

            answer.RequireClient(options.ClientVersion);
            var manifest = await remote.ManifestAsync(answer);
            if (held != null && manifest.SameAs(held.Manifest)) return held;
            if (options.IsLive && (manifest.WorldId != answer.WorldId || manifest.Version != answer.Version))
                throw new Problem(ProblemCode.BadAnswer, $"{answer.ManifestUrl} is not the manifest of version {answer.Version}.");
            manifest.RequireClient(options.ClientVersion);

            foreach (var hash in fetched.Keys.Except(manifest.Files.Select(file => file.Sha256))) fetched.TryRemove(hash, out _);
            var content = await ContentPackage.AssembleAsync(manifest, file => ObtainAsync(answer, manifest, file));
            fetched.Clear();

            // Another copy of the game may have got further.
            var overtaken = options.IsLive && Quietly(() => cache.ManifestOf(manifest.WorldId))?.Version > manifest.Version;
            if (!overtaken) ToCache(() => cache.Save(content));
            return content;
        }

        async Task<byte[]?> ObtainAsync(VersionAnswer answer, Manifest manifest, ListedFile file)
        {
            var inMemory = fetched.TryGetValue(file.Sha256, out var known) ? known : Newest?.Content.File(file.Name);
            if (file.Matches(inMemory)) return inMemory;
            var cached = Quietly(() => cache.File(manifest.WorldId, file));
            if (file.Matches(cached)) return cached;
            return fetched[file.Sha256] = await remote.FileAsync(answer, file);
        }

        async Task<Held?> OnDeviceAsync(string? worldId, bool thatWorldOnly)
        {
            var read = options.Bundled!;
            var world = searchedWorld = worldId ?? bundled?.WorldId;
            var cached = world == null ? null : await FromCacheAsync(() => Task.FromResult(cache.ManifestOf(world)));

            Task<Held?> LoadCachedAsync() => FromCacheAsync(async () =>
            {
                if (cached == null) return null;
                cached.RequireClient(options.ClientVersion);
                var content = await ContentPackage.AssembleAsync(cached, file => Task.FromResult(cache.File(cached.WorldId, file)));
                return new Held(content, ContentSource.Cache);
            });
            Task<Held?> LoadBundledAsync() => FromBundleAsync(async () =>
            {
                if (bundled == null || (thatWorldOnly && bundled.WorldId != world)) return null;
                return new Held(await ContentPackage.AssembleAsync(bundled, async file => await read(file.Name)), ContentSource.Bundled);
            });

            // A new build of the game can bring a later package than the one that it finds in the cache.
            return options.IsLive && bundled?.WorldId == world && bundled?.Version > cached?.Version
                ? await LoadBundledAsync() ?? await LoadCachedAsync()
                : await LoadCachedAsync() ?? await LoadBundledAsync();
        }

        Task<T?> FromCacheAsync<T>(Func<Task<T?>> read) where T : class => ReportingAsync(read, cause =>
            cause is Problem { Code: ProblemCode.ClientTooOld } tooOld
                ? tooOld
                : new Problem(ProblemCode.CorruptCache, "The cache cannot be used", cause));

        Task<T?> FromBundleAsync<T>(Func<Task<T?>> read) where T : class => ReportingAsync(read, cause =>
            new Problem(ProblemCode.BadBundle, "The bundled package cannot be used (write it with `worldforge package bundle`)", cause));

        async Task<T?> ReportingAsync<T>(Func<Task<T?>> read, Func<Exception, Problem> describe) where T : class
        {
            try
            {
                return await read();
            }
            catch (Exception cause)
            {
                report(describe(cause));
                return null;
            }
        }

        void ToCache(Action write)
        {
            try
            {
                write();
            }
            catch (Exception cause)
            {
                report(new Problem(ProblemCode.UnwritableCache, "The cache was not saved", cause));
            }
        }

        // For a look at the cache that only saves work: its faults were reported when it was loaded.
        static T? Quietly<T>(Func<T?> read) where T : class
        {
            try
            {
                return read();
            }
            catch (Exception)
            {
                return null;
            }
        }
    }
}
