#nullable enable
using System.Collections.Generic;
using System.Linq;
using WorldForge.Content;

namespace WorldForge
{
    public sealed partial class PlayerProgress
    {
        /// <summary>Applies an option's effects in order, up to one that cannot apply, and gives the reason for that.</summary>
        Phrase? ApplyEffects(ContentPackage content, string npcId, IReadOnlyList<OptionEffect> effects, IEventSink events)
        {
            foreach (var effect in effects)
            {
                if (RuleOn(content, npcId, effect.Type, effect.TargetId) is not { } ruling) return new Phrase("reason.notInPackage");
                if (ruling.Refusal != null) return ruling.Refusal;
                ruling.Perform(events);
                // A game that has never said where the player is has let them talk to this NPC.
                AdvanceQuests(content, LocationId ?? content.Npc(npcId)?.LocationId);
            }
            return null;
        }

        /// <summary>Why an option's effects cannot all apply. They are tried on a copy of the save, since one may allow the next.</summary>
        Phrase? WhyNotEffects(ContentPackage content, string npcId, IReadOnlyList<OptionEffect> effects) =>
            effects.Count == 0 ? null : FromJson(ToJson()).ApplyEffects(content, npcId, effects, NoEvents.Sink);

        // Where the player is does not matter: the game has let them talk.
        Ruling? RuleOn(ContentPackage content, string npcId, string type, string targetId)
        {
            var (rules, doneAlready) = (new Rules(content, this), new Ruling());
            switch (type)
            {
                case "accept":
                    return Quests.ContainsKey(targetId) ? doneAlready : rules.On(Deed.Accept(targetId));
                case "turnIn":
                    return TakenAs(targetId) == QuestProgress.Done ? doneAlready : rules.On(Deed.Complete(targetId));
                case "learn":
                    if (Facts.Contains(targetId) && ToldBy.Lists(targetId, npcId)) return doneAlready;
                    // They are saying it, so whether the rules would have them tell is no longer the question.
                    return rules.On(Deed.Learn(targetId, npcId)) is { } telling ? new Ruling { Perform = telling.Perform } : null;
                case "choose":
                    var decision = content.Decisions.FirstOrDefault(each => each.Options.Any(option => option.Id == targetId));
                    if (decision == null) return null;
                    if (decision.State != DecisionStates.Open) return new Ruling { Refusal = new Phrase("reason.settled") { OptionId = targetId } };
                    return new Ruling { Perform = events => Choose(content, targetId, events) };
                case "remember":
                    return new Ruling { Perform = _ => Memories.Include(targetId) };
                default:
                    return new Ruling { Refusal = new Phrase("reason.needsNewerGame") };
            }
        }
    }
}
