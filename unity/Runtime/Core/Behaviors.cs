#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace WorldForge
{
    public enum BehaviorStatus { Success, Failure, Running }

    public delegate bool BehaviorCondition<in TAgent>(TAgent agent, IReadOnlyList<string> args);
    public delegate BehaviorStatus BehaviorTick<in TAgent>(TAgent agent, IReadOnlyList<string> args);
    public delegate void BehaviorHook<in TAgent>(TAgent agent, IReadOnlyList<string> args);

    /// <summary>What the client needs to know of a game's behaviours, whatever its type of agent.</summary>
    public abstract class Behaviors
    {
        private protected abstract bool HasCondition(string name);
        private protected abstract bool HasAction(string name);

        /// <summary>The conditions in the package's game profile that the game has not supplied.</summary>
        public IEnumerable<string> MissingConditions(ContentPackage content) => content.Conditions.Where(name => !HasCondition(name));

        public IEnumerable<string> MissingActions(ContentPackage content) => content.Actions.Where(name => !HasAction(name));
    }

    /// <summary>The game's own conditions and actions, by their names in the game profile.</summary>
    public sealed class Behaviors<TAgent> : Behaviors
    {
        internal readonly Dictionary<string, BehaviorCondition<TAgent>> Conditions = new Dictionary<string, BehaviorCondition<TAgent>>();
        internal readonly Dictionary<string, Steps> Actions = new Dictionary<string, Steps>();

        internal sealed class Steps
        {
            public BehaviorTick<TAgent> Tick = null!;
            public BehaviorHook<TAgent>? Start, Halt;
        }

        public Behaviors<TAgent> Condition(string name, BehaviorCondition<TAgent> holds)
        {
            Conditions[name] = holds;
            return this;
        }

        /// <summary>
        /// <paramref name="start"/> is called before the first tick of each run, and <paramref name="halt"/> when a
        /// running action is interrupted, before any other action starts.
        /// </summary>
        public Behaviors<TAgent> Action(
            string name, BehaviorTick<TAgent> tick, BehaviorHook<TAgent>? start = null, BehaviorHook<TAgent>? halt = null)
        {
            Actions[name] = new Steps { Tick = tick, Start = start, Halt = halt };
            return this;
        }

        private protected override bool HasCondition(string name) => Conditions.ContainsKey(name);
        private protected override bool HasAction(string name) => Actions.ContainsKey(name);
    }
}
