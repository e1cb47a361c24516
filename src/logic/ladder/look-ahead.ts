import { nameCell } from '../grid.ts';
import { DOWN, type EdgeBoard, LEFT, RIGHT, UP, countWays, firstWay } from './board.ts';
import { drawAndQueue, follow } from './forced.ts';
import { type Deduction, type Flaw, type Ladder, waysLeft } from './rungs.ts';

/** A supposition that fails: that a path does, or does not, leave `cell` by `way`. */
interface Refuted {
  cell: number;
  way: number;
  taken: boolean;
  /** The cells that it forces, in order. */
  forced: number[];
  /** The cells that show it to fail. */
  broken: number[];
  flaw: Flaw | undefined;
}

const WAY_NAMES: Record<number, string> = { [RIGHT]: 'right', [DOWN]: 'down', [LEFT]: 'left', [UP]: 'up' };
const WEIGHT = 5;
const WEIGHT_PER_STEP = 2;
/** Nobody would look further for a shorter argument than one of this many steps. */
const SHORT_ENOUGH = 1;
/** Suppositions in one scan, times the board's cells. Only boards past the generated sizes run out. */
const EFFORT = 500_000;

/**
 * Finds a short supposition that fails, and plays its opposite. It tries first the cells with one way to
 * spare, where that is sure to draw a line.
 */
export function lookAhead(board: EdgeBoard, ladder: Ladder): Deduction | undefined {
  const refuted = shortest(board, ladder, 1) ?? shortest(board, ladder, 2) ?? shortest(board, ladder, 3);
  if (!refuted) return undefined;
  const { cell, way, taken, forced, broken, flaw } = refuted;
  if (taken) board.cross(cell, way);
  else board.draw(cell, way);
  return {
    name: forced.length > 0 ? 'look-ahead' : (flaw?.name ?? 'dead-end'),
    weight: (flaw?.weight ?? WEIGHT) + WEIGHT_PER_STEP * forced.length,
    sentence: explain(board, refuted),
    focus: cell,
    cells: [...(taken ? [board.next(cell, way)] : []), ...forced, ...broken],
  };
}

function explain(board: EdgeBoard, { way, taken, forced, broken, flaw }: Refuted): string {
  const supposing = `${taken ? 'Going' : 'Not going'} ${WAY_NAMES[way]} from this cell would`;
  const steps = forced.length === 1 ? 'one step' : `${forced.length} steps`;
  const outcome = flaw?.outcome ?? `leave a dead end at ${nameCell(board, broken[0])}`;
  return `${supposing} ${forced.length > 0 ? `force ${steps} and ` : ''}${outcome}.`;
}

function shortest(board: EdgeBoard, { bans, flaws, reach }: Ladder, spare: number): Refuted | undefined {
  const position = board.state.slice();
  let best: Refuted | undefined;
  let effort = EFFORT;

  const suppose = (cell: number, way: number, taken: boolean): void => {
    const forced: number[] = [];
    const queue = [cell, board.next(cell, way)];
    if (taken) drawAndQueue(board, cell, way, queue);
    else board.cross(cell, way);
    const deadEnd = follow(board, bans, queue, forced, best ? best.forced.length - 1 : reach);
    let broken = deadEnd === undefined ? undefined : [deadEnd];
    const flaw = broken ? undefined : flaws.find((each) => (broken = each.find(board)));
    if (broken) best = { cell, way, taken, forced, broken, flaw };
    board.state.set(position);
    effort -= board.size;
  };

  for (let cell = 0; cell < board.size && effort > 0; cell++) {
    if (!board.isWaiting(cell)) continue;
    const left = waysLeft(board, bans, cell);
    if (countWays(left) !== board.need[cell] + spare) continue;
    for (let ways = left; ways; ways &= ways - 1) {
      suppose(cell, firstWay(ways), true);
      // With two ways and one line to draw, not to take one is to take the other.
      if (countWays(left) > 2 && best?.forced.length !== 0) suppose(cell, firstWay(ways), false);
      if (best && best.forced.length <= SHORT_ENOUGH) return best;
    }
  }
  return best;
}
