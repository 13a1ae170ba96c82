#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;
using System.Text.RegularExpressions;
using Newtonsoft.Json;

namespace WorldForge
{
    public abstract class Release
    {
        [JsonRequired] public string WorldId { get; internal set; } = "";
        [JsonRequired] public long Version { get; internal set; }
        [JsonRequired] public int Season { get; internal set; }
        [JsonRequired] public int Week { get; internal set; }
        [JsonRequired] public string RequiredClientVersion { get; internal set; } = "";

        internal static bool IsClientVersion(string text) => Regex.IsMatch(text, @"^[0-9]{1,9}(\.[0-9]{1,9}){2}\z");

        internal void RequireValid(string what)
        {
            if (WorldId == "" || Version < 0 || !IsClientVersion(RequiredClientVersion))
                throw new Problem(ProblemCode.BadAnswer, $"{what} has no valid world or versions.");
        }

        internal void RequireClient(string actual)
        {
            if (System.Version.Parse(RequiredClientVersion) <= System.Version.Parse(actual)) return;
            throw new Problem(
                ProblemCode.ClientTooOld,
                $"The package needs version {RequiredClientVersion} of the game, and this is {actual}.");
        }
    }

    internal sealed class VersionAnswer : Release
    {
        [JsonRequired] public string ManifestUrl { get; set; } = "";
    }

    public sealed class ListedFile
    {
        [JsonRequired] public string Name { get; internal set; } = "";
        [JsonRequired] public string Sha256 { get; internal set; } = "";
        [JsonRequired] public int Bytes { get; internal set; }

        internal bool IsValid =>
            Regex.IsMatch(Name, @"^[A-Za-z0-9][A-Za-z0-9_-]*(\.[A-Za-z0-9_-]+)+\z")
            && Regex.IsMatch(Sha256, @"^[0-9a-f]{64}\z")
            && Bytes >= 0;

        internal bool Matches(byte[]? bytes) => bytes?.Length == Bytes && HashOf(bytes) == Sha256;

        internal static string HashOf(byte[] bytes)
        {
            using var sha256 = SHA256.Create();
            return BitConverter.ToString(sha256.ComputeHash(bytes)).Replace("-", "").ToLowerInvariant();
        }
    }

    public sealed class Manifest : Release
    {
        internal const string FileName = "manifest.json";
        const int KnownFormat = 1;
        const long LargestPackageBytes = 256L << 20;

        [JsonRequired] public int FormatVersion { get; internal set; }
        [JsonRequired] public IReadOnlyList<ListedFile> Files { get; internal set; } = null!;

        sealed class Format
        {
            [JsonRequired] public int FormatVersion { get; set; }
        }

        internal static Manifest Parse(byte[] bytes)
        {
            // A later format may have another shape, so its number is read before the rest.
            var format = Json.Parse<Format>(bytes, "The manifest").FormatVersion;
            if (format > KnownFormat)
                throw new Problem(ProblemCode.ClientTooOld, $"The package has format {format}: update the World Forge client.");

            var manifest = Json.Parse<Manifest>(bytes, "The manifest");
            var files = manifest.Files;
            manifest.RequireValid("The manifest");
            if (files.Any(file => file?.IsValid != true))
                throw new Problem(ProblemCode.BadAnswer, "The manifest lists a file with no valid name, hash or size.");
            if (files.Select(file => file.Name).Distinct().Count() < files.Count)
                throw new Problem(ProblemCode.BadAnswer, "The manifest lists a file twice.");
            if (files.Sum(file => (long)file.Bytes) > LargestPackageBytes)
                throw new Problem(ProblemCode.BadAnswer, "The manifest lists more than 256 MiB of files.");
            return manifest;
        }

        internal bool SameAs(Manifest other) => Json.Write(this).SequenceEqual(Json.Write(other));
    }
}
