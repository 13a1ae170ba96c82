import { useLocation } from 'wouter';
import { Network } from '../figures/network.tsx';
import { useBible } from './bible.ts';

/** The places and the roads between them. A place is as large as its cast. */
export function Roads() {
  const { world, base } = useBible();
  const [, navigate] = useLocation();
  const residents = (id: string) => world.npcs.filter(({ location }) => location.id === id).length;
  const nodes = world.locations.map(({ identity: id, name }) => ({
    id,
    label: name,
    size: 14 + 40 * Math.sqrt(residents(id) / Math.max(1, world.npcs.length)),
    color: '--accent',
  }));
  const edges = world.locations.flatMap(({ identity: source, connections }) =>
    connections
      .filter(({ id }) => source < id)
      .map(({ id: target }) => ({ id: source + target, source, target, color: '--neutral', width: 2 })),
  );
  return (
    <div className="card flush roads">
      <Network
        label="The locations, and the roads between them"
        nodes={nodes}
        edges={edges}
        onChoose={(id) => navigate(`${base}/places/${id}`)}
      />
    </div>
  );
}
