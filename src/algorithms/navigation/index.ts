export { type Grid, gridFromRows, isFree, lineIsClear, type Point, withBlocked } from './grid.ts';
export { cellsAlong, findInventoryPath, findPath, type PathOptions, type PathResult } from './jump-point-search.ts';
export { findRoute, type RouteOptions, type RouteResult } from './lian.ts';
export { type Door, doorsInTheWay, type Maze, type Pickup } from './maze.ts';
export { createMover, type Mover, type MoverOptions, type Occupied, type Tick } from './mover.ts';
