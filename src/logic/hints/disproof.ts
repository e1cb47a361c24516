import type { ForcedStep } from '../argument.ts';
import { countWays, type EdgeBoard, firstWay, splitWays } from '../deduction/edge-board.ts';
import { drawAndQueue, propagate } from '../deduction/forced.ts';
import { REACH } from '../deduction/look-ahead.ts';
import {
  type Ban,
  banOn,
  type Contradiction,
  OBVIOUS,
  type Refutation,
  type TechniqueSet,
  waysLeft,
} from '../deduction/techniques.ts';

export type Assumption = Pick<Refutation, 'cell' | 'way' | 'taken'>;
type Line = [cell: number, way: number];

/** An assumption that fails, with only the forced lines that its failure needs. */
export interface Disproof extends Assumption {
  lines: Line[];
  /** The cell that is left with too few ways, or else what the whole board shows. */
  end: number | Contradiction;
  /** How hard it is to follow. A forced step costs 1. */
  cost: number;
}

const COSTS = { obviousBan: 0.3, contradiction: 1.5, leftOut: 0.5 };
/** Nothing is much easier, so the search ends. */
const EASY_ENOUGH = 1;
/** A disproof usually needs fewer lines than it draws at first. */
const SLACK = 3;
/** The most assumptions to try, times the board's cells. */
const EFFORT = 100_000;

/** The open ways of a cell that a ban forbids. */
export const waysBarred = (board: EdgeBoard, bans: Ban[], cell: number): number[] =>
  splitWays(board.open[cell] & ~waysLeft(board, bans, cell));

const costOfBans = (board: EdgeBoard, bans: Ban[], cell: number): number =>
  waysBarred(board, bans, cell).reduce((sum, way) => {
    const { weight } = bans[banOn(board, bans, cell, way)];
    return sum + (weight > OBVIOUS ? weight : COSTS.obviousBan);
  }, 0);

const spareWays = (board: EdgeBoard, bans: Ban[], cell: number): number =>
  board.isWaiting(cell) ? countWays(waysLeft(board, bans, cell)) - board.need[cell] : Infinity;

/** Draws the assumption. To leave out one of a cell's last ways is to take the others. */
function suppose(board: EdgeBoard, bans: Ban[], assumption: Assumption, draw: (line: Line) => void): void {
  const { cell, way, taken } = assumption;
  if (taken) return draw([cell, way]);
  board.cross(cell, way);
  while (spareWays(board, bans, cell) === 0) draw([cell, firstWay(waysLeft(board, bans, cell))]);
}

/** Plays a disproof, and leaves the board at its failure. Undefined if a line is not forced, or nothing fails. */
export function playDisproof(
  board: EdgeBoard,
  bans: Ban[],
  disproof: Omit<Disproof, 'cost'>,
): { supposed: ForcedStep[]; forced: ForcedStep[]; cost: number } | undefined {
  const { lines, end, taken } = disproof;
  const [supposed, forced]: ForcedStep[][] = [[], []];
  let cost = taken ? 0 : COSTS.leftOut;
  const draw = ([cell, way]: Line, steps: ForcedStep[]): void => {
    const barred = waysBarred(board, bans, cell).map((each) => board.edgeAt(cell, each));
    steps.push({ cell, edge: board.edgeAt(cell, way), barred });
    cost += costOfBans(board, bans, cell);
    board.draw(cell, way);
  };
  suppose(board, bans, disproof, (line) => draw(line, supposed));
  for (const [cell, way] of lines) {
    if (spareWays(board, bans, cell) !== 0 || !(waysLeft(board, bans, cell) & way)) return undefined;
    draw([cell, way], forced);
  }
  if (typeof end === 'number' ? spareWays(board, bans, end) >= 0 : !end.find(board)) return undefined;
  cost += typeof end === 'number' ? costOfBans(board, bans, end) : COSTS.contradiction;
  return { supposed, forced, cost: cost + new Set(lines.map(([cell]) => cell)).size };
}

/**
 * The look-ahead that is easiest to follow. Grading takes the first short one that it finds, `found`, and counts
 * every step that it drew on the way. The board is left as it was.
 */
export function easiestDisproof(board: EdgeBoard, techniques: TechniqueSet, found: Assumption): Disproof {
  const { bans, contradictions } = techniques;
  const position = board.state.slice();
  const obvious = bans.filter(({ weight }) => weight <= OBVIOUS);

  function costOf(disproof: Omit<Disproof, 'cost'>): number {
    const cost = playDisproof(board, bans, disproof)?.cost ?? Infinity;
    board.state.set(position);
    return cost;
  }

  /** Drops each line that the failure does not need, the last first. */
  function shortened(disproof: Omit<Disproof, 'cost'>): Disproof {
    let best = { ...disproof, cost: costOf(disproof) };
    for (let index = disproof.lines.length - 1; index >= 0; index--) {
      const shorter = { ...best, lines: best.lines.toSpliced(index, 1) };
      const cost = costOf(shorter);
      if (cost < Infinity) best = { ...shorter, cost };
    }
    return best;
  }

  function attempt({ cell, way, taken }: Assumption, using: Ban[], reach: number): Disproof | undefined {
    const assumption = { cell, way, taken };
    const queue = [cell, board.next(cell, way)];
    const lines: Line[] = [];
    suppose(board, bans, assumption, (line) => drawAndQueue(board, ...line, queue));
    const stuck = propagate(board, using, queue, [], reach, (...line) => lines.push(line));
    const end = stuck ?? contradictions.find((each) => each.find(board));
    board.state.set(position);
    if (end === undefined) return undefined;
    const disproof = shortened({ ...assumption, lines, end });
    return disproof.cost < Infinity ? disproof : undefined;
  }

  // One that only rules a way out is the last resort: any that draws a line takes its place.
  const drawsLine = !found.taken || spareWays(board, bans, found.cell) === 1;
  let best = attempt(found, bans, board.size);
  let bestCost = best && drawsLine ? best.cost : Infinity;
  let effort = EFFORT;
  for (let cell = 0; cell < board.size && effort > 0 && bestCost > EASY_ENOUGH; cell++) {
    if (spareWays(board, bans, cell) !== 1) continue;
    const ways = splitWays(waysLeft(board, bans, cell));
    for (const way of ways)
      for (const taken of ways.length > 2 ? [true, false] : [true]) {
        const reach = Math.min(REACH, bestCost + SLACK);
        const assumption = { cell, way, taken };
        const disproof = attempt(assumption, obvious, reach) ?? attempt(assumption, bans, reach);
        if (disproof && disproof.cost < bestCost) [best, bestCost] = [disproof, disproof.cost];
        effort -= board.size;
      }
  }
  return best!;
}
