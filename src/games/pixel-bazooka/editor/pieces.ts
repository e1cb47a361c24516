import { clamp, type Point } from '../../../core/maths.ts';
import { BOSS_SIZES, type FrontierLevel, MACHINE_SIZES } from '../frontier/level/types.ts';
import { boxAt, groundAt, overlap } from '../level/geometry.ts';
import type { PieceList as ClassicList } from '../level/grammar.ts';
import {
  BARREL_SIZE,
  type Box,
  BUILD_FROM,
  CELL,
  ENEMY_SIZE,
  LIMITS,
  POWER_UP_SIZE,
  type Spot,
  WORLD,
} from '../level/types.ts';

export type PieceList = ClassicList | 'machines' | 'bosses';

/** What the pieces of every list have in common. */
export type LevelPiece = Spot & Partial<Box> & { form?: string; kind?: string };

export interface Selection {
  list: PieceList;
  index: number;
}

type Size = Pick<Box, 'width' | 'height'>;

/** By list, or else by kind. */
const SIZES: Partial<Record<string, Size>> = {
  ...MACHINE_SIZES,
  ...BOSS_SIZES,
  barrels: BARREL_SIZE,
  enemies: ENEMY_SIZE,
  powerUps: POWER_UP_SIZE,
};
export const SOLID: PieceList[] = ['enemies', 'barrels', 'machines', 'blocks'];
/** What stands is placed more finely than the grid, so that it fits between blocks. */
export const FINE = 2;

const sizeOf = (list: PieceList, { kind = '' }: LevelPiece): Size | undefined => SIZES[list] ?? SIZES[kind];

/** Whether it stays where it is put, in the air. */
export const floats = ({ form, kind }: LevelPiece): boolean =>
  form === 'fixed' || kind === 'balloon' || kind === 'airship';

export const piecesOf = (level: FrontierLevel, list: PieceList): LevelPiece[] => level[list];

export const snap = (value: number, step = CELL): number => Math.round(value / step) * step;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const touches = (box: Box, point: Point, reach: number): boolean =>
  overlap(grown(box, reach), { ...point, width: 0, height: 0 });

export function boxOf(list: PieceList, piece: LevelPiece): Box {
  const size = sizeOf(list, piece);
  return size ? boxAt(piece, size) : { width: CELL, height: CELL, ...piece };
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The highest ground under a box. */
export const groundUnder = ({ ground }: FrontierLevel, { x, width }: Box): number =>
  Math.min(...[0, 0.5, 1].map((share) => groundAt(ground, x + width * share)));

/** The foremost piece at a point. Back walls and hazards are large, so only their own tool takes them. */
export function pieceAt(level: FrontierLevel, tool: PieceList, point: Point): Selection | undefined {
  const lists: PieceList[] = tool === 'walls' ? [tool] : ['powerUps', ...SOLID, 'bosses', tool];
  // A direct hit comes before a near miss. Figures are drawn wider than their boxes, so a miss may be too.
  for (const reach of [0.01, FINE]) {
    for (const list of lists) {
      const index = piecesOf(level, list).findLastIndex((piece) =>
        touches(boxOf(list, piece), point, piece.width ? reach : reach * 3),
      );
      if (index >= 0) return { list, index };
    }
  }
  return undefined;
}

/** Stands a piece on the first thing below its middle. */
export function settle(level: FrontierLevel, list: PieceList, piece: LevelPiece): void {
  const box = boxOf(list, piece);
  const below = { x: piece.x - FINE, y: centreOf(box).y, width: 2 * FINE, height: WORLD };
  const barrels = level.barrels.filter((other) => other !== piece).map((other) => boxOf('barrels', other));
  // The juggernaut drives on the ground alone.
  const floors = (list === 'bosses' ? [] : [...level.blocks, ...barrels]).filter(
    (floor) => floor.y >= below.y && overlap(floor, below),
  );
  piece.y = Math.floor(Math.min(groundUnder(level, box), ...floors.map(({ y }) => y)));
}

/** Puts a piece's middle as near to a point as the grid and the world allow. */
export function move(level: FrontierLevel, list: PieceList, piece: LevelPiece, to: Point): void {
  const { width, height } = boxOf(list, piece);
  const hasFoot = sizeOf(list, piece);
  const step = hasFoot ? FINE : CELL;
  const x = clamp(snap(to.x - width / 2, step), BUILD_FROM, WORLD - width);
  const y = clamp(snap(to.y - height / 2, step), 0, WORLD - height);
  Object.assign(piece, hasFoot ? { x: x + width / 2, y: y + height } : { x, y });
  if (hasFoot && list !== 'powerUps' && !floats(piece)) settle(level, list, piece);
  // A hazard under the ground would be out of sight.
  if (list === 'hazards') piece.y = Math.min(y, Math.floor(groundAt(level.ground, x + width / 2)) - CELL);
}

function span(from: number, to: number, least: number, longest: number): [start: number, length: number] {
  const cellOf = (at: number): number => clamp(Math.floor(at / CELL) * CELL, least, WORLD - CELL);
  const first = cellOf(from);
  const last = clamp(cellOf(to), first - longest + CELL, first + longest - CELL);
  return [Math.min(first, last), Math.abs(last - first) + CELL];
}

/** Makes a block, a back wall or a hazard cover the cells from one point to another. */
export function stretch(list: PieceList, piece: LevelPiece, from: Point, to: Point): void {
  const longest = list === 'blocks' ? LIMITS.blockSide : WORLD;
  [piece.x, piece.width] = span(from.x, to.x, BUILD_FROM, longest);
  if (piece.height) [piece.y, piece.height] = span(from.y, to.y, 0, longest);
}
