using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;
using WorldForge;

/// <summary>test/client/typescript-play.ts, in C#.</summary>
sealed class Play : IEventSink
{
    List<string> reports;
    Dictionary<string, string> wording;
    ContentPackage content;
    PlayerProgress save;

    public async Task<object> Steps(JToken args)
    {
        content = await Open((string)args["folder"]);
        save = PlayerProgress.FromJson(args["player"].ToString());
        wording = args["wording"].ToObject<Dictionary<string, string>>();
        var results = new List<object>();
        foreach (var step in args["steps"].Select(step => (JProperty)step.First))
        {
            (save, reports) = (PlayerProgress.FromJson(save.ToJson()), new List<string>());
            results.Add(new { gives = await Run(step.Name, step.Value), reports });
        }
        return new { results, save = new JRaw(save.ToJson()) };
    }

    public void Record(PlayerEventType type, string npcId, string questKey, string targetId, string note)
    {
        var named = new[] { ("npc", npcId), ("quest", questKey), ("target", targetId) }.Where(pair => pair.Item2 != null);
        reports.Add(PlayerEvent.NameOf(type) + string.Concat(named.Select(pair => $" {pair.Item1}={pair.Item2}")));
    }

    static Task<ContentPackage> Open(string folder) => ContentPackage.ReadAsync(DotNetPlatform.FolderReader(folder));

    async Task<object> Run(string command, JToken given)
    {
        switch (command)
        {
            case "update":
                var changes = save.Reconcile(content = await Open((string)given));
                return changes.Interrupted ? changes.Ready.Append("interrupted").ToList() : changes.Ready;
            case "deed":
                var result = save.DoDeed(content, DeedOf(given), this);
                return result.Refusal == null ? result.Ready : Say(result.Refusal);
            case "objectives":
                return save.ObjectivesOf(content, (string)given).Select(each => $"[{(each.Met ? 'x' : each.Waiting ? '-' : ' ')}] {Say(each.Phrase)} @{each.LocationId}").ToList();
            case "inventory": return save.InventoryOf(content).Select(item => item.Id).ToList();
            case "here": return save.DeedsHere(content, (bool)given).Select(each => Because(Say(each.Phrase), new[] { each.Refusal }.OfType<Phrase>())).ToList();
            case "with": return save.ConversationsWith(content, (string)given).Select(each => each.Key).ToList();
            case "whyClosed": return save.WhyClosed(content, content.Conversation((string)given)).Select(Say).ToList();
            case "start": return save.StartConversation(content, (string)given, this);
            case "pick": return save.PickOption(content, (string)given, this)?.Ready ?? (object)false;
            case "continue": return save.ContinueConversation(content);
            case "leave": save.LeaveConversation(); return null;
            case "node":
                if (save.CurrentNode(content) is not { } node) return Array.Empty<string>();
                return node.Options.Select(option => Because(option.Id, option.Reasons)).Prepend($"{node.SpeakerId}: {node.Text}").ToList();
            default: throw new ArgumentException(command);
        }
    }

    string Say(Phrase phrase) => phrase.InWords(content, wording);

    string Because(string label, IEnumerable<Phrase> reasons) => reasons.Any() ? $"{label} ({string.Join(" ", reasons.Select(Say))})" : label;

    static Deed DeedOf(JToken deed)
    {
        string Its(string field) => (string)deed[field];
        return Its("verb") switch
        {
            "accept" => Deed.Accept(Its("questKey")),
            "complete" => Deed.Complete(Its("questKey")),
            "abandon" => Deed.Abandon(Its("questKey")),
            "reach" => Deed.Reach(Its("locationId"), (bool?)deed["fastTravel"] ?? false),
            "learn" => Deed.Learn(Its("factId"), Its("npcId")),
            "obtain" => Deed.Obtain(Its("itemId")),
            "unlock" => Deed.Unlock(Its("lockId")),
            "deliver" => Deed.Deliver(Its("itemId"), Its("npcId"), Its("questKey")),
            "defeat" => Deed.Defeat(Its("npcId"), Its("questKey")),
            "hire" => Deed.Hire(Its("vassalId")),
            var other => throw new ArgumentException(other),
        };
    }
}
