using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using WorldForge;
using WorldForge.Content;

static class Trees
{
    /// <summary>Behaviours that write their calls into the agent, which is a list, if there is one.</summary>
    public static Behaviors<List<string>> Supply(JToken names, Func<string, bool> holds, Func<string, BehaviorStatus> result)
    {
        var behaviors = new Behaviors<List<string>>();
        foreach (var name in names["conditions"].Values<string>())
            behaviors.Condition(name, (calls, args) =>
            {
                Note(calls, "ask", name, args);
                return holds(name);
            });
        foreach (var name in names["actions"].Values<string>())
            behaviors.Action(
                name,
                (calls, args) =>
                {
                    Note(calls, "tick", name, args);
                    return result(name);
                },
                start: (calls, args) => Note(calls, "start", name, args),
                halt: (calls, args) => Note(calls, "halt", name, args));
        return behaviors;
    }

    static void Note(List<string> calls, string verb, string name, IReadOnlyList<string> args) =>
        calls?.Add(string.Join(" ", args.Prepend(name).Prepend(verb)));

    public static object Trace(JToken args)
    {
        JToken now = null;
        var calls = new List<string>();
        var behaviors = Supply(
            args,
            name => now["holds"]?.Values<string>().Contains(name) == true,
            name => Enum.Parse<BehaviorStatus>((string)now["results"]?[name] ?? "running", ignoreCase: true));
        var runner = new BehaviorRunner<List<string>>(args["nodes"].ToObject<List<BehaviorNode>>(), behaviors, calls);
        return args["ticks"].Select(tick =>
        {
            now = tick;
            calls.Clear();
            if (tick["haltFirst"] != null) runner.Halt();
            return new { status = Game.Word(runner.Tick()), calls = calls.ToList() };
        }).ToList();
    }

    /// <summary>The bytes allocated by 10,000 ticks with random outcomes, after the first hundred.</summary>
    public static long Allocations(JToken args)
    {
        var random = new Random(1);
        var behaviors = Supply(args, _ => random.Next(2) == 0, _ => (BehaviorStatus)random.Next(3));
        var runner = new BehaviorRunner<List<string>>(args["nodes"].ToObject<List<BehaviorNode>>(), behaviors, null);
        for (var tick = 0; tick < 100; tick++) runner.Tick();
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var tick = 0; tick < 10_000; tick++) runner.Tick();
        runner.Halt();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
