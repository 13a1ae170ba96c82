#nullable enable
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace WorldForge
{
    /// <summary>Where the cache keeps its bytes. Keys are plain file names. Synchronous, as asynchronous file calls hang WebGL.</summary>
    public interface ICacheStore
    {
        byte[]? Read(string key);
        /// <summary>Replaces the value whole or not at all.</summary>
        void Write(string key, byte[] bytes);
        void Remove(string key);
        IEnumerable<string> Keys();
    }

    public sealed class FolderCache : ICacheStore
    {
        readonly string folder;

        public FolderCache(string folder) => this.folder = folder;

        public byte[]? Read(string key) => File.Exists(PathOf(key)) ? File.ReadAllBytes(PathOf(key)) : null;

        public void Write(string key, byte[] bytes)
        {
            Directory.CreateDirectory(folder);
            var draft = PathOf($"{key}.{Path.GetRandomFileName()}");
            using (var stream = File.Create(draft))
            {
                stream.Write(bytes, 0, bytes.Length);
                stream.Flush(flushToDisk: true);
            }
            // .NET Standard has no overwriting Move. With no backup, Replace is a single rename on Mono.
            if (File.Exists(PathOf(key))) File.Replace(draft, PathOf(key), null);
            else File.Move(draft, PathOf(key));
        }

        public void Remove(string key) => File.Delete(PathOf(key));

        public IEnumerable<string> Keys() => Directory.GetFiles(folder).Select(path => Path.GetFileName(path));

        string PathOf(string key) => Path.Combine(folder, key);
    }
}
