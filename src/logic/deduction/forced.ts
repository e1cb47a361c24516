import { countWays, type EdgeBoard, firstWay } from './edge-board.ts';
import { type Ban, waysLeft } from './techniques.ts';

/** A forced run also plays one cell of another path for each this many cells of the board. */
const CELLS_PER_SIDE_EFFECT = 28;

/**
 * Plays what follows from a deduction about `focus`. Its own line may use any of `bans`. The rest of its
 * path, while that is forced, and a few cells beside it use only the `obvious` ones.
 */
export function playForcedRun(board: EdgeBoard, focus: number, bans: Ban[], obvious: Ban[]): void {
  const beside: number[] = [];
  const tips = [focus];
  for (let ways = board.need[focus] ? 0 : board.lines[focus]; ways; ways &= ways - 1) {
    tips.push(board.fragment(focus, firstWay(ways)).at(-1)!);
  }
  for (const tip of tips) {
    if (!board.isWaiting(tip)) continue;
    const left = waysLeft(board, tip === focus ? bans : obvious, tip);
    if (countWays(left) !== board.need[tip]) continue;
    tips.push(board.mate[tip], board.mate[board.next(tip, firstWay(left))]);
    drawAndQueue(board, tip, firstWay(left), beside);
  }
  propagate(board, obvious, beside, [], Math.floor(board.size / CELLS_PER_SIDE_EFFECT));
}

/** Plays up to `reach` forced cells, nearest first, and adds them to `forced`. Returns a dead end, if any. */
export function propagate(
  board: EdgeBoard,
  bans: Ban[],
  queue: number[],
  forced: number[],
  reach: number,
  onDraw?: (cell: number, way: number) => void,
): number | undefined {
  for (const cell of queue) {
    if (!board.isWaiting(cell)) continue;
    const left = waysLeft(board, bans, cell);
    const spare = countWays(left) - board.need[cell];
    if (spare < 0) return cell;
    if (spare > 0) continue;
    if (!forced.includes(cell)) {
      if (forced.length >= reach) continue;
      forced.push(cell);
    }
    onDraw?.(cell, firstWay(left));
    // One line at a time, as the first may rule out the second.
    drawAndQueue(board, cell, firstWay(left), queue);
  }
  return undefined;
}

/** Draws a line, and queues the cells whose choices it may narrow. */
export function drawAndQueue(board: EdgeBoard, cell: number, way: number, queue: number[]): void {
  const next = board.next(cell, way);
  const head = board.mate[cell];
  const tail = board.mate[next];
  queue.push(tail, head);
  queueNeighbours(board, cell, board.open[cell] & ~way, queue);
  queueNeighbours(board, next, board.open[next], queue);
  board.draw(cell, way);
  if (head !== cell) queueNeighbours(board, head, board.open[head], queue);
  if (tail !== next) queueNeighbours(board, tail, board.open[tail], queue);
}

function queueNeighbours(board: EdgeBoard, cell: number, ways: number, queue: number[]): void {
  for (; ways; ways &= ways - 1) queue.push(board.next(cell, firstWay(ways)));
}
