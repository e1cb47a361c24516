import { countWays, EdgeBoard, firstWay, opposite } from '../../../logic/deduction/edge-board.ts';
import { type Ban, LOOP, type TechniqueSet } from '../../../logic/deduction/techniques.ts';
import { numbering } from '../../../logic/shape.ts';
import { SQUARES } from '../../../logic/tiling.ts';
import { NONE, Topology } from '../../../logic/topology.ts';
import { CUT_OFF } from './cut-off.ts';
import type { Puzzle } from './types.ts';

export const boardOf = (puzzle: Puzzle): EdgeBoard =>
  new EdgeBoard({
    topology: new Topology(puzzle),
    fill: puzzle.fill,
    ends: puzzle.pairs.flat(),
    numbers: numbering(puzzle, puzzle.pairs, puzzle.labels),
  });

const NUMBERS: Ban = {
  name: 'other-number',
  weight: 1,
  forbids: ({ path }, cell, next) => path[cell] < 0 && path[next] < 0 && path[cell] !== path[next],
};

// The rest hold on generated boards alone. There, a path that ran beside itself could take the short cut,
// which would join the pairs in a second way.

/** The neighbour in which the other half of this cell's pair waits, or -1. */
export function otherHalf(board: EdgeBoard, cell: number): number {
  const { path } = board;
  for (let ways = path[cell] < 0 ? board.open[cell] : 0; ways; ways &= ways - 1) {
    const next = board.next(cell, firstWay(ways));
    if (path[next] === path[cell]) return next;
  }
  return -1;
}

const MEET: Ban = {
  name: 'meet',
  weight: 1,
  forbids: (board, cell, next) =>
    board.path[cell] !== board.path[next] && (otherHalf(board, cell) >= 0 || otherHalf(board, next) >= 0),
  cells: (board, cell, next) =>
    otherHalf(board, cell) < 0 ? [next, otherHalf(board, next)] : [otherHalf(board, cell)],
};

/** A cell of the path in `tip` that the fragment in `loose` would run beside if they joined, or -1. */
function touchedCell(board: EdgeBoard, loose: number, tip: number): number {
  const { path, lines, open, sides, mate } = board;
  for (let cell = loose, way = lines[loose]; ; way = lines[cell] & ~opposite(way)) {
    for (let ways = sides[cell] & ~lines[cell]; ways; ways &= ways - 1) {
      const beside = board.next(cell, firstWay(ways));
      if (path[beside] !== path[tip] || (cell === loose && beside === tip)) continue;
      const completesPair = !way && open[cell] & firstWay(ways) && beside !== tip && beside !== mate[tip];
      if (!completesPair) return beside;
    }
    if (!way) return -1;
    cell = board.next(cell, way);
  }
}

export const touchedBetween = (board: EdgeBoard, a: number, b: number): number =>
  board.path[a] > board.path[b] ? touchedCell(board, a, b) : touchedCell(board, b, a);

const BESIDE: Ban = {
  name: 'beside-itself',
  weight: 2,
  forbids: (board, cell, next) =>
    board.path[cell] !== board.path[next] && touchedBetween(board, cell, next) >= 0,
  cells: (board, cell, next) => [next, touchedBetween(board, cell, next)],
};

/** The cell that touches both arms of a corner, or `NONE` if a wall, a hole or a bridge is in the way. */
function insideCorner(board: EdgeBoard, cell: number, arms: number): number {
  const one = firstWay(arms);
  const other = arms ^ one;
  const tip = board.next(cell, one);
  const otherTip = board.next(cell, other);
  if (!(board.sides[tip] & other && board.sides[otherTip] & one)) return NONE;
  // At a bridge, the arms touch different parts of it.
  const inside = board.next(tip, other);
  return inside === board.next(otherTip, one) ? inside : NONE;
}

/**
 * The cell inside a corner cannot join either arm, so it is a like corner or a number. Returns the cell at
 * which that chain breaks if the line in `cell` turns to `way`, or -1.
 */
function chainBreak(board: EdgeBoard, cell: number, way: number): number {
  const { lines, open, numbers } = board;
  const arms = lines[cell] | way;
  if (countWays(arms) < 2 || arms === opposite(arms) || board.topology.tiling !== SQUARES) return -1;
  // Through warps, a chain can come round to where it began.
  let inside = insideCorner(board, cell, arms);
  for (; inside !== NONE && inside !== cell && !numbers[inside]; inside = insideCorner(board, inside, arms)) {
    if (lines[inside] & ~arms || arms & ~(open[inside] | lines[inside])) return inside;
  }
  return -1;
}

/** From the corner in `cell` to the break, or `cell` alone if the chain holds. */
export function chain(board: EdgeBoard, cell: number, way: number): number[] {
  const last = chainBreak(board, cell, way);
  const cells = [cell];
  while (last >= 0 && cell !== last)
    cells.push((cell = insideCorner(board, cell, board.lines[cells[0]] | way)));
  return cells;
}

const CORNERS: Ban = {
  name: 'corner-chain',
  weight: 3,
  forbids: (board, cell, next, way) =>
    chainBreak(board, cell, way) >= 0 || chainBreak(board, next, opposite(way)) >= 0,
  cells: (board, cell, next, way) => [...chain(board, cell, way), ...chain(board, next, opposite(way))],
};

const ANY_BOARD: TechniqueSet = { bans: [LOOP, NUMBERS], contradictions: [CUT_OFF] };
const GENERATED: TechniqueSet = { ...ANY_BOARD, bans: [LOOP, NUMBERS, MEET, BESIDE, CORNERS] };

export const techniquesOf = (generated: boolean): TechniqueSet => (generated ? GENERATED : ANY_BOARD);
