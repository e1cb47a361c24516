import { clamp } from '../../../../core/maths.ts';
import type { Wall } from '../../../../logic/gates.ts';
import { areNeighbours, cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import { boxCellOf } from '../../../../logic/shape.ts';
import type { Topology } from '../../../../logic/topology.ts';
import { Cover, pairsOfPaths } from '../cover.ts';
import { hasOneJoin } from '../one-join.ts';
import type { Puzzle, Solution } from '../types.ts';
import { companyOf, type Feature } from './kinds.ts';
import { type Layout, layoutsOf, openShareOf } from './layout.ts';

/** For each cell. A new cover is cheaper than a long proof, but a wall that stays must be shown to be needed. */
const PROOF_STEPS = { cover: 10, wall: 30 };
const STEP_EFFORT = 0.6;
const COVERS_PER_LAYOUT = 5;
/** At least one wall for this many cells stands between two stretches of one path: alone, and in a mix. */
const CELLS_PER_PARTING_WALL = { alone: 13, mixed: 22 };
/** The paths take this share of the gates, or else at least this many. */
const GATES_TAKEN = { share: 0.6, count: 4 };
/** Spread makes paths straighter and more numerous, so that a board is easier, and likelier to have one join. */
const SPREAD = { first: 0.1, forOpenRim: 0.6, most: 0.85, afterFailure: 0.006, step: 0.05 };
/** The most pairs that a board may have. A spread of 1 adds `forSpread`. */
const PAIRS = { fewest: 3.3, cellsForEach: 19, forSpread: 3 };

/** A variation takes this many mutations for each cell, and costs this much effort. */
const VARIATION = { rounds: 1.5, effort: 25 };

/** A board, and what it was made from. */
export interface Draft {
  puzzle: Puzzle;
  layout: Layout;
  paths: Solution;
}

/** Makes boards that have one join, and in which each of some features matters. */
export class Drafter {
  /** Of the covers and proofs so far. A cover costs 1 for each cell, and so does setting up a proof. */
  effort = 0;
  #spread: number;
  /** A variation often comes back to a board that has been tried. */
  readonly #triedEnds = new Set<string>();

  constructor(
    private readonly features: Feature[],
    private readonly spec: PackSpec,
  ) {
    this.#spread = SPREAD.first + SPREAD.forOpenRim * openShareOf(features, spec);
  }

  /** One result for each cover. Most give no board. */
  *drafts(): Generator<Draft | undefined, never> {
    const layouts = layoutsOf(this.features, this.spec);
    for (;;) {
      const layout = layouts.next().value;
      for (let count = 0; count < COVERS_PER_LAYOUT; count++) {
        this.effort += layout.graph.cells.length;
        yield this.#draftOf(layout, this.#cover(layout).settle());
      }
    }
  }

  /** Moves a draft's paths a little. The result often has one join too, and a grade not far away. */
  vary({ layout, paths }: Draft): Draft | undefined {
    this.effort += VARIATION.effort;
    return this.#draftOf(layout, this.#cover(layout, paths).settle(VARIATION.rounds));
  }

  /** Makes the boards to come a little harder, or a little easier. */
  steer(harder: boolean): void {
    this.#addSpread(harder ? -SPREAD.step : SPREAD.step);
  }

  #addSpread(change: number): void {
    this.#spread = clamp(this.#spread + change, 0, SPREAD.most);
  }

  #cover({ graph }: Layout, start?: Solution): Cover {
    const { area } = graph.topology;
    const spread = this.#spread;
    const pairs = Math.floor(PAIRS.fewest + area / PAIRS.cellsForEach + PAIRS.forSpread * spread);
    return new Cover(graph, { pairs, shortest: area < 49 ? 3 : 4, spread }, this.spec.random, start);
  }

  #draftOf(layout: Layout, paths: Solution | undefined): Draft | undefined {
    if (!paths) return undefined;
    const ends = String(paths.flatMap((path) => [path[0], path.at(-1)!]).sort((a, b) => a - b));
    if (this.#triedEnds.has(ends)) return undefined;
    this.#triedEnds.add(ends);
    const puzzle = this.#boardOf(layout, paths);
    return puzzle && { puzzle, layout, paths };
  }

  #boardOf({ graph: { topology }, rim, inner }: Layout, paths: Solution): Puzzle | undefined {
    const { shape, area } = topology;
    const owners = new Int16Array(topology.size);
    for (const [index, path] of paths.entries()) for (const cell of path) owners[cell] = index;
    if (shape.bridges?.some((cell) => owners[cell] === owners[topology.deckOf(cell)!])) return undefined;
    if (shape.wrap && !takesGates(topology, paths)) return undefined;
    // Without one of these, its path could take a short cut.
    const parting = inner.filter(([a, b]) => owners[a] === owners[b]);
    const cellsPerWall = CELLS_PER_PARTING_WALL[companyOf(this.features)];
    if (inner.length > 0 && parting.length * cellsPerWall < area) return undefined;

    const pairs = pairsOfPaths(paths, this.spec.random);
    const { walls: _, ...unwalled } = shape;
    const withWalls = (kept: Wall[]): Puzzle => {
      const walls = [...rim, ...kept].sort((a, b) => topology.edgeBetween(...a) - topology.edgeBetween(...b));
      return { ...unwalled, ...(walls.length > 0 && { walls }), pairs, fill: true };
    };
    let ranOut = false;
    const isProved = (kept: Wall[], steps: number): boolean => {
      const budget = { steps: steps * area };
      const proved = hasOneJoin(withWalls(kept), budget);
      this.effort += area + STEP_EFFORT * (steps * area - budget.steps);
      ranOut ||= budget.steps < 0;
      return proved;
    };
    if (!isProved(inner, PROOF_STEPS.cover)) {
      this.#addSpread(SPREAD.afterFailure);
      return undefined;
    }
    const doubtful = inner.filter((wall) => !parting.includes(wall));
    const needed = withoutSpare(inner, doubtful, (kept) => !ranOut && isProved(kept, PROOF_STEPS.wall));
    return ranOut ? undefined : withWalls(needed);
  }
}

/** Most of the `doubtful` walls are spare, so it tries them all at once, and then by halves. */
function withoutSpare(walls: Wall[], doubtful: Wall[], suffice: (walls: Wall[]) => boolean): Wall[] {
  const others = walls.filter((wall) => !doubtful.includes(wall));
  if (doubtful.length === 0 || suffice(others)) return others;
  if (doubtful.length === 1) return walls;
  const half = doubtful.length >> 1;
  return withoutSpare(withoutSpare(walls, doubtful.slice(0, half), suffice), doubtful.slice(half), suffice);
}

function takesGates(topology: Topology, paths: Solution): boolean {
  const { shape } = topology;
  const isGate = (a: number, b: number): boolean =>
    !areNeighbours(shape, boxCellOf(shape, a), boxCellOf(shape, b));
  let gates = 0;
  for (let cell = 0; cell < cellCount(shape); cell++)
    for (const next of topology.neighboursOf(cell)) if (next > cell && isGate(cell, next)) gates++;
  const taken = paths.flatMap((path) =>
    path.filter((cell, at) => at > 0 && isGate(cell, path[at - 1])),
  ).length;
  return taken >= clamp(GATES_TAKEN.share * gates, 1, GATES_TAKEN.count);
}
