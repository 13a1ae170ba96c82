using System;
using System.Collections.Concurrent;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

/// <summary>Answers one JSON command a line. Like Unity, it runs every continuation on one thread.</summary>
sealed class Program : SynchronizationContext
{
    readonly BlockingCollection<Action> work = new BlockingCollection<Action>();

    public override void Post(SendOrPostCallback callback, object state) => work.Add(() => callback(state));

    public override SynchronizationContext CreateCopy() => this;

    static void Main(string[] args)
    {
        Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
        if (args[0] == "threads")
        {
            Serve().Wait();
            return;
        }
        var mainThread = new Program();
        SetSynchronizationContext(mainThread);
        _ = Serve();
        foreach (var action in mainThread.work.GetConsumingEnumerable()) action();
    }

    static async Task Serve()
    {
        var game = new Game();
        var verbatim = new JsonSerializerSettings { DateParseHandling = DateParseHandling.None };
        while (await Task.Run(Console.ReadLine) is { } line)
        {
            var request = JsonConvert.DeserializeObject<JObject>(line, verbatim);
            object answer;
            try
            {
                answer = new { result = await game.Run((string)request["command"], request["args"]) };
            }
            catch (Exception exception)
            {
                answer = new { error = exception.ToString() };
            }
            Console.WriteLine(Encoding.UTF8.GetString(WorldForge.Json.Write(answer)));
        }
        Environment.Exit(0);
    }
}
