#nullable enable
using System.Collections.Generic;
using Newtonsoft.Json;
using WorldForge.Content;

namespace WorldForge
{
    internal sealed class NpcsFile
    {
        [JsonRequired] public List<Npc> Npcs = null!;
    }

    internal sealed class BehaviorsFile
    {
        [JsonRequired] public List<Tree> Behaviors = null!;
        [JsonRequired] public List<string> Conditions = null!, Actions = null!;

        internal sealed class Tree
        {
            [JsonRequired] public string NpcId = null!;
            [JsonRequired] public List<BehaviorNode> Nodes = null!;
        }
    }

    internal sealed class DialogueFile
    {
        [JsonRequired] public string Language = null!;
        [JsonRequired] public List<Line> Lines = null!;
    }

    internal sealed class RelationshipsFile
    {
        [JsonRequired] public List<Relationship> Relationships = null!;
    }

    internal sealed class SeasonFile
    {
        [JsonRequired] public List<Vassal> Vassals = null!;
        [JsonRequired] public List<Location> Locations = null!;
        [JsonRequired] public List<Chapter> Chapters = null!;
    }

    internal sealed class QuestsFile
    {
        [JsonRequired] public List<Quest> Quests = null!;
        [JsonRequired] public List<Item> Items = null!;
        [JsonRequired] public List<QuestLock> Locks = null!;
        [JsonRequired] public List<Fact> Facts = null!;
    }

    internal sealed class StoryFile
    {
        [JsonRequired] public string TransitionNarrative = null!, Recap = null!;
        [JsonRequired] public List<Revelation> Revelations = null!;
        [JsonRequired] public List<Subplot> Subplots = null!;
    }

    internal sealed class StringsFile
    {
        [JsonRequired] public List<Translation> Strings = null!;

        internal sealed class Translation
        {
            [JsonRequired] public string Id = null!, Text = null!;
        }
    }
}
