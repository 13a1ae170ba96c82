using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using WorldForge;

/// <summary>Plays the week's story as a list of buttons. First run: worldforge package bundle Assets/StreamingAssets/WorldForge</summary>
public sealed class NoticeBoard : MonoBehaviour
{
    /// <summary>Use https for a real server: Unity refuses plain HTTP unless the Player settings allow it.</summary>
    public string serverUrl = "http://127.0.0.1:4000";
    /// <summary>Your own backend. "npm run notice-board" stands in for one at this address.</summary>
    public string eventsUrl = "http://127.0.0.1:4100/events";

    // A game keeps the progress and the unsent events in its save, and has a real sign-in.
    readonly PlayerProgress player = new PlayerProgress();
    readonly Dictionary<string, string> signIn = new Dictionary<string, string> { ["x-player"] = Guid.NewGuid().ToString() };
    // Laid out after each step, and not in each frame. A row without an action is a label.
    readonly List<(string Text, Action Press, bool Open)> rows = new List<(string, Action, bool)>();
    ContentClient client;
    PlayerEventQueue events;
    Action pressed;
    Vector2 scroll;

    ContentPackage Package => client.Content;

    async void Start()
    {
        events = UnityClient.CreateEventQueue(new PlayerEventOptions { Url = eventsUrl, Headers = () => signIn });
        var started = await UnityClient.StartAsync(new ClientOptions { ServerUrl = serverUrl });
        if (this == null) started.Dispose();
        else (client, pressed) = (started, () => player.Reconcile(Package));
    }

    void Update()
    {
        if (client?.Pending != null && pressed == null) pressed = ApplyUpdate;
        if (pressed == null) return;
        var step = pressed;
        pressed = null;
        step();
        rows.Clear();
        if (player.CurrentNode(Package) is { } node) LayOutConversation(node);
        else LayOutPlace();
    }

    void OnGUI()
    {
        scroll = GUILayout.BeginScrollView(scroll);
        foreach (var (text, press, open) in rows)
        {
            GUI.enabled = open;
            if (press == null) GUILayout.Label(text);
            else if (GUILayout.Button(text)) pressed = press;
        }
        GUI.enabled = true;
        GUILayout.EndScrollView();
    }

    void ApplyUpdate()
    {
        client.Apply();
        player.Reconcile(Package);
    }

    void LayOutConversation(CurrentNode node)
    {
        Label($"{Package.Npc(node.SpeakerId)?.Name}: {node.Text}");
        // A closed option's words may give away what the player has yet to find out.
        foreach (var option in node.Options.Where(option => option.Open))
            Button(option.Text, () => player.PickOption(Package, option.Id, events));
        if (node.Options.Count == 0) Button("Continue", () => player.ContinueConversation(Package));
        Button("Leave", player.LeaveConversation);
    }

    void LayOutPlace()
    {
        Label($"Season {Package.Manifest.Season}, week {Package.Manifest.Week} ({client.Source})");
        Label(Package.TransitionNarrative);
        foreach (var quest in player.QuestsUnderWay(Package))
        {
            Label(quest.Title);
            foreach (var objective in player.ObjectivesOf(Package, quest.Key))
                Label($"[{(objective.Met ? 'x' : objective.Waiting ? '-' : ' ')}] {objective.Phrase.InWords(Package)}");
        }
        foreach (var item in player.InventoryOf(Package)) Label($"You carry: {item.Name}");

        var here = player.LocationOf(Package);
        Label($"You are at {Package.Location(here)?.Name}.");
        foreach (var npc in Package.Npcs.Where(each => each.LocationId == here))
            if (player.ConversationsWith(Package, npc.Id).FirstOrDefault() is { } conversation)
                Button($"Talk to {npc.Name}", () => player.StartConversation(Package, conversation.Key, events));
        foreach (var choice in player.DeedsHere(Package))
            Button(LabelOf(choice), () => player.DoDeed(Package, choice.Deed, events), choice.Refusal);
    }

    string LabelOf(DeedChoice choice) =>
        choice.Phrase.InWords(Package) + (Package.Vassal(choice.Deed.VassalId ?? "") is { } vassal ? $", a {vassal.Class}" : "");

    void Label(string text) => rows.Add((text, null, true));

    void Button(string text, Action press, Phrase refusal = null) =>
        rows.Add((refusal == null ? text : $"{text} ({refusal.InWords(Package)})", press, refusal == null));

    void OnApplicationPause(bool paused)
    {
        if (paused) _ = events?.FlushAsync();
        else _ = client?.CheckAsync();
    }

    void OnDestroy()
    {
        client?.Dispose();
        events?.Dispose();
    }
}
