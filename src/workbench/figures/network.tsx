import cytoscape from 'cytoscape';
import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import { Maximize, Minus, Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTheme } from '../shell/theme.ts';

interface Props {
  label: string;
  /** A colour is the name of a theme variable. */
  nodes: { id: string; label: string; size: number; color: string }[];
  edges: { id: string; source: string; target: string; color: string; width: number }[];
  onChoose(id: string, kind: 'node' | 'edge'): void;
}

const PADDING = 28;
/** The radius that a node keeps to itself. Its name wraps within it, clear of its neighbours'. */
const ROOM = 42;
const MOST_FITTED_ZOOM = 1.15;

/** d3's forces use no randomness of their own, so a world always gets the same picture. */
function placesOf({ nodes, edges }: Pick<Props, 'nodes' | 'edges'>, aspect: number) {
  const bodies = nodes.map(({ id }): SimulationNodeDatum & { id: string } => ({ id }));
  const links = edges.map(({ source, target }) => ({ source, target }));
  forceSimulation(bodies)
    .force(
      'link',
      forceLink<(typeof bodies)[number], (typeof links)[number]>(links)
        .id(({ id }) => id)
        .distance(80),
    )
    .force('charge', forceManyBody().strength(-340))
    .force('room', forceCollide(ROOM))
    .force('x', forceX().strength(0.09 / aspect))
    .force('y', forceY().strength(0.09 * aspect))
    .stop()
    .tick(200);
  return new Map(bodies.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}

function styleOf(theme: CSSStyleDeclaration): cytoscape.StylesheetJson {
  const value = (name: string) => theme.getPropertyValue(name).trim();
  const own = (element: cytoscape.NodeSingular | cytoscape.EdgeSingular) => value(element.data('color'));
  return [
    {
      selector: 'node',
      style: {
        label: 'data(label)',
        width: 'data(size)',
        height: 'data(size)',
        'background-color': own,
        'border-width': 2,
        'border-color': value('--surface'),
        color: value('--ink'),
        'font-family': 'Inter Variable, sans-serif',
        'font-size': 13,
        'min-zoomed-font-size': 7,
        'text-valign': 'bottom',
        'text-margin-y': 4,
        'text-wrap': 'wrap',
        'text-max-width': `${2 * ROOM - 6}px`,
        'text-outline-color': value('--surface'),
        'text-outline-width': 2.5,
      },
    },
    { selector: 'edge', style: { width: 'data(width)', 'line-color': own, 'curve-style': 'straight', opacity: 0.85 } },
    { selector: '.faint', style: { opacity: 0.12 } },
  ];
}

function fit(graph: cytoscape.Core): void {
  graph.fit(undefined, PADDING);
  if (graph.zoom() > MOST_FITTED_ZOOM) graph.zoom(MOST_FITTED_ZOOM).center();
}

/** A graph to pan and zoom. Nodes keep their places while only edges and colours change. */
export function Network({ label, nodes, edges, onChoose }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const drawn = useRef<cytoscape.Core>(undefined);
  const theme = useTheme();
  const choose = useEffectEvent(onChoose);

  useEffect(() => {
    // The wheel is left to the page, which would otherwise stop scrolling under the pointer.
    const graph = cytoscape({ container: holder.current, autounselectify: true, userZoomingEnabled: false });
    graph.on('tap', 'node, edge', ({ target }) => choose(target.id(), target.isNode() ? 'node' : 'edge'));
    graph.on('mouseover', 'node', ({ target }) => graph.elements().not(target.closedNeighborhood()).addClass('faint'));
    graph.on('mouseout', 'node', () => graph.elements().removeClass('faint'));
    graph.on('resize', () => fit(graph));
    drawn.current = graph;
    return () => graph.destroy();
  }, []);

  useEffect(() => {
    if (theme) drawn.current?.style(styleOf(getComputedStyle(document.documentElement)));
  }, [theme]);

  useEffect(() => {
    const graph = drawn.current;
    if (!graph) return;
    const isNew = nodes.length !== graph.nodes().length || nodes.some(({ id }) => !graph.hasElementWithId(id));
    const places = isNew
      ? placesOf({ nodes, edges }, Math.min(2, graph.width() / graph.height()))
      : new Map(graph.nodes().map((node) => [node.id(), { ...node.position() }] as const));
    graph.batch(() => {
      graph.elements().remove();
      graph.add([
        ...nodes.map((data) => ({ data, position: places.get(data.id) })),
        ...edges.map((data) => ({ data })),
      ]);
    });
    if (isNew) fit(graph);
  }, [nodes, edges]);

  function zoomBy(factor: number): void {
    const graph = drawn.current;
    graph?.zoom({ level: graph.zoom() * factor, renderedPosition: { x: graph.width() / 2, y: graph.height() / 2 } });
  }
  return (
    <div className="network">
      <div ref={holder} role="img" aria-label={label} />
      <p className="zoom">
        <button type="button" className="icon" aria-label="Zoom in" onClick={() => zoomBy(1.5)}>
          <Plus />
        </button>
        <button type="button" className="icon" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.5)}>
          <Minus />
        </button>
        <button
          type="button"
          className="icon"
          aria-label="Fit to the frame"
          onClick={() => drawn.current && fit(drawn.current)}
        >
          <Maximize />
        </button>
      </p>
    </div>
  );
}
