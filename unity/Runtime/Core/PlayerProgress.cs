#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using WorldForge.Content;

namespace WorldForge
{
    /// <summary>One player's place in the story, to be kept in the game's own save.</summary>
    public sealed partial class PlayerProgress
    {
        /// <summary>Each quest that the player has taken: active, ready or done. Deeds write these, and a game with rules of its own may.</summary>
        public Dictionary<string, string> Quests = new Dictionary<string, string>();
        /// <summary>The ids of the facts that the player knows. A game may write these too.</summary>
        public List<string> Facts = new List<string>();
        /// <summary>How often each line has been picked, by id.</summary>
        public Dictionary<string, int> Heard = new Dictionary<string, int>();
        /// <summary>The option that the player last chose, by decision. Choose writes these.</summary>
        public Dictionary<string, string> Choices = new Dictionary<string, string>();
        /// <summary>Where the player last went. LocationOf says where they are.</summary>
        public string? LocationId;
        /// <summary>The ids of the items that the player carries.</summary>
        public List<string> Inventory = new List<string>();
        /// <summary>The ids of all the items that they have taken, used up since or not.</summary>
        public List<string> Obtained = new List<string>();
        /// <summary>The ids of the locks that they have opened.</summary>
        public List<string> Unlocked = new List<string>();
        /// <summary>The ids of the NPCs whom they have defeated.</summary>
        public List<string> Defeated = new List<string>();
        /// <summary>The NPCs who have told them each fact.</summary>
        public Dictionary<string, List<string>> ToldBy = new Dictionary<string, List<string>>();
        /// <summary>What they did while each quest was under way, such as "reach LOCATION_ID", by the quest's key.</summary>
        public Dictionary<string, List<string>> Credits = new Dictionary<string, List<string>>();
        /// <summary>What options have had the player remember, by id.</summary>
        public List<string> Memories = new List<string>();
        /// <summary>How often each conversation has been started, by key.</summary>
        public Dictionary<string, int> Talked = new Dictionary<string, int>();
        /// <summary>The conversation under way.</summary>
        public ConversationPlace? Conversation;
        /// <summary>The newest package that Reconcile has seen this save with.</summary>
        public string WorldId = "";
        public long Version;

        /// <summary>The same JSON as the TypeScript client's. Unity's JsonUtility would drop the dictionaries.</summary>
        public string ToJson() => Encoding.UTF8.GetString(Json.Write(this));

        public static PlayerProgress FromJson(string json) =>
            Json.Parse<PlayerProgress>(Encoding.UTF8.GetBytes(json), "The saved progress");

        /// <summary>Whether this player may be shown the line or rumour.</summary>
        public bool CanHear(ContentPackage content, Line line) => line.Requires.All(needed => WhyUnmet(content, needed) == null);

        /// <summary>
        /// The least heard line that fits the trigger and the player, counted as heard once more.
        /// Among equals, the one that requires most of the player comes first.
        /// </summary>
        public Line? PickLine(ContentPackage content, string npcId, string trigger, string? locale = null, string? questKey = null)
        {
            var picked = content.LinesIn(locale)
                .Where(line => line.NpcId == npcId && line.Trigger == trigger)
                .Where(line => (questKey == null || line.QuestKey == questKey) && CanHear(content, line))
                .OrderBy(TimesHeard)
                .ThenByDescending(line => line.Requires.Count)
                .FirstOrDefault();
            if (picked != null) Heard[picked.Id] = TimesHeard(picked) + 1;
            return picked;
        }

        /// <summary>
        /// Votes for an option, in place of any earlier vote on its decision, and notes it in the save.
        /// If no open decision of this package has the option, it does nothing and gives false.
        /// </summary>
        public bool Choose(ContentPackage content, string optionId, IEventSink events)
        {
            var decision = content.OpenDecisions.FirstOrDefault(open => open.Options.Any(option => option.Id == optionId));
            if (decision == null) return false;
            Choices[decision.Id] = optionId;
            events.Record(PlayerEventType.Choose, targetId: optionId);
            return true;
        }

        /// <summary>
        /// Call it after loading a save and after applying an update. The save notes the version, and forgets what has left the
        /// world. A quest that now asks no more than the player has done becomes ready, and a conversation that cannot go on ends.
        /// </summary>
        public Reconciliation Reconcile(ContentPackage content)
        {
            var manifest = content.Manifest;
            var olderThanSave = manifest.Version < Version && (manifest.WorldId == WorldId || manifest.Version == 0);
            var result = new Reconciliation();
            if (!olderThanSave)
            {
                (WorldId, Version) = (manifest.WorldId, manifest.Version);
                ForgetWhatHasGone(content);
                result.Ready.AddRange(AdvanceQuests(content, LocationId).OrderBy(key => key, StringComparer.Ordinal));
            }
            result.Interrupted = EndIfOvertaken(content);

            foreach (var key in Quests.Keys.OrderBy(key => key, StringComparer.Ordinal))
            {
                if (Quests[key] == QuestProgress.Done) continue;
                var state = content.Quest(key)?.State;
                if (state == null && olderThanSave) result.Unknown.Add(key);
                else if (state == null || state == QuestStates.Retired) result.Retired.Add(key);
                else if (state == QuestStates.Closing) result.Closing.Add(key);
            }
            return result;
        }

        // Most lines and props last a few weeks, so a save that kept them for ever would only grow.
        void ForgetWhatHasGone(ContentPackage content)
        {
            var lineIds = new HashSet<string>(content.Lines.Select(line => line.Id));
            Heard.RemoveAll(id => !lineIds.Contains(id));
            Choices.RemoveAll(id => content.Decision(id) == null);
            Talked.RemoveAll(key => content.Conversation(key) == null);
            Inventory.RemoveAll(id => content.Item(id) == null);
            Obtained.RemoveAll(id => content.Item(id) == null);
            Unlocked.RemoveAll(id => content.Lock(id) == null);
            // The proofs know only the fights of this package's quests. An older foe may since have become an informer.
            var fights = content.Quests.SelectMany(quest => quest.Objectives).Where(objective => objective.Verb == ObjectiveVerbs.Defeat);
            Defeated.RemoveAll(id => fights.All(fight => fight.NpcId != id));
            ToldBy.RemoveAll(id => content.Fact(id) == null);
            Credits.RemoveAll(key => content.Quest(key)?.State is null or QuestStates.Retired);
        }

        int TimesHeard(Line line) => Heard.TryGetValue(line.Id, out var times) ? times : 0;
    }

    /// <summary>What needs the game's attention. The lists hold the keys of the save's unfinished quests, sorted.</summary>
    public sealed class Reconciliation
    {
        /// <summary>No longer offered, but this player can still finish them.</summary>
        public List<string> Closing { get; } = new List<string>();
        /// <summary>Over: take them out of the journal.</summary>
        public List<string> Retired { get; } = new List<string>();
        /// <summary>Not in this package because it is older than the save, as a fallback can be. Keep them for later.</summary>
        public List<string> Unknown { get; } = new List<string>();
        /// <summary>They now ask no more than the player has done, and have just become ready.</summary>
        public List<string> Ready { get; } = new List<string>();
        /// <summary>Whether the conversation that was under way has been ended.</summary>
        public bool Interrupted { get; internal set; }
    }
}
