// Written by "npm run generate" from src/domain/entities and src/domain/format.
#nullable enable
using System;
using System.Collections.Generic;
using Newtonsoft.Json;
using WorldForge.Content;

namespace WorldForge.Content
{
    public sealed partial class Npc
    {
        /// <summary>The same in every week, and in every season that they are carried into.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>If you change it, all text that uses it is changed too.</summary>
        [JsonProperty] public string Name { get; private set; } = "";
        /// <summary>What they are in the story.</summary>
        [JsonProperty] public string Role { get; private set; } = "";
        /// <summary>Whom they are known to serve. Null for nobody.</summary>
        [JsonProperty] public string? Faction { get; private set; }
        /// <summary>One of the game profile's archetypes.</summary>
        [JsonProperty] public string Archetype { get; private set; } = "";
        /// <summary>Their present step towards their aim, as an order to themselves: "Win back the ferry licence".</summary>
        [JsonProperty] public string Goal { get; private set; } = "";
        /// <summary>One of the game profile's moods.</summary>
        [JsonProperty] public string Mood { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> QuestKeys { get; private set; } = Array.Empty<string>();
        /// <summary>Where they are.</summary>
        [JsonProperty] public string LocationId { get; private set; } = "";
        /// <summary>The last week that changed it.</summary>
        [JsonProperty] public int ChangedInWeek { get; private set; }
        /// <summary>The game's own name for it, such as a prefab's.</summary>
        [JsonProperty] public string? GameKey { get; private set; }
        /// <summary>The beat that gave the goal. Null for an opening goal.</summary>
        [JsonProperty] public string? BeatId { get; private set; }
    }

    /// <summary>A tree is a flat list of these, root first, children by index.</summary>
    public sealed partial class BehaviorNode
    {
        /// <summary>One of <c>selector</c>, <c>sequence</c>, <c>condition</c>, <c>action</c>.</summary>
        [JsonProperty] public string Type { get; private set; } = "";
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<string> Args { get; private set; } = Array.Empty<string>();
        [JsonProperty] public IReadOnlyList<int> Children { get; private set; } = Array.Empty<int>();
    }

    public sealed partial class NpcBehavior
    {
        [JsonProperty] public string NpcId { get; private set; } = "";
        [JsonProperty] public IReadOnlyList<BehaviorNode> Nodes { get; private set; } = Array.Empty<BehaviorNode>();
    }

    /// <summary>Holds when the player stands at that progress in the quest, or knows the fact.</summary>
    public sealed partial class Requirement
    {
        [JsonProperty] public string? QuestKey { get; private set; }
        /// <summary>One of <c>available</c>, <c>active</c>, <c>ready</c>, <c>done</c>.</summary>
        [JsonProperty] public string? Progress { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
    }

    public sealed partial class Line
    {
        /// <summary>Means this exact text.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>Lasts through edits. Text locks, comments and translations are attached to it.</summary>
        [JsonProperty] public string Key { get; private set; } = "";
        /// <summary>Who says it.</summary>
        [JsonProperty] public string NpcId { get; private set; } = "";
        /// <summary>Whether it is their own words, as a new line is by default, or a rumour. One of <c>line</c>, <c>rumour</c>.</summary>
        [JsonProperty] public string Kind { get; private set; } = "";
        /// <summary>The words. When they change, so does the id.</summary>
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>When it is said. For a new line, the default is in passing. One of <c>greet</c>, <c>bark</c>, <c>gossip</c>, <c>farewell</c>, <c>offer</c>, <c>reminder</c>, <c>turnIn</c>.</summary>
        [JsonProperty] public string Trigger { get; private set; } = "";
        /// <summary>All that must hold of the player.</summary>
        [JsonProperty] public IReadOnlyList<Requirement> Requires { get; private set; } = Array.Empty<Requirement>();
        [JsonProperty] public string? QuestKey { get; private set; }
        /// <summary>The beats that it speaks of.</summary>
        [JsonProperty] public IReadOnlyList<string> BeatIds { get; private set; } = Array.Empty<string>();
    }

    /// <summary>One thing that must hold of the player: progress in a quest, a fact, a choice or a memory.</summary>
    public sealed partial class ConversationRequirement
    {
        [JsonProperty] public string? QuestKey { get; private set; }
        /// <summary>One of <c>available</c>, <c>active</c>, <c>ready</c>, <c>done</c>.</summary>
        [JsonProperty] public string? Progress { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
        /// <summary>An option of a decision that is this player's own last choice, whether or not it won.</summary>
        [JsonProperty] public string? OptionId { get; private set; }
        /// <summary>What the player must remember.</summary>
        [JsonProperty] public string? MemoryId { get; private set; }
    }

    /// <summary>What picking an option changes of the player's progress.</summary>
    public sealed partial class OptionEffect
    {
        /// <summary>One of <c>accept</c>, <c>turnIn</c>, <c>learn</c>, <c>choose</c>, <c>remember</c>.</summary>
        [JsonProperty] public string Type { get; private set; } = "";
        /// <summary>A quest's key, a fact, a decision's option or a memory.</summary>
        [JsonProperty] public string TargetId { get; private set; } = "";
    }

    /// <summary>Something that the player can say.</summary>
    public sealed partial class ConversationOption
    {
        /// <summary>The same through edits and weeks.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>The index of the node that follows, or null at the end.</summary>
        [JsonProperty] public int? Next { get; private set; }
        /// <summary>All that must hold of the player.</summary>
        [JsonProperty] public IReadOnlyList<ConversationRequirement> Requires { get; private set; } = Array.Empty<ConversationRequirement>();
        /// <summary>What picking it does.</summary>
        [JsonProperty] public IReadOnlyList<OptionEffect> Effects { get; private set; } = Array.Empty<OptionEffect>();
    }

    /// <summary>What one person says. The first node of a conversation is its start.</summary>
    public sealed partial class ConversationNode
    {
        /// <summary>The same through edits and weeks.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>The NPC who says it.</summary>
        [JsonProperty] public string SpeakerId { get; private set; } = "";
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>The index of the node that follows, or null at the end.</summary>
        [JsonProperty] public int? Next { get; private set; }
        /// <summary>If there are any, the conversation goes on only through one of them.</summary>
        [JsonProperty] public IReadOnlyList<ConversationOption> Options { get; private set; } = Array.Empty<ConversationOption>();
    }

    public sealed partial class Conversation
    {
        /// <summary>What saves and player events call it.</summary>
        [JsonProperty] public string Key { get; private set; } = "";
        /// <summary>What it is for. One of <c>turnIn</c>, <c>inform</c>, <c>aftermath</c>, <c>offer</c>, <c>decision</c>, <c>scene</c>, <c>news</c>.</summary>
        [JsonProperty] public string Kind { get; private set; } = "";
        /// <summary>Whom the player talks to, to start it.</summary>
        [JsonProperty] public string NpcId { get; private set; } = "";
        /// <summary>The quest that it belongs to.</summary>
        [JsonProperty] public string? QuestKey { get; private set; }
        /// <summary>By kind: the quest's key, the fact, the decision, the option that the player chose, or the beat.</summary>
        [JsonProperty] public string? AboutId { get; private set; }
        /// <summary>All that must hold of the player.</summary>
        [JsonProperty] public IReadOnlyList<ConversationRequirement> Requires { get; private set; } = Array.Empty<ConversationRequirement>();
        [JsonProperty] public IReadOnlyList<ConversationNode> Nodes { get; private set; } = Array.Empty<ConversationNode>();
    }

    /// <summary>How the scores moved in <c>changedInWeek</c>.</summary>
    public sealed partial class RelationshipChange
    {
        [JsonProperty] public int Trust { get; private set; }
        [JsonProperty] public int Rivalry { get; private set; }
        [JsonProperty] public int Resentment { get; private set; }
    }

    public sealed partial class Relationship
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>Who feels it.</summary>
        [JsonProperty] public string SourceId { get; private set; } = "";
        /// <summary>About whom.</summary>
        [JsonProperty] public string TargetId { get; private set; } = "";
        /// <summary>From 0 to 100.</summary>
        [JsonProperty] public int Trust { get; private set; }
        /// <summary>From 0 to 100.</summary>
        [JsonProperty] public int Rivalry { get; private set; }
        /// <summary>From 0 to 100.</summary>
        [JsonProperty] public int Resentment { get; private set; }
        /// <summary>Why they feel so.</summary>
        [JsonProperty] public string Reason { get; private set; } = "";
        /// <summary>How the scores moved in <c>changedInWeek</c>.</summary>
        [JsonProperty] public RelationshipChange Change { get; private set; } = new RelationshipChange();
        /// <summary>The last week that changed it.</summary>
        [JsonProperty] public int ChangedInWeek { get; private set; }
    }

    public sealed partial class Vassal
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>No other character has it. If you change it, all text that uses it is changed too.</summary>
        [JsonProperty] public string Name { get; private set; } = "";
        /// <summary>What they are hired for. One of <c>sage</c>, <c>scout</c>, <c>craftsman</c>, <c>defender</c>, <c>trader</c>.</summary>
        [JsonProperty] public string Class { get; private set; } = "";
        /// <summary>What a player reads before hiring them.</summary>
        [JsonProperty] public string Description { get; private set; } = "";
        /// <summary>Where they can be hired.</summary>
        [JsonProperty] public string LocationId { get; private set; } = "";
        /// <summary>The game's own name for it, such as a prefab's.</summary>
        [JsonProperty] public string? GameKey { get; private set; }
    }

    public sealed partial class Location
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What players call it. If you change it, all text that uses it is changed too.</summary>
        [JsonProperty] public string Name { get; private set; } = "";
        /// <summary>One of the game scenes, which are the game profile's <c>scenes</c>.</summary>
        [JsonProperty] public string Kind { get; private set; } = "";
        /// <summary>What it is like.</summary>
        [JsonProperty] public string Description { get; private set; } = "";
        /// <summary>Where its roads lead. Every road runs both ways.</summary>
        [JsonProperty] public IReadOnlyList<string> Connections { get; private set; } = Array.Empty<string>();
        /// <summary>The game's own name for it, such as a prefab's.</summary>
        [JsonProperty] public string? GameKey { get; private set; }
    }

    public sealed partial class Chapter
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What players see it called.</summary>
        [JsonProperty] public string Title { get; private set; } = "";
        /// <summary>What happens.</summary>
        [JsonProperty] public string Summary { get; private set; } = "";
        /// <summary>The first week that ships it. Fixed once it has opened.</summary>
        [JsonProperty] public int OpensInWeek { get; private set; }
    }

    /// <summary>One thing that a quest asks. The fields that its verb does not use are null.</summary>
    public sealed partial class Objective
    {
        /// <summary>One of <c>reach</c>, <c>learn</c>, <c>obtain</c>, <c>deliver</c>, <c>unlock</c>, <c>defeat</c>, <c>hire</c>.</summary>
        [JsonProperty] public string Verb { get; private set; } = "";
        [JsonProperty] public string? LocationId { get; private set; }
        [JsonProperty] public string? NpcId { get; private set; }
        [JsonProperty] public string? ItemId { get; private set; }
        [JsonProperty] public string? LockId { get; private set; }
        [JsonProperty] public string? FactId { get; private set; }
        /// <summary>One of <c>sage</c>, <c>scout</c>, <c>craftsman</c>, <c>defender</c>, <c>trader</c>.</summary>
        [JsonProperty] public string? VassalClass { get; private set; }
    }

    public sealed partial class Quest
    {
        /// <summary>What saves and player events call it. It never changes.</summary>
        [JsonProperty] public string Key { get; private set; } = "";
        /// <summary>Where it is in its life. A retired quest has no giver or objectives. One of <c>open</c>, <c>closing</c>, <c>retired</c>.</summary>
        [JsonProperty] public string State { get; private set; } = "";
        /// <summary>What players see it called.</summary>
        [JsonProperty] public string Title { get; private set; } = "";
        /// <summary>What the player's journal says.</summary>
        [JsonProperty] public string Journal { get; private set; } = "";
        /// <summary>What finishing it brings.</summary>
        [JsonProperty] public string Reward { get; private set; } = "";
        [JsonProperty] public string? GiverId { get; private set; }
        [JsonProperty] public string? ChapterId { get; private set; }
        [JsonProperty] public string? SubplotId { get; private set; }
        [JsonProperty] public IReadOnlyList<string> Prerequisites { get; private set; } = Array.Empty<string>();
        [JsonProperty] public IReadOnlyList<Objective> Objectives { get; private set; } = Array.Empty<Objective>();
    }

    public sealed partial class Item
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What players see it called. If you change it, all text that uses it is changed too.</summary>
        [JsonProperty] public string Name { get; private set; } = "";
        /// <summary>One of the game profile's items.</summary>
        [JsonProperty] public string Kind { get; private set; } = "";
        /// <summary>Where it lies.</summary>
        [JsonProperty] public string? LocationId { get; private set; }
        /// <summary>What it lies behind.</summary>
        [JsonProperty] public string? LockId { get; private set; }
        /// <summary>Who carries it.</summary>
        [JsonProperty] public string? HolderId { get; private set; }
        /// <summary>The game's own name for it, such as a prefab's.</summary>
        [JsonProperty] public string? GameKey { get; private set; }
    }

    public sealed partial class QuestLock
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What players see it called. If you change it, all text that uses it is changed too.</summary>
        [JsonProperty] public string Name { get; private set; } = "";
        [JsonProperty] public string LocationId { get; private set; } = "";
        /// <summary>The item that opens it.</summary>
        [JsonProperty] public string? KeyItemId { get; private set; }
        /// <summary>The fact that opens it.</summary>
        [JsonProperty] public string? FactId { get; private set; }
    }

    public sealed partial class Fact
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What is learnt.</summary>
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>Who can tell it.</summary>
        [JsonProperty] public IReadOnlyList<string> KnownBy { get; private set; } = Array.Empty<string>();
    }

    public sealed partial class Revelation
    {
        [JsonProperty] public string Text { get; private set; } = "";
        [JsonProperty] public int Week { get; private set; }
    }

    public sealed partial class Subplot
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>How much of the story it carries. One of <c>minor</c>, <c>major</c>.</summary>
        [JsonProperty] public string Scale { get; private set; } = "";
        /// <summary>What players see it called.</summary>
        [JsonProperty] public string Title { get; private set; } = "";
        /// <summary>Where it stands.</summary>
        [JsonProperty] public string Summary { get; private set; } = "";
        /// <summary>The one who wants something, then the one in the way.</summary>
        [JsonProperty] public IReadOnlyList<string> NpcIds { get; private set; } = Array.Empty<string>();
        /// <summary>The last week that changed it.</summary>
        [JsonProperty] public int ChangedInWeek { get; private set; }
    }

    public sealed partial class Beat
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>The week that it happens in. A chapter's beats move with it.</summary>
        [JsonProperty] public int Week { get; private set; }
        /// <summary>What happens.</summary>
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>Its people.</summary>
        [JsonProperty] public IReadOnlyList<string> NpcIds { get; private set; } = Array.Empty<string>();
        /// <summary>Where it happens.</summary>
        [JsonProperty] public string? LocationId { get; private set; }
        /// <summary>Earlier beats' ids, a chapter's or option's id, or a quest's key.</summary>
        [JsonProperty] public IReadOnlyList<string> CauseIds { get; private set; } = Array.Empty<string>();
    }

    /// <summary>One way that a decision can go.</summary>
    public sealed partial class DecisionOption
    {
        /// <summary>What a CHOOSE event names.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>What the player chooses.</summary>
        [JsonProperty] public string Text { get; private set; } = "";
        /// <summary>Its votes. Null until the decision is settled, and if it was overruled.</summary>
        [JsonProperty] public int? Players { get; private set; }
    }

    public sealed partial class Decision
    {
        /// <summary>The same in every week.</summary>
        [JsonProperty] public string Id { get; private set; } = "";
        /// <summary>Its chapter. Null for one of the last season's, which this season's start has settled.</summary>
        [JsonProperty] public string? ChapterId { get; private set; }
        /// <summary>What players are asked.</summary>
        [JsonProperty] public string Question { get; private set; } = "";
        /// <summary>Whether votes still count. One of <c>open</c>, <c>settled</c>.</summary>
        [JsonProperty] public string State { get; private set; } = "";
        /// <summary>With a tie or no votes, the first wins.</summary>
        [JsonProperty] public IReadOnlyList<DecisionOption> Options { get; private set; } = Array.Empty<DecisionOption>();
        /// <summary>The option that won.</summary>
        [JsonProperty] public string? WinnerId { get; private set; }
    }
}

namespace WorldForge
{
    public sealed partial class ContentPackage
    {
        sealed class NpcsFile
        {
            [JsonRequired] public IReadOnlyList<Npc> Npcs = Array.Empty<Npc>();
        }
        NpcsFile npcsFile = null!;
        public IReadOnlyList<Npc> Npcs => npcsFile.Npcs;

        sealed class BehaviorsFile
        {
            [JsonRequired] public IReadOnlyList<NpcBehavior> Behaviors = Array.Empty<NpcBehavior>();
            [JsonRequired] public IReadOnlyList<string> Conditions = Array.Empty<string>();
            [JsonRequired] public IReadOnlyList<string> Actions = Array.Empty<string>();
        }
        BehaviorsFile behaviorsFile = null!;
        public IReadOnlyList<NpcBehavior> Behaviors => behaviorsFile.Behaviors;
        /// <summary>Every condition of the game profile, used this week or not.</summary>
        public IReadOnlyList<string> Conditions => behaviorsFile.Conditions;
        /// <summary>Every action of the game profile, used this week or not.</summary>
        public IReadOnlyList<string> Actions => behaviorsFile.Actions;

        sealed class DialogueFile
        {
            [JsonRequired] public string Language = "";
            [JsonRequired] public IReadOnlyList<Line> Lines = Array.Empty<Line>();
        }
        DialogueFile dialogueFile = null!;
        /// <summary>The language of the source text.</summary>
        public string Language => dialogueFile.Language;
        public IReadOnlyList<Line> Lines => dialogueFile.Lines;

        sealed class ConversationsFile
        {
            [JsonProperty] public IReadOnlyList<Conversation> Conversations = Array.Empty<Conversation>();
        }
        ConversationsFile conversationsFile = null!;
        /// <summary>Most pressing first.</summary>
        public IReadOnlyList<Conversation> Conversations => conversationsFile.Conversations;

        sealed class RelationshipsFile
        {
            [JsonRequired] public IReadOnlyList<Relationship> Relationships = Array.Empty<Relationship>();
        }
        RelationshipsFile relationshipsFile = null!;
        public IReadOnlyList<Relationship> Relationships => relationshipsFile.Relationships;

        sealed class SeasonFile
        {
            [JsonRequired] public IReadOnlyList<Vassal> Vassals = Array.Empty<Vassal>();
            [JsonRequired] public IReadOnlyList<Location> Locations = Array.Empty<Location>();
            [JsonRequired] public IReadOnlyList<Chapter> Chapters = Array.Empty<Chapter>();
        }
        SeasonFile seasonFile = null!;
        public IReadOnlyList<Vassal> Vassals => seasonFile.Vassals;
        public IReadOnlyList<Location> Locations => seasonFile.Locations;
        public IReadOnlyList<Chapter> Chapters => seasonFile.Chapters;

        sealed class QuestsFile
        {
            [JsonRequired] public IReadOnlyList<Quest> Quests = Array.Empty<Quest>();
            [JsonRequired] public IReadOnlyList<Item> Items = Array.Empty<Item>();
            [JsonRequired] public IReadOnlyList<QuestLock> Locks = Array.Empty<QuestLock>();
            [JsonRequired] public IReadOnlyList<Fact> Facts = Array.Empty<Fact>();
        }
        QuestsFile questsFile = null!;
        public IReadOnlyList<Quest> Quests => questsFile.Quests;
        public IReadOnlyList<Item> Items => questsFile.Items;
        public IReadOnlyList<QuestLock> Locks => questsFile.Locks;
        public IReadOnlyList<Fact> Facts => questsFile.Facts;

        sealed class StoryFile
        {
            [JsonRequired] public string TransitionNarrative = "";
            [JsonRequired] public string Recap = "";
            [JsonRequired] public IReadOnlyList<Revelation> Revelations = Array.Empty<Revelation>();
            [JsonRequired] public IReadOnlyList<Subplot> Subplots = Array.Empty<Subplot>();
            [JsonProperty] public IReadOnlyList<Beat> Beats = Array.Empty<Beat>();
            [JsonProperty] public IReadOnlyList<Beat> EarlierBeats = Array.Empty<Beat>();
            [JsonProperty] public IReadOnlyList<Decision> Decisions = Array.Empty<Decision>();
        }
        StoryFile storyFile = null!;
        /// <summary>What changed this week.</summary>
        public string TransitionNarrative => storyFile.TransitionNarrative;
        /// <summary>The story so far, for players who join late.</summary>
        public string Recap => storyFile.Recap;
        public IReadOnlyList<Revelation> Revelations => storyFile.Revelations;
        public IReadOnlyList<Subplot> Subplots => storyFile.Subplots;
        /// <summary>This week's, in the order that they happen.</summary>
        public IReadOnlyList<Beat> Beats => storyFile.Beats;
        /// <summary>Those that goals and lines still name, and every outcome that has won.</summary>
        public IReadOnlyList<Beat> EarlierBeats => storyFile.EarlierBeats;
        /// <summary>Those so far.</summary>
        public IReadOnlyList<Decision> Decisions => storyFile.Decisions;

        void ParseFiles()
        {
            npcsFile = Parse<NpcsFile>("npcs.json");
            behaviorsFile = Parse<BehaviorsFile>("behaviors.json");
            dialogueFile = Parse<DialogueFile>("dialogue.json");
            conversationsFile = Parse<ConversationsFile>("conversations.json");
            relationshipsFile = Parse<RelationshipsFile>("relationships.json");
            seasonFile = Parse<SeasonFile>("season.json");
            questsFile = Parse<QuestsFile>("quests.json");
            storyFile = Parse<StoryFile>("story.json");
        }
    }
}
