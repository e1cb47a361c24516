// The ways that are still open form a plane graph. Two pairs whose tips alternate round one of its faces
// would have to cross, which propagation by itself finds out only rows later.
import { FIRST_END, ownerAt, shapesAt, tipOf } from './propagation.ts';
import { FACTS } from './shapes.ts';
import { STEP } from './spots.ts';
import type { Puzzle } from '../../types.ts';

/** By a spot's ways, then the side that a walk is heading to: the leftmost way on. */
const LEFTMOST = new Int8Array(16 * 4).map((_, index) => {
  const sides = [3, 0, 1, 2].map((turns) => (index + turns) & 3);
  return sides.find((side) => (index >> 2) & (1 << side)) ?? 0;
});

/** A bit for each side by which a path may yet pass. A line that no pair owns is such a way. */
function waysAt(spot: number): number {
  const facts = FACTS[shapesAt(spot)];
  const parted = facts >> 4;
  return ~(ownerAt(spot) ? parted | facts : parted) & 15;
}

/** Returns a test of the search's state, to run after propagation. It fails if two of the board's pairs have to cross. */
export function crossingTest({ pairs }: Puzzle): () => boolean {
  const ends = FIRST_END + 2 * pairs.length;
  // Walks are numbered, so that these need no clearing: the last to meet each tip, and to leave it by each side.
  const met = new Int32Array(ends);
  const left = new Int32Array(4 * ends);
  let walk = 0;
  /** The ends whose tips lie round the current face, in order. */
  const round = new Int32Array(ends);

  function walkRound(start: number, startSide: number): number {
    let count = 0;
    let spot = start;
    let side = startSide;
    walk++;
    do {
      const end = ownerAt(spot);
      if (end) {
        if (met[end] !== walk) round[count++] = end;
        met[end] = left[4 * end + side] = walk;
      }
      spot += STEP[side];
      side = LEFTMOST[4 * waysAt(spot) + side];
    } while (spot !== start || side !== startSide);
    return count;
  }

  /** Whether the pairs that have both tips on the face close as brackets do. */
  function nests(count: number): boolean {
    let open = 0;
    for (let index = 0; index < count; index++) {
      const end = round[index];
      if (met[end ^ 1] !== walk) continue;
      if (open > 0 && round[open - 1] === (end ^ 1)) open--;
      else round[open++] = end;
    }
    return open === 0;
  }

  return () => {
    const earlier = walk;
    for (let end = FIRST_END; end < ends; end += 2) {
      const ways = waysAt(tipOf(end));
      // Between two ways that lie side by side, the face is seldom more than a square of four cells.
      for (let sides = ways & ~((ways << 1) | (ways >> 3)); sides; sides &= sides - 1) {
        const side = 31 - Math.clz32(sides & -sides);
        if (left[4 * end + side] <= earlier && !nests(walkRound(tipOf(end), side))) return false;
      }
    }
    return true;
  };
}
