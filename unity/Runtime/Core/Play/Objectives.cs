#nullable enable
using System.Collections.Generic;
using System.Linq;
using WorldForge.Content;

namespace WorldForge
{
    /// <summary>One line of the journal.</summary>
    public sealed class ObjectiveStatus
    {
        internal ObjectiveStatus(ContentPackage content, Objective objective, bool met, bool waiting)
        {
            (Objective, Met, Waiting) = (objective, met, waiting);
            var npcId = objective.NpcId ?? content.Fact(objective.FactId ?? "")?.KnownBy.FirstOrDefault();
            var code = objective.Verb == ObjectiveVerbs.Hire ? $"objective.hire.{objective.VassalClass}" : $"objective.{objective.Verb}";
            Phrase = !Wording.English.ContainsKey(code) ? new Phrase("objective.unknown") : new Phrase(code)
            {
                NpcId = npcId, LocationId = objective.LocationId, ItemId = objective.ItemId, LockId = objective.LockId, FactId = objective.FactId,
            };
            LocationId = objective.Verb switch
            {
                ObjectiveVerbs.Reach => objective.LocationId,
                ObjectiveVerbs.Obtain => content.Item(objective.ItemId ?? "") is { } item ? Whereabouts.PlaceOf(content, item) : null,
                ObjectiveVerbs.Unlock => content.Lock(objective.LockId ?? "")?.LocationId,
                ObjectiveVerbs.Hire => content.Vassals.FirstOrDefault(vassal => vassal.Class == objective.VassalClass)?.LocationId,
                _ => content.Npc(npcId ?? "")?.LocationId,
            };
        }

        public Objective Objective { get; }
        public bool Met { get; }
        /// <summary>It cannot be met until an earlier objective has been.</summary>
        public bool Waiting { get; }
        public Phrase Phrase { get; }
        /// <summary>Where it can be met, for a marker on the map. With several places, the first.</summary>
        public string? LocationId { get; }
    }

    public sealed partial class PlayerProgress
    {
        /// <summary>A quest's objectives, and which this player has met. All are, once the quest is ready or done.</summary>
        public List<ObjectiveStatus> ObjectivesOf(ContentPackage content, string questKey)
        {
            var over = TakenAs(questKey) is QuestProgress.Ready or QuestProgress.Done;
            if (content.Quest(questKey) is not { } quest) return new List<ObjectiveStatus>();
            return quest.Objectives.Select((objective, index) =>
            {
                var met = over || IsMet(quest, index);
                return new ObjectiveStatus(content, objective, met, !met && !IsDue(quest, index));
            }).ToList();
        }

        /// <summary>The quests that the player has taken and can still turn in, in the package's order.</summary>
        public List<Quest> QuestsUnderWay(ContentPackage content) => content.Quests
            .Where(quest => quest.State != QuestStates.Retired && TakenAs(quest.Key) is QuestProgress.Active or QuestProgress.Ready)
            .ToList();

        /// <summary>What the save notes for a quest when this objective is met. Only for the verbs that count for quests under way.</summary>
        internal static string? CreditFor(Quest quest, int index)
        {
            var objective = quest.Objectives[index];
            var visits = quest.Objectives.Take(index + 1).Count(each => each.Verb == ObjectiveVerbs.Reach && each.LocationId == objective.LocationId);
            return objective.Verb switch
            {
                ObjectiveVerbs.Reach => visits > 1 ? $"reach{visits} {objective.LocationId}" : $"reach {objective.LocationId}",
                ObjectiveVerbs.Deliver => $"deliver {objective.ItemId} {objective.NpcId}",
                ObjectiveVerbs.Defeat => $"defeat {objective.NpcId}",
                ObjectiveVerbs.Hire => $"hire {objective.VassalClass}",
                _ => null,
            };
        }

        /// <summary>Whether the player has met all that an objective waits for.</summary>
        internal bool IsDue(Quest quest, int index) => Enumerable.Range(0, index)
            .All(earlier => !WaitsFor(quest.Objectives[index], quest.Objectives[earlier]) || IsMet(quest, earlier));

        /// <summary>
        /// Counts the journeys to where the player stands that are due. Then moves each active quest whose objectives are
        /// all met to ready, and gives their keys.
        /// </summary>
        internal List<string> AdvanceQuests(ContentPackage content, string? here)
        {
            var ready = new List<string>();
            foreach (var quest in QuestsUnderWay(content).Where(quest => Quests[quest.Key] == QuestProgress.Active))
            {
                var indices = Enumerable.Range(0, quest.Objectives.Count);
                foreach (var index in indices)
                    if (quest.Objectives[index] is { Verb: ObjectiveVerbs.Reach, LocationId: { } there } && there == here && IsDue(quest, index))
                        Credits.Include(quest.Key, CreditFor(quest, index)!);
                if (indices.All(index => IsMet(quest, index))) ready.Add(quest.Key);
            }
            foreach (var key in ready) Quests[key] = QuestProgress.Ready;
            return ready;
        }

        // A fight waits only for helpers and other witnesses, since the foe may guard what an earlier objective needs.
        static bool WaitsFor(Objective objective, Objective earlier) => objective.Verb switch
        {
            ObjectiveVerbs.Reach or ObjectiveVerbs.Deliver => true,
            ObjectiveVerbs.Defeat => earlier.Verb == ObjectiveVerbs.Hire
                || (earlier.Verb == ObjectiveVerbs.Learn && earlier.NpcId != null && earlier.NpcId != objective.NpcId),
            _ => false,
        };

        bool IsMet(Quest quest, int index)
        {
            var objective = quest.Objectives[index];
            return objective.Verb switch
            {
                ObjectiveVerbs.Learn => objective.NpcId == null ? Facts.Contains(objective.FactId ?? "") : ToldBy.Lists(objective.FactId, objective.NpcId),
                ObjectiveVerbs.Obtain => Obtained.Contains(objective.ItemId ?? ""),
                ObjectiveVerbs.Unlock => Unlocked.Contains(objective.LockId ?? ""),
                _ => Credits.Lists(quest.Key, CreditFor(quest, index)),
            };
        }
    }
}
