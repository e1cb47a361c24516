import { below, fraction, type Random } from '../../../core/random.ts';
import type { Grid } from '../../../logic/grid.ts';
import type { Solution } from './types.ts';
import { cellOf, distance, spotOf, STEP, STRIDE } from './spots.ts';

export interface Recipe extends Grid {
  /** The most paths there may be. */
  pairs: number;
  /** The fewest cells in a path. */
  shortest: number;
  /** The chance to refuse a move for each step by which it brings the ends of pairs closer together. */
  spread: number;
}

/** How often a bite may cut a path in two. Without that, the paths soon lock each other in. */
const SPLIT_CHANCE = 0.01;
const NOBODY = -1;

/** Paths that cover the board, none running beside itself. Each cell starts as a path of its own. */
export class Cover {
  private readonly owners: Int16Array;
  private readonly paths: number[][] = [];

  constructor(
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {
    const { width, height } = recipe;
    this.owners = new Int16Array(STRIDE * (height + 2)).fill(NOBODY);
    for (let cell = 0; cell < width * height; cell++) this.put(cell, [spotOf(width, cell)]);
  }

  get meetsRecipe(): boolean {
    const { pairs, shortest } = this.recipe;
    return this.paths.length <= pairs && this.paths.every((path) => path.length >= shortest);
  }

  solution(): Solution {
    return this.paths.map((path) => path.map((spot) => cellOf(this.recipe.width, spot)));
  }

  /** One end of one path tries to bite a stretch out of a neighbouring path, or to swallow it whole. */
  stir(): void {
    const { owners, paths, random } = this;
    // One draw picks the path, its end (8), the way along the prey (4) and the side (3).
    const roll = below(random, paths.length * 16);
    const id = roll >> 4;
    const path = paths[id];
    const tip = path[roll & 8 ? 0 : path.length - 1];
    const root = path[roll & 8 ? path.length - 1 : 0];
    const spot = tip + STEP[roll & 3];
    const preyId = owners[spot];
    if (preyId === NOBODY || preyId === id || this.touches(spot, id) > 1) return;

    const prey = paths[preyId];
    if (spot === prey[prey.length - 1] || (spot !== prey[0] && roll & 4)) prey.reverse();
    const from = prey.indexOf(spot);
    let to = from + 1;
    while (to < prey.length && this.touches(prey[to], id) === 0) to++;
    if (from === 0 && !(to === prey.length && this.mayMerge(path, prey)))
      to = 1 + below(random, Math.min(to, prey.length - 1));

    if (from > 0 && to < prey.length) {
      if (fraction(random) >= SPLIT_CHANCE) return;
    } else if (to - from < prey.length) {
      const before = distance(root, tip) + distance(prey[0], prey[prey.length - 1]);
      const rest = from > 0 ? distance(prey[0], prey[from - 1]) : distance(prey[to], prey[prey.length - 1]);
      for (let loss = before - rest - distance(root, prey[to - 1]); loss > 0; loss--)
        if (fraction(random) < this.recipe.spread) return;
    }
    if (roll & 8) path.reverse();
    this.bite(id, preyId, from, to);
  }

  private mayMerge(a: number[], b: number[]): boolean {
    return this.paths.length > this.recipe.pairs || Math.min(a.length, b.length) < this.recipe.shortest;
  }

  private bite(id: number, preyId: number, from: number, to: number): void {
    const { owners, paths } = this;
    const prey = paths[preyId];
    for (let at = from; at < to; at++) {
      paths[id].push(prey[at]);
      owners[prey[at]] = id;
    }
    const beyond = prey.slice(to);
    paths[preyId] = from > 0 ? prey.slice(0, from) : beyond;
    if (from > 0 && beyond.length > 0) this.put(paths.length, beyond);
    if (paths[preyId].length > 0) return;
    const last = paths.pop()!;
    if (preyId < paths.length) this.put(preyId, last);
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
