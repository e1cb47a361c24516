import { below, fraction, type Random } from '../../../core/random.ts';
import { cellCount, type Grid } from '../../../logic/grid.ts';
import type { Solution } from './types.ts';

const BACKBITES_PER_CELL = 32;
/** This share of the backbites may freely add hairpins, so that no trace of the serpentine is left. */
const WARM_UP = 0.4;

/** Counts the path's lines round each corner between four cells. Three of them make a hairpin. */
class Hairpins {
  private readonly lines: Int8Array;

  constructor(private readonly grid: Grid) {
    this.lines = new Int8Array(cellCount(grid) + grid.width);
  }

  /** Adds or removes the line between two cells, and returns how many hairpins that gains. */
  change(a: number, b: number, by: 1 | -1): number {
    const { width } = this.grid;
    const corner = Math.min(a, b) + width;
    return this.count(corner, by) + this.count(corner - (Math.abs(a - b) === 1 ? width : 1), by);
  }

  private count(corner: number, by: number): number {
    const before = this.lines[corner];
    this.lines[corner] += by;
    return before === 3 ? -1 : before + by === 3 ? 1 : 0;
  }
}

/**
 * A random Hamiltonian path, by the backbite algorithm. It starts as a serpentine. Then its end is repeatedly
 * joined to a neighbouring cell of the path, and the loop that this makes is cut open to give a new end.
 *
 * Nearly every hairpin costs a clue, as another stretch of the path could take its cells. So a backbite that
 * adds one is kept only with the probability `curl`: 1 gives a scribble, and 0.1 long sweeps and spirals.
 */
export function randomPath(grid: Grid, random: Random, curl: number): Solution {
  const { width } = grid;
  const cells = cellCount(grid);
  const hairpins = new Hairpins(grid);
  const path: Solution = [];
  for (let at = 0; at < cells; at++) {
    path.push(Math.floor(at / width) % 2 ? at + width - 1 - 2 * (at % width) : at);
    if (at > 0) hairpins.change(path[at - 1], path[at], 1);
  }
  const steps = [1, width, -1, -width];
  const bites = BACKBITES_PER_CELL * cells;
  for (let bite = 0; bite < bites; bite++) {
    if (bite % cells === 0) path.reverse();
    const end = path[0];
    const bitten = end + steps[below(random, 4)];
    const offBoard = bitten < 0 || bitten >= cells || Math.abs((bitten % width) - (end % width)) > 1;
    if (offBoard || bitten === path[1]) continue;
    const newEnd = path.indexOf(bitten) - 1;
    const gained = hairpins.change(bitten, path[newEnd], -1) + hairpins.change(bitten, end, 1);
    if (gained > 0 && bite > WARM_UP * bites && fraction(random) > (gained > 1 ? curl * curl : curl)) {
      hairpins.change(bitten, end, -1);
      hairpins.change(bitten, path[newEnd], 1);
    } else reverseUpTo(path, newEnd);
  }
  return path;
}

function reverseUpTo(path: Solution, last: number): void {
  for (let from = 0, to = last; from < to; from++, to--) [path[from], path[to]] = [path[to], path[from]];
}
