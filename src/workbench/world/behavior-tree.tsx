import { Tree } from '../figures/tree.tsx';
import { inWords } from '../ui/wording.ts';

interface Node {
  type: string;
  name: string;
  children: number[];
  targets: { label: string }[];
}

const KINDS: Record<string, { kind: string; label?: string; tone?: string }> = {
  selector: { kind: 'Selector', label: 'The first that works', tone: 'strong' },
  sequence: { kind: 'Sequence', label: 'All, in order' },
  condition: { kind: 'If', tone: 'warn' },
  action: { kind: 'Do', tone: 'good' },
};

export function BehaviorTree({ nodes }: { nodes: Node[] }) {
  const drawn = nodes.map(({ type, name, targets }, place) => ({
    id: `node ${place}`,
    kind: type,
    label: [inWords(name), ...targets.map(({ label }) => label)].join(': '),
    ...KINDS[type],
  }));
  const edges = nodes.flatMap(({ children }, place) =>
    children.map((child) => ({ from: `node ${place}`, to: `node ${child}` })),
  );
  return <Tree ordered label="Behaviour tree" nodes={drawn} edges={edges} />;
}
