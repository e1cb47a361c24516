// What a search knows of a board, and all that follows from each choice. There is one wiring, reused by
// every search, so that proving a board allocates nothing.
import {
  CANNOT_NEST,
  cornerAt,
  EMPTY,
  ENDS,
  FACTS,
  JOINED,
  LEFT,
  NESTING,
  PARTED,
  THROUGH,
  USING,
} from './shapes.ts';
import { AREA, cellOf, spotOf, STEP, STRIDE } from './spots.ts';
import type { Puzzle, Solution } from './types.ts';

const CROOK = STEP.map((step, side) => step + STEP[(side + 1) & 3]);

// All that a search changes lies in one array, so that one trail takes it back.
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

const state = new Int16Array(SLACK + 2 * STRIDE);
const trail = new Int32Array(24 * AREA);
/** Beside each entry of the trail, the facts that it brought. So the trail is also the queue. */
const news = new Int32Array(trail.length);
const REACHED = 1 << 16;
const now = { written: 0, read: 0, taut: false };

export const shapesAt = (spot: number): number => state[SHAPES + spot];
const ownerAt = (spot: number): number => state[OWNER + spot];
const tipOf = (end: number): number => state[TIP + end];
export const checkpoint = (): number => now.written;

/** Starts on a board. With `taut`, only joins that no short cut can shorten count. False if there is none. */
export function reset({ width, height, pairs, fill }: Puzzle, taut: boolean): boolean {
  now.written = now.read = 0;
  now.taut = taut;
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
  for (let pair = 0; pair < pairs.length; pair++) {
    const a = spotOf(width, pairs[pair][0]);
    const b = spotOf(width, pairs[pair][1]);
    reach(a, 2 * pair + 2);
    reach(b, 2 * pair + 3);
    for (let x = Math.min(a & 63, b & 63); x < Math.max(a & 63, b & 63); x++) state[SLACK + x]--;
    for (let y = Math.min(a, b) >> 6; y < Math.max(a, b) >> 6; y++) state[SLACK + STRIDE + y]--;
  }
  for (let row = 1; row <= height; row++) {
    for (let column = 1; column <= width; column++) {
      const spot = row * STRIDE + column;
      const outward =
        (column === width ? USING[0] : 0) |
        (row === height ? USING[1] : 0) |
        (column === 1 ? USING[2] : 0) |
        (row === 1 ? USING[3] : 0);
      const shapes = (ownerAt(spot) ? ENDS : THROUGH | (fill ? 0 : EMPTY)) & ~outward;
      if (!narrow(spot, shapes)) return false;
    }
  }
  state[SLACK + width] = state[SLACK + STRIDE + height] = 2 * STRIDE;
  return settle();
}

/** Keeps only these shapes at a spot. False if no join is left; `rewind` then takes it back. */
export const assume = (spot: number, shapes: number): boolean => narrow(spot, shapes) && settle();

export function rewind(to: number): void {
  for (let at = now.written - 1; at >= to; at--) state[trail[at] >> 16] = trail[at];
  now.written = now.read = to;
}

export function readPaths({ width, pairs }: Puzzle): Solution {
  return pairs.map(([from, to]) => {
    const path = [from];
    for (let spot = spotOf(width, from), back = 0; path.at(-1) !== to;) {
      const side = 31 - Math.clz32(FACTS[shapesAt(spot)] & 15 & ~back);
      spot += STEP[side];
      back = JOINED << (side ^ 2);
      path.push(cellOf(width, spot));
    }
    return path;
  });
}

function write(index: number, value: number, facts: number): void {
  trail[now.written] = (index << 16) | (state[index] & 0xffff);
  news[now.written++] = facts;
  state[index] = value;
}

function narrow(spot: number, allowed: number): boolean {
  const before = state[SHAPES + spot];
  const after = before & allowed;
  if (after === before) return true;
  if (after === 0) return false;
  write(SHAPES + spot, after, FACTS[after] & ~FACTS[before]);
  return true;
}

function reach(spot: number, end: number): void {
  write(OWNER + spot, end, REACHED);
  write(TIP + end, spot, 0);
}

function settle(): boolean {
  const heeded = now.taut ? -1 : REACHED | 255;
  while (now.read < now.written) {
    const index = trail[now.read] >> 16;
    let facts = news[now.read++] & heeded;
    if (facts === REACHED) {
      if (!meetNeighbours(index - OWNER)) return false;
      continue;
    }
    while (facts) {
      const bit = 31 - Math.clz32(facts);
      const fact = 1 << (bit & 12);
      const side = bit & 3;
      facts ^= 1 << bit;
      const holds =
        fact === PARTED
          ? narrow(index + STEP[side], ~USING[side ^ 2]) && (side >= LEFT || spend(index, side, 1))
          : fact === JOINED
            ? narrow(index + STEP[side], USING[side ^ 2]) && (side >= LEFT || join(index, side))
            : fact === CANNOT_NEST
              ? narrow(index - CROOK[side], ~cornerAt(side))
              : narrow(index + CROOK[side], NESTING[side]);
      if (!holds) return false;
    }
  }
  return true;
}

/** Takes from the slack of the gap on this side of a spot. */
function spend(spot: number, side: number, lines: number): boolean {
  const gap = SLACK + (side & 1 ? STRIDE + (spot >> 6) : spot & 63) - (side >> 1);
  write(gap, state[gap] - lines, 0);
  return state[gap] >= 0;
}

/** Notes a line, which must close no loop and link no two pairs. */
function join(spot: number, side: number): boolean {
  const next = spot + STEP[side];
  const a = state[MATE + spot];
  const b = state[MATE + next];
  if (a === next) return false;
  write(MATE + a, b, 0);
  write(MATE + b, a, 0);
  if (a !== spot || b !== next) {
    const apart = Math.abs(a - b);
    if (apart === 1 || apart === STRIDE) {
      if (now.taut || !narrow(Math.min(a, b), ~USING[apart === 1 ? 0 : 1])) return false;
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

/** A spot has just been reached: it parts from other pairs and, if taut, joins its own. */
function meetNeighbours(spot: number): boolean {
  const pair = ownerAt(spot) >> 1;
  for (let side = 0; side < 4; side++) {
    const other = ownerAt(spot + STEP[side]) >> 1;
    if (other === 0) {
      if (!(shapesAt(spot) & ~USING[side]) && !extend(spot, side)) return false;
    } else if (other !== pair) {
      if (!narrow(spot, ~USING[side])) return false;
    } else if (now.taut && !narrow(spot, USING[side])) return false;
  }
  return true;
}
