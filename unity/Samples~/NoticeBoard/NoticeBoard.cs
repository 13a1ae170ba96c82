using UnityEngine;
using WorldForge;

/// <summary>Shows the week's story. First run: worldforge package bundle Assets/StreamingAssets/WorldForge</summary>
public sealed class NoticeBoard : MonoBehaviour
{
    public string serverUrl = "http://127.0.0.1:4000";

    ContentClient client;

    async void Start()
    {
        var started = await UnityClient.StartAsync(new ClientOptions { ServerUrl = serverUrl });
        if (this == null) started.Dispose();
        else client = started;
    }

    void OnGUI()
    {
        if (client == null) return;
        var content = client.Content;
        GUILayout.Label($"Season {content.Manifest.Season}, week {content.Manifest.Week} ({client.Source})");
        GUILayout.Label(content.Recap);
        foreach (var quest in content.Quests)
            if (quest.State == QuestStates.Open) GUILayout.Label(quest.Title);
        if (client.Pending != null && GUILayout.Button("Put up the new notices")) client.Apply();
    }

    void OnDestroy() => client?.Dispose();
}
