import { type EdgeBoard, firstWay } from '../../../logic/deduction/edge-board.ts';
import type { Contradiction } from '../../../logic/deduction/techniques.ts';

/** Gives each cell that is free for any pair to use the number of its region, from 1. */
function regionsOf(board: EdgeBoard): Int16Array {
  const { path, need, open, mate } = board;
  const regions = new Int16Array(board.size);
  const stack: number[] = [];
  for (let first = 0; first < board.size; first++) {
    for (let cell: number | undefined = first; cell !== undefined; cell = stack.pop()) {
      if (regions[cell] || path[cell] < 0 || !need[cell]) continue;
      regions[cell] = first + 1;
      stack.push(mate[cell]);
      for (let ways = open[cell]; ways; ways &= ways - 1) stack.push(board.next(cell, firstWay(ways)));
    }
  }
  return regions;
}

function canMeet(board: EdgeBoard, regions: Int16Array, a: number, b: number): boolean {
  for (let outOfA = board.open[a]; outOfA; outOfA &= outOfA - 1) {
    const next = board.next(a, firstWay(outOfA));
    if (next === b) return true;
    for (let outOfB = regions[next] && board.open[b]; outOfB; outOfB &= outOfB - 1) {
      if (regions[board.next(b, firstWay(outOfB))] === regions[next]) return true;
    }
  }
  return false;
}

export const CUT_OFF: Contradiction = {
  name: 'cut-off',
  weight: 6,
  find(board) {
    const { path, need } = board;
    const regions = regionsOf(board);
    const halves: number[] = [];
    for (let tip = 0; tip < board.size; tip++) {
      if (!need[tip] || path[tip] >= 0) continue;
      const other = (halves[-path[tip]] ??= tip);
      if (other !== tip && !canMeet(board, regions, tip, other)) return [tip, other];
    }
    return undefined;
  },
};
