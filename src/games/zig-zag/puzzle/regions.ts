import { type EdgeBoard, firstWay } from '../../../logic/deduction/edge-board.ts';
import { LARGEST_SIDE } from '../../../logic/grid.ts';

// Fragments that hold a stop split the rest of the board into regions. Leg n runs from stop n to the next,
// and as it passes no other stop, it stays in one region.

export interface Blockage {
  /** A region that no leg can fill, or the two stops of a leg that has no way. */
  kind: 'region' | 'leg';
  cells: number[];
}

// Half of a generator's time is spent here, so the arrays are reused.
const scratch = (): Int16Array => new Int16Array(LARGEST_SIDE * LARGEST_SIDE + 1);
const queue = scratch();
const flooded = scratch();
/** Of a leg: the last region that it was seen to leave its stop for, or to reach the next stop from. */
const leavesFor = scratch();
const arrivesFrom = scratch();
const hasWay = scratch();

export function blockage(board: EdgeBoard): Blockage | undefined {
  const { size, need, label, mate, numbers } = board;
  flooded.fill(0, 0, size);
  leavesFor.fill(-1, 0, size + 1);
  arrivesFrom.fill(-1, 0, size + 1);
  hasWay.fill(0, 0, size + 1);
  // The numbered tips pile up from the far end of the queue, where no flood can reach.
  let tips = queue.length;
  for (let cell = 0; cell < size; cell++) {
    if (flooded[cell] || !need[cell]) continue;
    if (label[cell]) queue[--tips] = cell;
    else {
      const sealed = floodRegion(board, cell);
      if (sealed) return { kind: 'region', cells: Array.from(queue.subarray(0, sealed)) };
    }
  }
  for (; tips < queue.length; tips++) {
    const tip = queue[tips];
    const leg = label[tip] - 1;
    if (hasWay[leg] || leg === 0 || label[mate[tip]] <= leg) continue;
    // With no region to cross, the leg is a single step, to this tip or to the other of its fragment.
    if (!touches(board, tip, leg) && !(label[mate[tip]] === leg + 1 && touches(board, mate[tip], leg)))
      return { kind: 'leg', cells: [numbers.indexOf(leg), numbers.indexOf(leg + 1)] };
  }
  return undefined;
}

function touches(board: EdgeBoard, tip: number, stop: number): boolean {
  for (let ways = board.open[tip]; ways; ways &= ways - 1)
    if (board.label[board.next(tip, firstWay(ways))] === stop) return true;
  return false;
}

/**
 * Floods the region round the cell `region` into the queue, and notes each leg that can cross it.
 * Returns the count of its cells if none can, or else 0.
 */
function floodRegion(board: EdgeBoard, region: number): number {
  const { open, mate, label } = board;
  let crossings = 0;
  let count = 1;
  queue[0] = region;
  flooded[region] = 1;
  for (let at = 0; at < count; at++) {
    const cell = queue[at];
    count = enqueue(mate[cell], count);
    for (let ways = open[cell]; ways; ways &= ways - 1) {
      const next = board.next(cell, firstWay(ways));
      const stop = label[next];
      if (stop === 0) {
        count = enqueue(next, count);
        continue;
      }
      const otherEnd = label[mate[next]];
      if (otherEnd <= stop) {
        leavesFor[stop] = region;
        if (arrivesFrom[stop] === region) crossings += hasWay[stop] = 1;
      }
      if (otherEnd >= stop) {
        arrivesFrom[stop - 1] = region;
        if (leavesFor[stop - 1] === region) crossings += hasWay[stop - 1] = 1;
      }
    }
  }
  return crossings > 0 ? 0 : count;
}

/** Queues a cell unless it is flooded, and returns the new count. */
function enqueue(cell: number, count: number): number {
  if (!flooded[cell]) queue[count++] = cell;
  flooded[cell] = 1;
  return count;
}
