#nullable enable
using System;
using System.Collections.Generic;
using Newtonsoft.Json;

namespace WorldForge.Content
{
    /// <summary>A retired quest keeps its key and title, and has no giver or objectives.</summary>
    public sealed class Quest
    {
        [JsonProperty] public string Key { get; private set; } = "";
        [JsonProperty] public string State { get; private set; } = "";
        [JsonProperty] public string Title { get; private set; } = "";
        [JsonProperty] public string Journal { get; private set; } = "";
        [JsonProperty] public string Reward { get; private set; } = "";
        [JsonProperty] public string? GiverId { get; private set; }
        [JsonProperty] public string? ChapterId { get; private set; }
        [JsonProperty] public string? SubplotId { get; private set; }
        [JsonProperty] public IReadOnlyList<string> Prerequisites { get; private set; } = Array.Empty<string>();
        [JsonProperty] public IReadOnlyList<Objective> Objectives { get; private set; } = Array.Empty<Objective>();
    }

    /// <summary>The fields that its verb does not use are null.</summary>
    public sealed class Objective
    {
        [JsonProperty] public string Verb { get; private set; } = "";
        [JsonProperty] public string? LocationId { get; private set; }
        [JsonProperty] public string? NpcId { get; private set; }
        [JsonProperty] public string? ItemId { get; private set; }
        [JsonProperty] public string? LockId { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
        [JsonProperty] public string? VassalClass { get; private set; }
    }

    /// <summary>Lies at a location, in the open or behind a lock, or is carried by an NPC.</summary>
    public sealed class Item
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string Kind { get; private set; } = "";
        [JsonProperty] public string? LocationId { get; private set; }
        [JsonProperty] public string? LockId { get; private set; }
        [JsonProperty] public string? HolderId { get; private set; }
        [JsonProperty] public string? GameKey { get; private set; }
    }

    /// <summary>A door, chest or gate. Its key opens it, and so does knowing its fact.</summary>
    public sealed class QuestLock
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string LocationId { get; private set; } = "";
        [JsonProperty] public string? KeyItemId { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
    }

    public sealed class Fact
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Text { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> KnownBy { get; private set; } = Array.Empty<string>();
    }

    public sealed class Location
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string Kind { get; private set; } = "";
        [JsonProperty] public string Description { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> Connections { get; private set; } = Array.Empty<string>();
        [JsonProperty] public string? GameKey { get; private set; }
    }

    public sealed class Chapter
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Title { get; private set; } = "";
        [JsonProperty] public string Summary { get; private set; } = "";
        [JsonProperty] public int OpensInWeek { get; private set; }
    }

    public sealed class Subplot
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Scale { get; private set; } = "";
        [JsonProperty] public string Title { get; private set; } = "";
        [JsonProperty] public string Summary { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> NpcIds { get; private set; } = Array.Empty<string>();
        [JsonProperty] public int ChangedInWeek { get; private set; }
    }

    public sealed class Revelation
    {
        [JsonProperty] public string Text { get; private set; } = "";
        [JsonProperty] public int Week { get; private set; }
    }
}
