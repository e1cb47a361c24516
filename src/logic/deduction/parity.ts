import { type EdgeBoard, firstWay } from './edge-board.ts';

/**
 * Where the cells can be coloured like a chequerboard, each line joins a light cell to a dark one, so to fill
 * the board both need as many lines. Hexagons, and some warps, allow no such colouring.
 */
export const coloursBalance = (board: EdgeBoard): boolean => cellOfSurplusColour(board) === undefined;

/** A cell of the colour that needs more lines than the other can take. */
export function cellOfSurplusColour(board: EdgeBoard): number | undefined {
  const colours = new Int8Array(board.size);
  for (let first = 0; first < board.size; first++) {
    if (colours[first]) continue;
    colours[first] = 1;
    let surplus = 0;
    let isChequered = true;
    const region = [first];
    for (const cell of region) {
      surplus += colours[cell] * board.need[cell];
      for (let ways = board.open[cell]; ways; ways &= ways - 1) {
        const next = board.next(cell, firstWay(ways));
        if (colours[next] === colours[cell]) isChequered = false;
        if (colours[next]) continue;
        colours[next] = -colours[cell];
        region.push(next);
      }
    }
    if (isChequered && surplus !== 0) return region.find((cell) => colours[cell] * surplus > 0);
  }
  return undefined;
}
