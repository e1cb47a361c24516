import { below, fraction, type Random, shuffle } from '../../../core/random.ts';
import type { CoverGraph } from './cover-graph.ts';
import type { Puzzle, Solution } from './types.ts';

export interface CoverOptions {
  /** The most paths there may be. */
  pairs: number;
  /** The fewest cells in a path. */
  shortest: number;
  /** The chance to refuse a move for each step by which it brings the ends of pairs closer together. */
  spread: number;
}

/** For each cell: the fewest and the most times that a cover is mutated. */
const MUTATIONS = { min: 12, max: 60 };
/** How often a transfer may cut a path in two. Without that, the paths soon lock each other in. */
const SPLIT_CHANCE = 0.01;
const NO_PATH = -1;

/** Paths that cover the board, none running beside itself. By default, each cell starts as a path of its own. */
export class Cover {
  private readonly owners: Int16Array;
  private readonly paths: number[][] = [];

  constructor(
    private readonly graph: CoverGraph,
    private readonly options: CoverOptions,
    private readonly random: Random,
    start?: Solution,
  ) {
    this.owners = new Int16Array(graph.outside + 1).fill(NO_PATH);
    if (start) for (const path of start) this.put(this.paths.length, [...path]);
    else for (const cell of graph.cells) this.put(this.paths.length, [cell]);
  }

  /**
   * Mutates at least `rounds` times for each cell, and returns paths that meet the options, if it comes to any.
   * They name decks.
   */
  settle(rounds: number = MUTATIONS.min): Solution | undefined {
    const cells = this.graph.cells.length;
    for (let i = 0; i < rounds * cells || (i < MUTATIONS.max * cells && !this.meetsOptions); i++)
      this.mutate();
    return this.meetsOptions ? this.paths : undefined;
  }

  private get meetsOptions(): boolean {
    const { pairs, shortest } = this.options;
    const { onBridge } = this.graph;
    return (
      this.paths.length <= pairs &&
      this.paths.every((path) => path.length >= shortest && !onBridge[path[0]] && !onBridge[path.at(-1)!])
    );
  }

  /** One end of one path tries to take over a stretch of a neighbouring path, the donor, or all of it. */
  private mutate(): void {
    const { graph, owners, paths, random } = this;
    const { sides, onBridge } = graph;
    // One draw picks the path, its end (2), the way along the donor (1) and the side.
    const draw = below(random, paths.length * 4 * sides);
    const roll = (draw / sides) | 0;
    const id = roll >> 2;
    const path = paths[id];
    const tip = path[roll & 2 ? 0 : path.length - 1];
    const root = path[roll & 2 ? path.length - 1 : 0];
    const cell = graph.steps[sides * tip + draw - sides * roll];
    const donorId = owners[cell];
    if (donorId === NO_PATH || donorId === id || this.touches(cell, id) > 1) return;

    const donor = paths[donorId];
    if (cell === donor[donor.length - 1] || (cell !== donor[0] && roll & 1)) donor.reverse();
    const from = donor.indexOf(cell);
    let to = from + 1;
    while (to < donor.length && this.touches(donor[to], id) === 0) to++;
    if (from === 0 && !(to === donor.length && this.mayMerge(path, donor)))
      to = 1 + below(random, Math.min(to, donor.length - 1));

    if (from > 0 && onBridge[donor[from - 1]]) return;
    if (to < donor.length && (onBridge[donor[to - 1]] || onBridge[donor[to]])) return;
    if (from > 0 && to < donor.length) {
      if (fraction(random) >= SPLIT_CHANCE) return;
    } else if (to - from < donor.length) {
      const before = graph.distance(root, tip) + graph.distance(donor[0], donor[donor.length - 1]);
      const rest =
        from > 0
          ? graph.distance(donor[0], donor[from - 1])
          : graph.distance(donor[to], donor[donor.length - 1]);
      for (let loss = before - rest - graph.distance(root, donor[to - 1]); loss > 0; loss--)
        if (fraction(random) < this.options.spread) return;
    }
    if (roll & 2) path.reverse();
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
    for (const cell of path) this.owners[cell] = id;
    this.paths[id] = path;
  }

  private touches(cell: number, id: number): number {
    const { sides, steps } = this.graph;
    let count = 0;
    for (let at = sides * cell, end = at + sides; at < end; at++) if (this.owners[steps[at]] === id) count++;
    return count;
  }
}

/** The paths' ends, in a random order. */
export const pairsOfPaths = (paths: Solution, random: Random): Puzzle['pairs'] =>
  shuffle(random, [...paths]).map((path) => {
    const ends = [path[0], path[path.length - 1]];
    return [Math.min(...ends), Math.max(...ends)];
  });
