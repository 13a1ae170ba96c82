#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using WorldForge.Content;

namespace WorldForge
{
    public sealed partial class PlayerProgress
    {
        /// <summary>The id of the place where the player is. A new player is at the first, and so is one whose place has left the world.</summary>
        public string LocationOf(ContentPackage content) => (content.Location(LocationId ?? "") ?? content.Locations.FirstOrDefault())?.Id ?? "";

        /// <summary>What the player carries, in the order that they got it. What only their finished quests had a use for is left out.</summary>
        public List<Item> InventoryOf(ContentPackage content) => Inventory.Select(content.Item).OfType<Item>().Where(item =>
        {
            var uses = content.Quests.Where(quest => Whereabouts.PropsOf(content, quest).Contains(item.Id)).ToList();
            return uses.Count == 0 || uses.Any(quest => TakenAs(quest.Key) != QuestProgress.Done);
        }).ToList();

        /// <summary>Why the rules do not allow a deed now, or null if they do. It changes nothing.</summary>
        public Phrase? RefusalOf(ContentPackage content, Deed deed)
        {
            if (new Rules(content, this).On(deed) is not { } ruling) return new Phrase("reason.notInPackage");
            return ruling.Refusal ?? (IsHere(content, ruling) ? null : new Phrase("reason.elsewhere") { LocationId = ruling.LocationId });
        }

        /// <summary>Does a deed if the rules allow it: changes the save, moves quests to ready, and records the matching event.</summary>
        public DeedResult DoDeed(ContentPackage content, Deed deed, IEventSink events)
        {
            if (RefusalOf(content, deed) is { } refusal) return new DeedResult(refusal, Array.Empty<string>());
            new Rules(content, this).On(deed)!.Perform(events);
            return new DeedResult(null, AdvanceQuests(content, LocationOf(content)));
        }

        /// <summary>
        /// What is still to be done at the player's place, allowed yet or not, and then its roads. A deed that has a
        /// conversation is left to that, unless the game plays without conversations.
        /// </summary>
        public List<DeedChoice> DeedsHere(ContentPackage content, bool withoutConversations = false)
        {
            var rules = new Rules(content, this);
            var choices = new List<DeedChoice>();
            foreach (var deed in QuestDeeds(content).Concat(WorldDeeds(content)))
                if (rules.On(deed) is { } ruling && IsHere(content, ruling) && (withoutConversations || !HasConversation(content, deed)))
                    choices.Add(new DeedChoice(deed, ruling.Refusal));
            return choices;
        }

        static bool HasConversation(ContentPackage content, Deed deed) => content.Conversations.Any(each => (deed.Verb, each.Kind) switch
        {
            ("learn", ConversationKinds.Inform) => each.AboutId == deed.FactId && each.NpcId == deed.NpcId,
            ("accept", ConversationKinds.Offer) or ("complete", ConversationKinds.TurnIn) => each.AboutId == deed.QuestKey,
            _ => false,
        });

        bool IsHere(ContentPackage content, Ruling ruling) => ruling.LocationId == null || ruling.LocationId == LocationOf(content);

        IEnumerable<Deed> QuestDeeds(ContentPackage content)
        {
            var underWay = QuestsUnderWay(content);
            foreach (var quest in underWay) yield return Deed.Complete(quest.Key);
            foreach (var quest in content.Quests)
                if (ProgressIn(content, quest.Key) == QuestProgress.Available) yield return Deed.Accept(quest.Key);
            // Two quests may ask for one fight.
            var listed = new HashSet<(string, string, string?)>();
            foreach (var status in underWay.SelectMany(quest => ObjectivesOf(content, quest.Key)))
            {
                var objective = status.Objective;
                if (status.Met || objective.NpcId == null || !listed.Add((objective.Verb, objective.NpcId, objective.ItemId))) continue;
                if (objective.Verb == ObjectiveVerbs.Deliver && objective.ItemId != null) yield return Deed.Deliver(objective.ItemId, objective.NpcId);
                if (objective.Verb == ObjectiveVerbs.Defeat) yield return Deed.Defeat(objective.NpcId);
            }
        }

        IEnumerable<Deed> WorldDeeds(ContentPackage content) => content.Facts
            .Where(fact => QuestsUnderWay(content).Any(quest => Whereabouts.PropsOf(content, quest).Contains(fact.Id)))
            .SelectMany(fact => fact.KnownBy.Where(npcId => !ToldBy.Lists(fact.Id, npcId)).Select(npcId => Deed.Learn(fact.Id, npcId)))
            .Concat(content.Locks.Select(questLock => questLock.Id).Except(Unlocked).Select(Deed.Unlock))
            .Concat(content.Items.Select(item => item.Id).Except(Obtained).Select(Deed.Obtain))
            .Concat(content.Vassals.Select(vassal => Deed.Hire(vassal.Id)))
            .Concat((content.Location(LocationOf(content))?.Connections ?? Array.Empty<string>()).Select(id => Deed.Reach(id)));
    }
}
