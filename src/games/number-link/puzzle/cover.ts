import { below, fraction, type Random } from '../../../core/random.ts';
import type { Grid } from '../../../logic/grid.ts';
import { cellOf, distance, spotOf, STEP, STRIDE } from './solver/sweep/spots.ts';
import type { Solution } from './types.ts';

export interface CoverOptions extends Grid {
  /** The most paths there may be. */
  pairs: number;
  /** The fewest cells in a path. */
  shortest: number;
  /** The chance to refuse a move for each step by which it brings the ends of pairs closer together. */
  spread: number;
}

/** How often a transfer may cut a path in two. Without that, the paths soon lock each other in. */
const SPLIT_CHANCE = 0.01;
const NO_PATH = -1;

/** Paths that cover the board, none running beside itself. Each cell starts as a path of its own. */
export class Cover {
  private readonly owners: Int16Array;
  private readonly paths: number[][] = [];

  constructor(
    private readonly options: CoverOptions,
    private readonly random: Random,
  ) {
    const { width, height } = options;
    this.owners = new Int16Array(STRIDE * (height + 2)).fill(NO_PATH);
    for (let cell = 0; cell < width * height; cell++) this.put(cell, [spotOf(width, cell)]);
  }

  get meetsOptions(): boolean {
    const { pairs, shortest } = this.options;
    return this.paths.length <= pairs && this.paths.every((path) => path.length >= shortest);
  }

  solution(): Solution {
    return this.paths.map((path) => path.map((spot) => cellOf(this.options.width, spot)));
  }

  /** One end of one path tries to take over a stretch of a neighbouring path, the donor, or all of it. */
  mutate(): void {
    const { owners, paths, random } = this;
    // One draw picks the path, its end (8), the way along the donor (4) and the side (3).
    const roll = below(random, paths.length * 16);
    const id = roll >> 4;
    const path = paths[id];
    const tip = path[roll & 8 ? 0 : path.length - 1];
    const root = path[roll & 8 ? path.length - 1 : 0];
    const spot = tip + STEP[roll & 3];
    const donorId = owners[spot];
    if (donorId === NO_PATH || donorId === id || this.touches(spot, id) > 1) return;

    const donor = paths[donorId];
    if (spot === donor[donor.length - 1] || (spot !== donor[0] && roll & 4)) donor.reverse();
    const from = donor.indexOf(spot);
    let to = from + 1;
    while (to < donor.length && this.touches(donor[to], id) === 0) to++;
    if (from === 0 && !(to === donor.length && this.mayMerge(path, donor)))
      to = 1 + below(random, Math.min(to, donor.length - 1));

    if (from > 0 && to < donor.length) {
      if (fraction(random) >= SPLIT_CHANCE) return;
    } else if (to - from < donor.length) {
      const before = distance(root, tip) + distance(donor[0], donor[donor.length - 1]);
      const rest =
        from > 0 ? distance(donor[0], donor[from - 1]) : distance(donor[to], donor[donor.length - 1]);
      for (let loss = before - rest - distance(root, donor[to - 1]); loss > 0; loss--)
        if (fraction(random) < this.options.spread) return;
    }
    if (roll & 8) path.reverse();
    this.transfer(id, donorId, from, to);
  }

  private mayMerge(a: number[], b: number[]): boolean {
    return this.paths.length > this.options.pairs || Math.min(a.length, b.length) < this.options.shortest;
  }

  private transfer(id: number, donorId: number, from: number, to: number): void {
    const { owners, paths } = this;
    const donor = paths[donorId];
    for (let at = from; at < to; at++) {
      paths[id].push(donor[at]);
      owners[donor[at]] = id;
    }
    const beyond = donor.slice(to);
    paths[donorId] = from > 0 ? donor.slice(0, from) : beyond;
    if (from > 0 && beyond.length > 0) this.put(paths.length, beyond);
    if (paths[donorId].length > 0) return;
    const last = paths.pop()!;
    if (donorId < paths.length) this.put(donorId, last);
  }

  private put(id: number, path: number[]): void {
    for (const spot of path) this.owners[spot] = id;
    this.paths[id] = path;
  }

  private touches(spot: number, id: number): number {
    let count = 0;
    for (let side = 0; side < 4; side++) if (this.owners[spot + STEP[side]] === id) count++;
    return count;
  }
}
