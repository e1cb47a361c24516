// What a broken rule looks like on the board, and how it is put.
import type { Message } from '../../core/catalogue.ts';
import type { Failure } from '../argument.ts';
import { type EdgeBoard, splitWays } from '../deduction/edge-board.ts';

export interface Evidence extends Partial<Omit<Failure, 'barred'>> {
  /** A whole sentence, such as "Then stop 4 would join stop 6." */
  sentence: Message;
}

/** How one game explains its own techniques. */
export interface Explanations {
  /** Stands inside a sentence. */
  namePath(board: EdgeBoard, cell: number): Message;
  /** By the ban's name: what a line from `cell` along `way` would do. */
  bans: Record<string, (board: EdgeBoard, cell: number, way: number) => Evidence>;
  /** By the contradiction's name. `cells` are those that it found. */
  contradictions: Record<string, (board: EdgeBoard, cells: number[]) => Evidence>;
}

/** The cells from a tip to the first number along its fragment, or to its other tip. */
export function runToNumber(board: EdgeBoard, tip: number): number[] {
  const cells = board.fragment(tip);
  const first = cells.findIndex((cell) => board.numbers[cell]);
  return first < 0 ? cells : cells.slice(0, first + 1);
}

/** The two numbers that a line would join, and the lines that lead to them. */
export function clash(board: EdgeBoard, cell: number, way: number): Pick<Failure, 'ringed' | 'traced'> {
  const runs = [cell, board.next(cell, way)].map((tip) => runToNumber(board, tip));
  return {
    ringed: runs.map((run) => run.at(-1)!),
    traced: runs.flatMap((run) => board.topology.edgesAlong(run)),
  };
}

/** The edges that lead out of some cells, other than along a line or by a cell's `exits`. */
export const borderOf = (board: EdgeBoard, cells: number[], exits?: Int16Array): number[] =>
  cells.flatMap((cell) =>
    splitWays(board.sides[cell] & ~board.lines[cell] & ~(exits?.[cell] ?? 0))
      .filter((way) => !cells.includes(board.next(cell, way)))
      .map((way) => board.edgeAt(cell, way)),
  );

/** The cells that a path could reach from some tips without meeting a number, and the tips' own runs. */
function reachOf(board: EdgeBoard, tips: number[]): number[] {
  const reached = new Set(tips);
  for (const cell of reached) {
    if (!board.label[cell]) reached.add(board.mate[cell]);
    for (const way of splitWays(board.open[cell]))
      if (!board.label[board.next(cell, way)]) reached.add(board.next(cell, way));
  }
  return [...new Set([...reached].flatMap((cell) => runToNumber(board, cell)))];
}

/** Two numbers with no route between them, each given by its tips. The smaller side is the one to shade. */
export function parted(board: EdgeBoard, sides: number[][]): Pick<Failure, 'ringed' | 'area' | 'barrier'> {
  const [area] = sides.map((tips) => reachOf(board, tips)).sort((a, b) => a.length - b.length);
  return {
    area,
    barrier: borderOf(board, area),
    ringed: sides.map(([tip]) => runToNumber(board, tip).at(-1)!),
  };
}
