#nullable enable
using System;
using System.Collections.Generic;
using Newtonsoft.Json;

namespace WorldForge.Content
{
    /// <summary><c>GameKey</c>, here and elsewhere, is the game's own name for the entity, such as a prefab's.</summary>
    public sealed class Npc
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string Role { get; private set; } = "";
        [JsonProperty] public string? Faction { get; private set; }
        [JsonProperty] public string Archetype { get; private set; } = "";
        [JsonProperty] public string Goal { get; private set; } = "";
        [JsonProperty] public string Mood { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> QuestKeys { get; private set; } = Array.Empty<string>();
        [JsonProperty] public string LocationId { get; private set; } = "";
        [JsonProperty] public int ChangedInWeek { get; private set; }
        [JsonProperty] public string? GameKey { get; private set; }
    }

    public sealed class Vassal
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string Class { get; private set; } = "";
        [JsonProperty] public string Description { get; private set; } = "";
        [JsonProperty] public string LocationId { get; private set; } = "";
        [JsonProperty] public string? GameKey { get; private set; }
    }

    /// <summary>How the source sees the target, each score from 0 to 100.</summary>
    public sealed class Relationship
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string SourceId { get; private set; } = "";
        [JsonProperty] public string TargetId { get; private set; } = "";
        [JsonProperty] public int Trust { get; private set; }
        [JsonProperty] public int Rivalry { get; private set; }
        [JsonProperty] public int Resentment { get; private set; }
        [JsonProperty] public string Reason { get; private set; } = "";
        [JsonProperty] public RelationshipChange Change { get; private set; } = new RelationshipChange();
        [JsonProperty] public int ChangedInWeek { get; private set; }
    }

    public sealed class RelationshipChange
    {
        [JsonProperty] public int Trust { get; private set; }
        [JsonProperty] public int Rivalry { get; private set; }
        [JsonProperty] public int Resentment { get; private set; }
    }

    /// <summary><c>Kind</c> is <c>line</c> or <c>rumour</c>.</summary>
    public sealed class Line
    {
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Key { get; private set; } = "";
        [JsonProperty] public string NpcId { get; private set; } = "";
        [JsonProperty] public string Kind { get; private set; } = "";
        [JsonProperty] public string Text { get; private set; } = "";
        [JsonProperty] public string Trigger { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<Requirement> Requires { get; private set; } = Array.Empty<Requirement>();
        [JsonProperty] public string? QuestKey { get; private set; }

        internal Line WithText(string text)
        {
            var copy = (Line)MemberwiseClone();
            copy.Text = text;
            return copy;
        }
    }

    /// <summary>Holds when the player stands at <c>Progress</c> in the quest, or knows the fact.</summary>
    public sealed class Requirement
    {
        [JsonProperty] public string? QuestKey { get; private set; }
        [JsonProperty] public string? Progress { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
    }

    /// <summary>A tree is a flat list of these, root first, children by index.</summary>
    public sealed class BehaviorNode
    {
        [JsonProperty] public string Type { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> Args { get; private set; } = Array.Empty<string>();
        [JsonProperty] public IReadOnlyList<int> Children { get; private set; } = Array.Empty<int>();
    }
}
