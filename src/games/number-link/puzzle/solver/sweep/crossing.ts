// A path and its two rays cut the board in two. So if the rays of two pairs alternate round the rim, their paths
// must cross each other's rays an odd number of times: one has to go round an end of the other. A ray has room for
// only so many paths, and propagation by itself finds out only rows later that there is too little.
import type { Puzzle } from '../../types.ts';
import { DetourRoom } from './detour-room.ts';
import { ownerAt, shapesAt } from './propagation.ts';
import { castRays, type Ray } from './rays.ts';
import { FACTS, JOINED, PARTED } from './shapes.ts';
import { STEP } from './spots.ts';

/** A set of pairs is a mask of bits. To ignore the pairs beyond these only weakens the test. */
const MOST_PAIRS = 32;

/** Returns a test of the search's state, to run as it enters a row. It fails only if two paths would have to cross. */
export function crossingTest(board: Puzzle): (row: number) => boolean {
  const pairs = board.pairs.slice(0, MOST_PAIRS);
  const raysByRow: Ray[][] = [];
  /** By pair: a bit for each other pair. Two pairs still need a detour if their bits for each other differ. */
  const odd = new Int32Array(pairs.length);
  /** By pair: the pairs that can cross its rays from a cell of their own, and so need no room. */
  const beside = new Int32Array(pairs.length);
  const room = new DetourRoom(pairs.length);

  function follow({ pair, from, heading, length }: Ray): void {
    const side = (heading + 1) & 3;
    for (let passed = 1; passed <= length; passed++) {
      const spot = from + passed * STEP[heading];
      const facts = FACTS[shapesAt(spot)];
      if (facts & (PARTED << side)) continue;
      const other = ((ownerAt(spot) || ownerAt(spot + STEP[side])) >> 1) - 1;
      if (other < 0) room.add(pair);
      else if (other >= MOST_PAIRS) continue;
      else if (facts & (JOINED << side)) odd[pair] ^= 1 << other;
      else beside[pair] |= 1 << other;
    }
  }

  return (row) => {
    room.clear();
    for (let pair = 0; pair < pairs.length; pair++) odd[pair] = beside[pair] = 0;
    let open = 0;
    // Propagation has settled much of the row that the search is entering.
    for (const ray of (raysByRow[row] ??= castRays(board, pairs, row))) {
      // Of two pairs that alternate, each has one ray between those of the other. Only the later pair notes it.
      odd[ray.pair] ^= open & ~(-1 << ray.pair);
      open ^= 1 << ray.pair;
      follow(ray);
    }
    for (let a = 1; a < pairs.length; a++) {
      for (let b = 0; b < a; b++) {
        const needed = ((odd[a] >> b) ^ (odd[b] >> a)) & ~((beside[a] >> b) | (beside[b] >> a)) & 1;
        if (needed && !room.place(a, b)) return false;
      }
    }
    return true;
  };
}
