import { fraction, type Random } from '../../../core/random.ts';
import type { Grid } from '../../../logic/grid.ts';
import { cellBeside, NONE } from './lanes.ts';
import { Sightlines } from './sightlines.ts';
import type { Arrow } from './types.ts';

export interface CutOptions {
  /** The cells that an arrow aims for, on average. */
  length: number;
  /** From 0 to 1: how strongly each arrow is hidden behind the deepest chain so far. */
  tangle: number;
  /** The ways out, if they are not the plain rows and columns. */
  linesOf?: (occupied: Uint8Array) => CutLines;
}

export interface CutLines extends Pick<Sightlines, 'count' | 'first' | 'second' | 'reach' | 'layer'> {
  /** What each line adds to the score of a head on it. */
  readonly bonus?: number[];
  empty(cell: number, layer: number): void;
}

/** No arrow aims for fewer cells than this. */
const SHORT = 3;

// A place for a head is scored in layers: what each cell of its lane adds, and the most that chance adds.
const REACH_WORTH = 0.1;
const CHANCE = 3;
/** Taken off a place that would strand a cell. */
const LAST_RESORT = 10_000;

// A step of a body scores a random 0 to 1, plus these for going straight and for staying beside what is cut.
const STRAIGHTNESS = 0.15;
const SNUGNESS = 0.2;

/**
 * Cuts a shape into arrows in the order in which they will leave. Each head is put where the way out
 * crosses only earlier arrows, so the board always clears and no arrow faces its own body.
 */
export class ArrowCutter {
  readonly #occupied: Uint8Array;
  readonly #lines: CutLines;
  /** Four for each cell: its neighbours within the shape, or `NONE`. */
  readonly #around: Int16Array;
  /** How many of them are not yet cut. A cell with none can be part of no new arrow. */
  readonly #neighbourCounts: Uint8Array;

  constructor(
    grid: Grid,
    shape: Uint8Array,
    private readonly options: CutOptions,
    private readonly random: Random,
  ) {
    this.#occupied = shape.slice();
    this.#lines = options.linesOf?.(this.#occupied) ?? new Sightlines(grid, this.#occupied);
    this.#around = new Int16Array(4 * shape.length).fill(NONE);
    this.#neighbourCounts = new Uint8Array(shape.length);
    for (let cell = 0; cell < shape.length; cell++)
      for (let heading = 0; heading < 2; heading++) {
        const next = cellBeside(grid, cell, heading);
        if (next === NONE || !shape[cell] || !shape[next]) continue;
        this.#around[4 * cell + heading] = next;
        this.#around[4 * next + heading + 2] = cell;
        this.#neighbourCounts[cell]++;
        this.#neighbourCounts[next]++;
      }
  }

  cut(): Arrow[] {
    const arrows: Arrow[] = [];
    for (let line; (line = this.#chooseLine()) !== NONE;) arrows.push(this.#grow(line));
    return arrows;
  }

  #chooseLine(): number {
    const { count, first, second, reach, layer, bonus } = this.#lines;
    const { tangle } = this.options;
    let chosen = NONE;
    let best = -Infinity;
    for (let line = 0; line < count; line++) {
      const neck = second[line];
      if (neck === NONE || !this.#occupied[neck]) continue;
      let score =
        tangle * (layer[line] + reach[line] * REACH_WORTH) + fraction(this.random) * (CHANCE - 2 * tangle);
      if (bonus) score += bonus[line];
      if (score <= best) continue;
      const head = first[line];
      if (this.#dependants(head, neck) > 0 || this.#dependants(neck, head) > 1) score -= LAST_RESORT;
      if (score <= best) continue;
      best = score;
      chosen = line;
    }
    return chosen;
  }

  #grow(line: number): Arrow {
    const { first, second, layer } = this.#lines;
    const depth = layer[line] + 1;
    const roll = fraction(this.random);
    // Most arrows are short and a few very long. The mean of a squared fraction is a third.
    const wanted = SHORT + 3 * roll * roll * (this.options.length - SHORT);
    const cells = [first[line]];
    let next = second[line];
    this.#take(cells[0], depth);
    while (next !== NONE) {
      const from = cells[cells.length - 1];
      cells.push(next);
      this.#take(next, depth);
      next = this.#stepOn(from, next, wanted - cells.length);
    }
    return cells.reverse();
  }

  /** Where a body goes after `tail`. It runs over its length rather than strand a cell or leave a stub. */
  #stepOn(from: number, tail: number, cellsToGo: number): number {
    let chosen = NONE;
    let best = 0;
    for (let side = 4 * tail; side < 4 * tail + 4; side++) {
      const next = this.#around[side];
      if (next === NONE || !this.#occupied[next]) continue;
      const neighbourCounts = this.#neighbourCounts[next];
      if (neighbourCounts === 0) return next;
      const dependants = this.#dependants(next, NONE);
      if (dependants > 1 || (cellsToGo < 0.5 && (neighbourCounts > 1 || dependants === 0))) continue;
      const score =
        1 +
        fraction(this.random) +
        (next - tail === tail - from ? STRAIGHTNESS : 0) -
        neighbourCounts * SNUGNESS;
      if (score <= best) continue;
      best = score;
      chosen = next;
    }
    return chosen;
  }

  /** How many neighbours, `except` aside, have `cell` as their only uncut neighbour. */
  #dependants(cell: number, except: number): number {
    let count = 0;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      const next = this.#around[side];
      if (next !== NONE && next !== except && this.#occupied[next] && this.#neighbourCounts[next] === 1)
        count++;
    }
    return count;
  }

  #take(cell: number, layer: number): void {
    this.#lines.empty(cell, layer);
    for (let side = 4 * cell; side < 4 * cell + 4; side++)
      if (this.#around[side] !== NONE) this.#neighbourCounts[this.#around[side]]--;
  }
}
