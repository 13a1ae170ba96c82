#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using WorldForge.Content;

namespace WorldForge
{
    internal static class TreeShape
    {
        /// <summary>Each node's parent. Throws unless every node that the root reaches is in the list and is reached once.</summary>
        public static int[] ParentsOf(IReadOnlyList<BehaviorNode> nodes)
        {
            if (nodes.Count == 0) throw new ArgumentException("A behaviour tree has no node 0.");
            var parents = Enumerable.Repeat(-1, nodes.Count).ToArray();
            var reached = new List<int> { 0 };
            for (var next = 0; next < reached.Count; next++)
            {
                foreach (var child in nodes[reached[next]].Children)
                {
                    if (child < 0 || child >= nodes.Count) throw new ArgumentException($"A behaviour tree has no node {child}.");
                    if (child == 0 || parents[child] >= 0) throw new ArgumentException($"A behaviour tree reaches node {child} twice.");
                    parents[child] = reached[next];
                    reached.Add(child);
                }
            }
            return parents;
        }
    }

    /// <summary>
    /// Ticks one NPC's tree, without allocating. A selector tries its children from the first on every tick, so an
    /// earlier routine interrupts a later one. A sequence resumes at its running child and asks its earlier conditions
    /// again. Whatever the game has not supplied fails.
    /// </summary>
    public sealed class BehaviorRunner<TAgent>
    {
        const int None = -1;

        readonly BehaviorNode[] nodes;
        readonly int[][] children;
        readonly int[] parents;
        readonly Behaviors<TAgent> behaviors;
        readonly TAgent agent;
        // For each node above the running action, the child that leads down to it.
        readonly int[] resumeAt;
        int running = None;

        public BehaviorRunner(IReadOnlyList<BehaviorNode> tree, Behaviors<TAgent> behaviors, TAgent agent)
        {
            nodes = tree.ToArray();
            // A foreach over an array needs no enumerator object.
            children = tree.Select(node => node.Children.ToArray()).ToArray();
            parents = TreeShape.ParentsOf(tree);
            resumeAt = new int[nodes.Length];
            this.behaviors = behaviors;
            this.agent = agent;
            MarkRunningPath();
        }

        /// <summary>The action that the last tick left running.</summary>
        public BehaviorNode? Running => running == None ? null : nodes[running];

        public BehaviorStatus Tick()
        {
            var status = Visit(0);
            if (status != BehaviorStatus.Running) HaltAction();
            MarkRunningPath();
            return status;
        }

        /// <summary>Interrupts the running action, for a cutscene or a new package. The next tick starts afresh.</summary>
        public void Halt()
        {
            HaltAction();
            MarkRunningPath();
        }

        void MarkRunningPath()
        {
            for (var node = 0; node < resumeAt.Length; node++) resumeAt[node] = None;
            for (var node = running; node > 0; node = parents[node]) resumeAt[parents[node]] = node;
        }

        BehaviorStatus Visit(int index) => nodes[index].Type switch
        {
            "selector" => Select(index),
            "sequence" => Sequence(index),
            "condition" => Holds(nodes[index]) ? BehaviorStatus.Success : BehaviorStatus.Failure,
            "action" => Act(index),
            _ => BehaviorStatus.Failure,
        };

        bool Holds(BehaviorNode node) => behaviors.Conditions.TryGetValue(node.Name, out var holds) && holds(agent, node.Args);

        BehaviorStatus Select(int index)
        {
            foreach (var child in children[index])
            {
                var status = Visit(child);
                if (status != BehaviorStatus.Failure) return status;
            }
            return BehaviorStatus.Failure;
        }

        BehaviorStatus Sequence(int index)
        {
            var resume = resumeAt[index];
            var catchingUp = resume != None;
            foreach (var child in children[index])
            {
                if (child == resume) catchingUp = false;
                if (catchingUp && nodes[child].Type != "condition") continue;
                var status = Visit(child);
                if (status != BehaviorStatus.Success) return status;
            }
            return BehaviorStatus.Success;
        }

        BehaviorStatus Act(int index)
        {
            var node = nodes[index];
            if (!behaviors.Actions.TryGetValue(node.Name, out var action)) return BehaviorStatus.Failure;
            if (running != index)
            {
                HaltAction();
                running = index;
                action.Start?.Invoke(agent, node.Args);
            }
            var status = action.Tick(agent, node.Args);
            if (status != BehaviorStatus.Running) running = None;
            return status;
        }

        void HaltAction()
        {
            var node = Running;
            if (node == null) return;
            running = None;
            behaviors.Actions[node.Name].Halt?.Invoke(agent, node.Args);
        }
    }
}
