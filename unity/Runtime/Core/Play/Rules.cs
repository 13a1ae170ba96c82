#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using WorldForge.Content;

namespace WorldForge
{
    /// <summary>What the rules make of a deed, before anything is changed.</summary>
    internal sealed class Ruling
    {
        /// <summary>Where the player must be.</summary>
        public string? LocationId;
        /// <summary>Why it cannot be done even there.</summary>
        public Phrase? Refusal;
        public Action<IEventSink> Perform = _ => { };
    }

    /// <summary>The rules that quests are proved on, as a game plays them. The shared vectors hold them to the TypeScript client's.</summary>
    internal sealed class Rules
    {
        readonly ContentPackage content;
        readonly PlayerProgress player;

        public Rules(ContentPackage content, PlayerProgress player) => (this.content, this.player) = (content, player);

        /// <summary>Null if the package lacks something that the deed names.</summary>
        public Ruling? On(Deed deed)
        {
            var npc = content.Npc(deed.NpcId ?? "");
            var item = content.Item(deed.ItemId ?? "");
            var giver = content.Npc(content.Quest(deed.QuestKey ?? "")?.GiverId ?? "");
            return deed.Verb switch
            {
                "accept" when giver != null => Accept(deed.QuestKey!, giver),
                "complete" when giver != null => Complete(deed.QuestKey!, giver),
                "abandon" => Abandon(deed.QuestKey ?? ""),
                // A game may say where the player is whenever a scene loads.
                "reach" when deed.LocationId == player.LocationOf(content) => new Ruling { Perform = _ => player.LocationId = deed.LocationId },
                "reach" when content.Location(deed.LocationId ?? "") is { } place => Reach(place.Id, deed.FastTravel),
                "learn" when npc != null && content.Fact(deed.FactId ?? "") is { } fact => Learn(fact, npc),
                "obtain" when item != null && Whereabouts.PlaceOf(content, item) is { } placeId => Obtain(item, placeId),
                "unlock" when content.Lock(deed.LockId ?? "") is { } questLock => Unlock(questLock),
                "deliver" when npc != null && item != null => Deliver(item.Id, npc, deed.QuestKey),
                "defeat" when npc != null => Defeat(npc, deed.QuestKey),
                "hire" when content.Vassal(deed.VassalId ?? "") is { } vassal => Hire(vassal),
                _ => null,
            };
        }

        Ruling Accept(string questKey, Npc giver) => new Ruling
        {
            LocationId = giver.LocationId,
            Refusal = player.WhyNotAt(content, questKey, QuestProgress.Available),
            Perform = events =>
            {
                player.Quests[questKey] = QuestProgress.Active;
                events.Record(PlayerEventType.AcceptQuest, giver.Id, questKey);
            },
        };

        Ruling Complete(string questKey, Npc giver) => new Ruling
        {
            LocationId = giver.LocationId,
            Refusal = player.WhyNotAt(content, questKey, QuestProgress.Ready),
            Perform = events =>
            {
                player.Quests[questKey] = QuestProgress.Done;
                player.Credits.Remove(questKey);
                events.Record(PlayerEventType.CompleteQuest, giver.Id, questKey);
            },
        };

        Ruling Abandon(string questKey) => new Ruling
        {
            Refusal = player.TakenAs(questKey) == QuestProgress.Ready ? null : player.WhyNotAt(content, questKey, QuestProgress.Active),
            Perform = events =>
            {
                // Its credits stay: what was delivered is used up, and could not be delivered again.
                player.Quests.Remove(questKey);
                events.Record(PlayerEventType.AbandonQuest, questKey: questKey);
            },
        };

        Ruling Reach(string locationId, bool fastTravel) => new Ruling
        {
            Refusal = fastTravel || content.Location(player.LocationOf(content))!.Connections.Contains(locationId)
                ? null : new Phrase("reason.noRoad") { LocationId = locationId },
            Perform = events =>
            {
                player.LocationId = locationId;
                events.Record(PlayerEventType.Reach, targetId: locationId);
            },
        };

        Ruling Learn(Fact fact, Npc npc) => new Ruling
        {
            LocationId = npc.LocationId,
            Refusal = !fact.KnownBy.Contains(npc.Id) ? new Phrase("reason.doesNotKnow") { NpcId = npc.Id, FactId = fact.Id }
                : player.Defeated.Contains(npc.Id) ? new Phrase("reason.willNotTell") { NpcId = npc.Id }
                : null,
            Perform = events =>
            {
                player.Facts.Include(fact.Id);
                player.ToldBy.Include(fact.Id, npc.Id);
                events.Record(PlayerEventType.Learn, npc.Id, targetId: fact.Id);
            },
        };

        Ruling Obtain(Item item, string locationId) => new Ruling
        {
            LocationId = locationId,
            Refusal = player.Obtained.Contains(item.Id) ? new Phrase("reason.alreadyObtained") { ItemId = item.Id }
                : item.LockId != null && !player.Unlocked.Contains(item.LockId) ? new Phrase("reason.lockedAway") { ItemId = item.Id, LockId = item.LockId }
                : Whereabouts.GuardOf(content, item) is { } guard && !player.Defeated.Contains(guard) ? new Phrase("reason.guarded") { ItemId = item.Id, NpcId = guard }
                : null,
            Perform = events =>
            {
                player.Obtained.Include(item.Id);
                player.Inventory.Include(item.Id);
                events.Record(PlayerEventType.Obtain, item.LockId == null ? item.HolderId : null, targetId: item.Id);
            },
        };

        Ruling Unlock(QuestLock questLock)
        {
            var (lockId, keyId) = (questLock.Id, questLock.KeyItemId);
            var knowsHow = player.Facts.Contains(questLock.FactId ?? "");
            return new Ruling
            {
                LocationId = questLock.LocationId,
                Refusal = player.Unlocked.Contains(lockId) ? new Phrase("reason.alreadyOpen") { LockId = lockId }
                    : knowsHow || player.Inventory.Contains(keyId ?? "") ? null
                    : new Phrase(keyId == null ? "reason.needsFact" : "reason.needsKey") { LockId = lockId, ItemId = keyId },
                Perform = events =>
                {
                    if (!knowsHow) player.Inventory.Remove(keyId!);
                    player.Unlocked.Include(lockId);
                    events.Record(PlayerEventType.Unlock, targetId: lockId);
                },
            };
        }

        Ruling Deliver(string itemId, Npc npc, string? questKey)
        {
            var credit = $"deliver {itemId} {npc.Id}";
            var (keys, tooSoon) = Wanting(credit, questKey);
            return new Ruling
            {
                LocationId = npc.LocationId,
                Refusal = keys.Count == 0 && tooSoon == null ? new Phrase("reason.notWanted") { ItemId = itemId, NpcId = npc.Id }
                    : !player.Inventory.Contains(itemId) ? new Phrase("reason.notCarried") { ItemId = itemId }
                    : tooSoon,
                Perform = events =>
                {
                    player.Inventory.Remove(itemId);
                    // There is one of each item, so one quest gets it.
                    player.Credits.Include(keys[0], credit);
                    events.Record(PlayerEventType.Deliver, npc.Id, keys[0], itemId);
                },
            };
        }

        Ruling Defeat(Npc npc, string? questKey)
        {
            var credit = $"defeat {npc.Id}";
            var (keys, tooSoon) = Wanting(credit, questKey);
            return new Ruling
            {
                LocationId = npc.LocationId,
                Refusal = tooSoon ?? (keys.Count == 0 ? new Phrase("reason.noQuarrel") { NpcId = npc.Id } : null),
                Perform = events =>
                {
                    player.Defeated.Include(npc.Id);
                    foreach (var key in keys) player.Credits.Include(key, credit);
                    // The server credits one quest for each event.
                    foreach (var key in keys) events.Record(PlayerEventType.Defeat, npc.Id, key);
                },
            };
        }

        Ruling Hire(Vassal vassal) => new Ruling
        {
            LocationId = vassal.LocationId,
            Perform = events =>
            {
                var credit = $"hire {vassal.Class}";
                foreach (var quest in Asking(credit)) player.Credits.Include(quest.Key, credit);
                events.Record(PlayerEventType.Hire, targetId: vassal.Id);
            },
        };

        static int IndexIn(Quest quest, string credit) =>
            quest.Objectives.Select((_, index) => PlayerProgress.CreditFor(quest, index)).ToList().IndexOf(credit);

        List<Quest> Asking(string credit, string? questKey = null) => player.QuestsUnderWay(content)
            .Where(quest => (questKey == null || quest.Key == questKey) && IndexIn(quest, credit) >= 0)
            .ToList();

        /// <summary>The quests that a delivery or a fight would count for now. If it is too soon for all that ask, the refusal.</summary>
        (List<string> Keys, Phrase? TooSoon) Wanting(string credit, string? questKey)
        {
            var all = Asking(credit, questKey);
            var lacking = all.Where(quest => !player.Credits.Lists(quest.Key, credit)).ToList();
            // Doing a thing twice is allowed.
            var candidates = lacking.Count > 0 ? lacking : all.Take(1).ToList();
            var keys = candidates.Where(quest => player.IsDue(quest, IndexIn(quest, credit))).Select(quest => quest.Key).ToList();
            return (keys, keys.Count == 0 && candidates.Count > 0 ? new Phrase("reason.tooSoon") { QuestKey = candidates[0].Key } : null);
        }
    }
}
