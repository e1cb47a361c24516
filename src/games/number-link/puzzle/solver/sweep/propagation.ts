// Constraint propagation: the state of a search, and all that follows from each choice. Every search reuses
// this one state, so that checking a board allocates nothing.
import type { Puzzle } from '../../types.ts';
import type { Assumption } from '../listing.ts';
import { isOpen, openSidesAt, placeObstacles, watchedAt } from './obstacles.ts';
import {
  DOWN,
  EMPTY,
  ENDS,
  FACT_ALLOWS,
  FACT_STEPS,
  FACTS,
  JOINED,
  LEFT,
  PARTED,
  RIGHT,
  THROUGH,
  USING,
  WITHIN,
} from './shapes.ts';
import { AREA, spotOf, STEP, STRIDE } from './spots.ts';

// All that a search changes lies in one array, so that one undo log, `trail`, takes it back.
/** By spot: the shapes that are still possible. */
const SHAPES = 0;
/** By spot: the end whose path has reached it. Pair `n` has the ends `2n + 2` and `2n + 3`. */
const OWNER = AREA;
/** By spot, where a run of lines stops: where it stops at its other end. */
const MATE = 2 * AREA;
/** By end: the spot that its path has reached. */
const TIP = 3 * AREA;
/** By the gap after each column, then each row: how many more lines could cross it than must. */
const SLACK = 4 * AREA;

export const FIRST_END = 2;

const state = new Int16Array(SLACK + 2 * STRIDE);
const trail = new Int32Array(24 * AREA);
/** Each entry is `spot << 16 | its new facts`. No facts means that a path has just reached the spot. */
const queue = new Int32Array(trail.length);
let written = 0;
let queued = 0;
let tautOnly = false;

export const shapesAt = (spot: number): number => state[SHAPES + spot];
export const ownerAt = (spot: number): number => state[OWNER + spot];
export const tipOf = (end: number): number => state[TIP + end];
export const checkpoint = (): number => written;

/** Starts on a board. False if it has no such join. */
export function reset(board: Puzzle, assumes: Assumption, fill: boolean): boolean {
  const { width, height, pairs, holes = [] } = board;
  written = queued = 0;
  tautOnly = assumes === 'taut';
  placeObstacles(board, assumes !== 'nothing');
  state.fill(EMPTY, SHAPES, SHAPES + STRIDE * (height + 2));
  state.fill(0, OWNER, OWNER + STRIDE * (height + 2));
  state.fill(height, SLACK, SLACK + STRIDE);
  state.fill(width, SLACK + STRIDE);
  for (let row = 1; row <= height; row++) {
    for (let spot = row * STRIDE + 1; spot <= row * STRIDE + width; spot++) {
      state[SHAPES + spot] = THROUGH | EMPTY | ENDS;
      state[MATE + spot] = spot;
    }
  }
  for (const [pair, [from, to]] of pairs.entries()) {
    const a = spotOf(width, from);
    const b = spotOf(width, to);
    reach(a, FIRST_END + 2 * pair);
    reach(b, FIRST_END + 2 * pair + 1);
    for (let x = Math.min(a & 63, b & 63); x < Math.max(a & 63, b & 63); x++) state[SLACK + x]--;
    for (let y = Math.min(a, b) >> 6; y < Math.max(a, b) >> 6; y++) state[SLACK + STRIDE + y]--;
  }
  for (const hole of holes) narrow(spotOf(width, hole), EMPTY);
  for (let row = 1; row <= height; row++) {
    for (let column = 1; column <= width; column++) {
      const spot = row * STRIDE + column;
      if (shapesAt(spot) === EMPTY) continue;
      const outward =
        (column === width ? 1 : 0) | (row === height ? 2 : 0) | (column === 1 ? 4 : 0) | (row === 1 ? 8 : 0);
      const shapes =
        (ownerAt(spot) ? ENDS : THROUGH | (fill ? 0 : EMPTY)) & WITHIN[openSidesAt(spot) & ~outward];
      if (!narrow(spot, shapes)) return false;
    }
  }
  state[SLACK + width] = state[SLACK + STRIDE + height] = 2 * STRIDE;
  return propagate();
}

/** Keeps only these shapes at a spot. False if no join is left; `rewind` then takes it back. */
export function assume(spot: number, shapes: number): boolean {
  queued = 0;
  return narrow(spot, shapes) && propagate();
}

export function rewind(to: number): void {
  for (let at = written - 1; at >= to; at--) state[trail[at] >> 16] = trail[at];
  written = to;
}

function write(index: number, value: number): void {
  trail[written++] = (index << 16) | (state[index] & 0xffff);
  state[index] = value;
}

/** Keeps only the `allowed` shapes, and queues new facts. The `known` ones are already propagated, so not queued again. */
function narrow(spot: number, allowed: number, known = 0): boolean {
  const before = state[SHAPES + spot];
  const after = before & allowed;
  if (after === before) return true;
  if (after === 0) return false;
  write(SHAPES + spot, after);
  const facts = FACTS[after] & ~(FACTS[before] | known) & watchedAt(spot);
  if (facts) queue[queued++] = (spot << 16) | facts;
  return true;
}

function reach(spot: number, end: number): void {
  write(OWNER + spot, end);
  write(TIP + end, spot);
  queue[queued++] = spot << 16;
}

function propagate(): boolean {
  for (let read = 0; read < queued; read++) {
    const spot = queue[read] >> 16;
    let facts = queue[read] & 0xffff;
    if (facts === 0 && !meetNeighbours(spot)) return false;
    while (facts) {
      const bit = 31 - Math.clz32(facts);
      const fact = 1 << bit;
      facts ^= fact;
      // An edge is handled by the spot to its left or above it, so the other spot need not queue it.
      const handled = (fact & (3 * (JOINED | PARTED))) << 2;
      if (!narrow(spot + FACT_STEPS[bit], FACT_ALLOWS[bit], handled)) return false;
      if (fact & (3 * PARTED) && !spend(spot, bit & 3, 1)) return false;
      if (fact & (3 * JOINED) && !join(spot, bit)) return false;
    }
  }
  return true;
}

/** Takes from the slack of the gap on this side of a spot. */
function spend(spot: number, side: number, lines: number): boolean {
  const gap = SLACK + (side & 1 ? STRIDE + (spot >> 6) : spot & 63) - (side >> 1);
  write(gap, state[gap] - lines);
  return state[gap] >= 0;
}

/** Notes a line, which must close no loop and link no two pairs. */
function join(spot: number, side: number): boolean {
  const next = spot + STEP[side];
  const a = state[MATE + spot];
  const b = state[MATE + next];
  if (a === next) return false;
  write(MATE + a, b);
  write(MATE + b, a);
  if (a !== spot || b !== next) {
    const apart = Math.abs(a - b);
    if (apart === 1 || apart === STRIDE) {
      const between = apart === 1 ? RIGHT : DOWN;
      if (isOpen(Math.min(a, b), between) && (tautOnly || !narrow(Math.min(a, b), ~USING[between])))
        return false;
    }
  }
  const here = ownerAt(spot);
  const there = ownerAt(next);
  if (here && there) return here >> 1 === there >> 1;
  return here ? extend(spot, side) : !there || extend(next, side ^ 2);
}

/** Carries a path one step on. A step away from its goal must be made up, so it crosses that gap twice. */
function extend(spot: number, side: number): boolean {
  const end = ownerAt(spot);
  const goal = tipOf(end ^ 1);
  reach(spot + STEP[side], end);
  const ahead = side & 1 ? (goal >> 6) - (spot >> 6) : (goal & 63) - (spot & 63);
  return (side < LEFT ? ahead > 0 : ahead < 0) || spend(spot, side, 2);
}

const isOf = (pair: number, spot: number): number => (ownerAt(spot) >> 1 === pair ? 1 : 0);

/** A spot has just been reached: it may not link to other pairs and, if taut, must link to its own. */
function meetNeighbours(spot: number): boolean {
  const pair = ownerAt(spot) >> 1;
  const facts = FACTS[shapesAt(spot)];
  const own =
    isOf(pair, spot + 1) |
    (isOf(pair, spot + STRIDE) << 1) |
    (isOf(pair, spot - 1) << 2) |
    (isOf(pair, spot - STRIDE) << 3);
  // On most sides it has done so already.
  const done = (facts & own) | ((facts >> 4) & ~own);
  for (let sides = openSidesAt(spot) & ~done; sides; sides &= sides - 1) {
    const side = 31 - Math.clz32(sides & -sides);
    const other = ownerAt(spot + STEP[side]) >> 1;
    if (other === 0) {
      if (!(shapesAt(spot) & ~USING[side]) && !extend(spot, side)) return false;
    } else if (other !== pair) {
      if (!narrow(spot, ~USING[side])) return false;
    } else if (tautOnly && !narrow(spot, USING[side])) return false;
  }
  return true;
}
