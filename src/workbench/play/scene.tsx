import { BookText, Gem, KeyRound, Mail, MapIcon, Package, Stamp, Sword } from 'lucide-react';
import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Point } from '../../algorithms/navigation/index.ts';
import { type ContentPackage, currentNode, type GameMap } from '../../client/index.ts';
import { inWords } from '../ui/wording.ts';
import { Badge } from './badge.tsx';
import { usePlaying } from './context.ts';
import { Figure } from './figure.tsx';
import type { Thing } from './ground.ts';
import { STEP_MS, type Target, TOWN_PACE } from './stroll.ts';
import { Tiles } from './tiles.tsx';
import { isNear, type Resident } from './town.ts';

/** Whole multiples of a tile, so that its pixels stay square. */
const cellFor = (stageWidth: number): number => (stageWidth >= 1100 ? 48 : 32);
/** How far down the stage the player stands while someone speaks below. */
const WHILE_TALKING = 0.3;
const NAMED_WITHIN = 4;
/** In cells. */
const NAME_WIDTH = 3;

/** The tileset has one picture for all items. These are by the default profile's kinds. */
const ITEMS = new Map(
  Object.entries({
    letter: Mail,
    ledger: BookText,
    key: KeyRound,
    seal: Stamp,
    map: MapIcon,
    relic: Gem,
    weapon: Sword,
  }),
);

export const nameOf = (content: ContentPackage, id: string): string =>
  (content.npc(id) ?? content.vassal(id) ?? content.item(id) ?? content.lock(id) ?? content.location(id))?.name ?? '';

/** The action that their tree is running, such as "Confront: Mara". */
function doingOf(content: ContentPackage, { runner }: Resident): string {
  const { name = 'Idle', args = [] } = runner.running ?? {};
  return [inWords(name), nameOf(content, args[0] ?? '')].filter(Boolean).join(': ');
}

const IN_FRONT = 1000;

/** What stands lower on the map is drawn over what stands higher. */
const at = ({ x, y }: Point, row = y + 1) => ({
  '--row': row,
  translate: `calc(${x} * var(--cell)) calc(${y} * var(--cell))`,
});

interface PieceProps {
  target: Target;
  label?: string;
  note?: string;
  className?: string;
  children: ReactNode;
}

/** Whether a person's name would lie over that of someone who comes before them. Those in `first` come before all others. */
function isCrowded(target: Target, all: readonly Target[], first: readonly (string | null | undefined)[]): boolean {
  if (target.type !== 'npc') return false;
  const [shown] = all
    .filter(({ type, x, y }) => type === 'npc' && Math.abs(x - target.x) <= NAME_WIDTH && Math.abs(y - target.y) <= 2)
    .sort((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)));
  return shown !== undefined && shown.id !== target.id;
}

/** The keyboard has the same things under Locations, and at hand. */
function Piece({ target, label, note, className = '', children }: PieceProps) {
  const { game, stroll } = usePlaying();
  const name = nameOf(game.content, target.id);
  const wanted = !game.partnerId && game.lead?.targetId === target.id;
  const near = isNear(stroll.place, { ...stroll.place, x: target.x, y: target.y }, NAMED_WITHIN);
  const speaking = currentNode(game.content, game.player)?.speakerId === target.id;
  const speech = stroll.bubble?.speakerId === target.id ? stroll.bubble.text : undefined;
  const crowded = isCrowded(target, stroll.targets, [game.lead?.targetId, stroll.atHand?.id]);
  const classes = `on-${target.type} ${className} ${wanted ? 'wanted' : ''} ${near ? 'near' : ''} ${crowded ? 'crowded' : ''}`;
  return (
    <>
      <button
        type="button"
        tabIndex={-1}
        className={`piece ${classes}`}
        style={at(target)}
        onClick={(event) => {
          event.stopPropagation();
          event.currentTarget.closest<HTMLElement>('.stage')?.focus();
          stroll.approach(target);
        }}
      >
        {children}
      </button>
      <span className={`caption ${classes}`} style={at(target, IN_FRONT + (speech ? 1 : 0))}>
        <span className="above">
          {speech ? (
            <span className="bubble">{speech}</span>
          ) : (
            <Badge kind={speaking ? 'news' : className === 'company' ? undefined : game.badges.get(target.id)} />
          )}
        </span>
        <span className="nameplate" dir="auto">
          {label ?? name}
          {note && <small>{note}</small>}
        </span>
      </span>
    </>
  );
}

function ThingPiece({ thing, map }: { thing: Thing; map: GameMap }) {
  const { content } = usePlaying().game;
  const [vassal, item] = [content.vassal(thing.id), content.item(thing.id)];
  const Icon = ITEMS.get(item?.kind ?? '') ?? Package;
  return (
    <Piece
      target={thing}
      label={thing.type === 'exit' ? `→ ${nameOf(content, thing.id)}` : undefined}
      note={vassal && `${inWords(vassal.class)} for hire`}
      className={`${thing.x < 3 ? 'west' : ''} ${thing.x > map.grid.width - 4 ? 'east' : ''} ${thing.y > map.grid.height - 3 ? 'south' : ''}`}
    >
      {vassal && <Figure id={thing.id} archetype="vassal" />}
      {item && <Icon className="loot" />}
      {!vassal && !item && <Tiles content={content} map={map} gid={thing.gid} />}
    </Piece>
  );
}

function Minimap({ map }: { map: GameMap }) {
  const { game, stroll } = usePlaying();
  const { width, height } = map.grid;
  const dot = ({ x, y }: Point): CSSProperties => ({
    left: `${(100 * (x + 0.5)) / width}%`,
    top: `${(100 * (y + 0.5)) / height}%`,
  });
  const shown = stroll.targets.filter(({ id, type }) => type === 'npc' || type === 'exit' || game.badges.has(id));
  return (
    // biome-ignore lint/a11y: the arrow keys walk too.
    <div className="minimap" onClick={(event) => stroll.walkTo(cellUnder(event, map))}>
      <Tiles content={game.content} map={map} />
      {shown.map((target) => (
        <i
          key={target.id}
          className={
            target.id === game.lead?.targetId ? 'badged sought' : game.badges.has(target.id) ? 'badged' : target.type
          }
          style={dot(target)}
        />
      ))}
      <i className="you" style={dot(stroll.place)} />
    </div>
  );
}

function cellUnder({ currentTarget, clientX, clientY }: MouseEvent, { grid }: GameMap): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * grid.width),
    y: Math.floor(((clientY - top) / height) * grid.height),
  };
}

/** How far to shift a map so that a cell is at `share` of the stage, with no more than `slack` pixels of nothing past it. */
function shift(cell: number, cells: number, size: number, stage: number, share = 0.5, slack = 0): number {
  const spare = stage - cells * size;
  return Math.round(spare > 0 ? spare / 2 : Math.max(spare - slack, Math.min(0, stage * share - (cell + 0.5) * size)));
}

/** The map, and everyone on it. The camera follows the player. */
export function Scene() {
  const { game, stroll } = usePlaying();
  stroll.ticks.useValue();
  const frame = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<{ width: number; height: number }>();
  useEffect(() => {
    const observer = new ResizeObserver(([seen]) => seen && setStage(seen.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const { map, ground, place, town, destination, company } = stroll;
  const { content } = game;
  if (!map || !ground || !stage) return <div ref={frame} className="scene" />;
  const size = cellFor(stage.width);
  const { width, height } = map.grid;
  const [share, slack] = game.partnerId ? [WHILE_TALKING, stage.height * 0.4] : [];
  const style = {
    '--cell': `${size}px`,
    '--step': `${STEP_MS}ms`,
    '--town-step': `${STEP_MS * TOWN_PACE}ms`,
    width: width * size,
    height: height * size,
    translate: `${shift(place.x, width, size, stage.width)}px ${shift(place.y, height, size, stage.height, share, slack)}px`,
  };
  return (
    <div ref={frame} aria-hidden="true" className={`scene ${town.switches.has('IsNight') ? 'night' : ''}`}>
      {/* biome-ignore lint/a11y: the arrow keys walk too. */}
      <div
        key={stroll.jumps}
        className={`land ${stroll.moving ? '' : 'still'}`}
        style={style}
        onClick={(event) => stroll.walkTo(cellUnder(event, map))}
      >
        <Tiles content={content} map={map} />
        {destination && <i className="destination" style={at(destination)} />}
        {ground.things.map((thing) => (
          <ThingPiece key={thing.id} thing={thing} map={map} />
        ))}
        {town.at(place.locationId).map((resident) => (
          <Piece
            key={resident.npc.id}
            target={{ ...resident.walker.place, id: resident.npc.id, type: 'npc' }}
            note={doingOf(content, resident)}
            className={company.includes(resident.npc.id) ? 'company' : resident.moving ? 'walking' : ''}
          >
            <Figure id={resident.npc.id} archetype={resident.npc.archetype} />
          </Piece>
        ))}
        <div className={`piece you ${stroll.moving ? 'walking' : ''}`} style={at(place)}>
          <Figure id="you" archetype="player" />
        </div>
      </div>
      <Minimap map={map} />
    </div>
  );
}
