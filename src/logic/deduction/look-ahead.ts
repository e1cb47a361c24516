import { countWays, type EdgeBoard, firstWay } from './edge-board.ts';
import { drawAndQueue, propagate } from './forced.ts';
import { type Deduction, type Refutation, type TechniqueSet, waysLeft } from './techniques.ts';

/** As many forced steps as a person can follow. */
export const REACH = 8;
const WEIGHT = 5;
const WEIGHT_PER_STEP = 2;
/** A refutation with at most this many forced steps ends the search for a shorter one. */
const SHORT_ENOUGH = 1;
/** The most assumptions in one scan, times the board's cells. Only boards past the generated sizes run out. */
const EFFORT = 500_000;

/**
 * Finds an assumption that fails within a few steps, and plays its opposite. Cells with one spare way come
 * first, since a refutation there is sure to draw a line.
 */
export function lookAhead(board: EdgeBoard, techniques: TechniqueSet, reach = REACH): Deduction | undefined {
  let refutation: Refutation | undefined;
  for (let spare = 1; !refutation && spare < board.topology.tiling.headings.length; spare++)
    refutation = shortest(board, techniques, spare, reach);
  if (!refutation) return undefined;
  const { cell, way, taken, forced, broken, contradiction } = refutation;
  if (taken) board.cross(cell, way);
  else board.draw(cell, way);
  return {
    name: forced.length > 0 ? 'look-ahead' : (contradiction?.name ?? 'dead-end'),
    weight: (contradiction?.weight ?? WEIGHT) + WEIGHT_PER_STEP * forced.length,
    refutation,
    focus: cell,
    cells: [...(taken ? [board.next(cell, way)] : []), ...forced, ...broken],
  };
}

function shortest(
  board: EdgeBoard,
  techniques: TechniqueSet,
  spare: number,
  reach: number,
): Refutation | undefined {
  const { bans, contradictions } = techniques;
  const position = board.state.slice();
  let best: Refutation | undefined;
  let effort = EFFORT;

  const assume = (cell: number, way: number, taken: boolean): void => {
    const forced: number[] = [];
    const queue = [cell, board.next(cell, way)];
    if (taken) drawAndQueue(board, cell, way, queue);
    else board.cross(cell, way);
    const deadEnd = propagate(board, bans, queue, forced, best ? best.forced.length - 1 : reach);
    let broken = deadEnd === undefined ? undefined : [deadEnd];
    const contradiction = broken ? undefined : contradictions.find((each) => (broken = each.find(board)));
    if (broken) best = { cell, way, taken, forced, broken, contradiction };
    board.state.set(position);
    effort -= board.size;
  };

  for (let cell = 0; cell < board.size && effort > 0; cell++) {
    if (!board.isWaiting(cell)) continue;
    const left = waysLeft(board, bans, cell);
    if (countWays(left) !== board.need[cell] + spare) continue;
    for (let ways = left; ways; ways &= ways - 1) {
      assume(cell, firstWay(ways), true);
      // With two ways and one line to draw, not to take one is to take the other.
      if (countWays(left) > 2 && best?.forced.length !== 0) assume(cell, firstWay(ways), false);
      if (best && best.forced.length <= SHORT_ENOUGH) return best;
    }
  }
  return best;
}
