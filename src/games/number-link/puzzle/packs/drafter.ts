import { clamp } from '../../../../core/maths.ts';
import type { Wall } from '../../../../logic/gates.ts';
import { areNeighbours, cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import { boxCellOf } from '../../../../logic/shape.ts';
import type { Topology } from '../../../../logic/topology.ts';
import { CoverGraph } from '../cover-graph.ts';
import { Cover, type CoverOptions, pairsOfPaths } from '../cover.ts';
import { hasOneJoin } from '../one-join.ts';
import type { Puzzle, Solution } from '../types.ts';
import type { Feature } from './kinds.ts';
import { type Layout, layoutsOf, openShareOf } from './layout.ts';

/** For each cell. A new cover is cheaper than a long proof, but a wall that stays must be shown to be needed. */
const PROOF_STEPS = { cover: 10, wall: 100 };
const STEP_EFFORT = 0.5;
const COVERS_PER_LAYOUT = 5;
/** At least one wall for this many cells stands between two stretches of one path: alone, and in a mix. */
const CELLS_PER_PARTING_WALL = { alone: 13, mixed: 22 };
/** The paths take this share of the gates, or else at least this many. */
const GATES_TAKEN = { share: 0.6, count: 4 };
/** Spread makes paths straighter and more numerous, so that a board is easier, and likelier to have one join. */
const SPREAD = { first: 0.1, forOpenRim: 0.6, most: 0.85, afterFailure: 0.006, step: 0.05 };
/** How many more pairs a spread of 1 allows. */
const PAIRS_PER_SPREAD = 3.5;

/** Makes boards that have one join, and in which each of some features matters. */
export class Drafter {
  /** Of the covers and proofs so far. A cover costs 1 for each cell, and so does setting up a proof. */
  effort = 0;
  #spread: number;

  constructor(
    private readonly features: Feature[],
    private readonly spec: PackSpec,
  ) {
    this.#spread = SPREAD.first + SPREAD.forOpenRim * openShareOf(features, spec);
  }

  /** One result for each cover. Most give no board. */
  *drafts(): Generator<Puzzle | undefined, never> {
    const layouts = layoutsOf(this.features, this.spec);
    for (;;) {
      const layout = layouts.next().value;
      const graph = new CoverGraph(layout.topology);
      for (let count = 0; count < COVERS_PER_LAYOUT; count++) {
        this.effort += layout.topology.area;
        const paths = new Cover(graph, this.#coverOptions(layout.topology), this.spec.random).settle();
        yield paths && this.#boardOf(layout, paths);
      }
    }
  }

  /** Makes the boards to come a little harder, or a little easier. */
  steer(harder: boolean): void {
    this.#addSpread(harder ? -SPREAD.step : SPREAD.step);
  }

  #addSpread(change: number): void {
    this.#spread = clamp(this.#spread + change, 0, SPREAD.most);
  }

  #coverOptions({ area }: Topology): CoverOptions {
    const spread = this.#spread;
    return {
      pairs: Math.floor(3.3 + area / 19 + PAIRS_PER_SPREAD * spread),
      shortest: area < 49 ? 3 : 4,
      spread,
    };
  }

  #boardOf({ topology, rim, inner }: Layout, paths: Solution): Puzzle | undefined {
    const { shape, area } = topology;
    const owners = new Int16Array(topology.size);
    for (const [index, path] of paths.entries()) for (const cell of path) owners[cell] = index;
    if (shape.bridges?.some((cell) => owners[cell] === owners[topology.deckOf(cell)!])) return undefined;
    if (shape.wrap && !takesGates(topology, paths)) return undefined;
    // Without one of these, its path could take a short cut.
    const parting = inner.filter(([a, b]) => owners[a] === owners[b]);
    const cellsPerWall = CELLS_PER_PARTING_WALL[this.features.length > 1 ? 'mixed' : 'alone'];
    if (inner.length > 0 && parting.length * cellsPerWall < area) return undefined;

    const pairs = pairsOfPaths(paths, this.spec.random);
    const { walls: _, ...unwalled } = shape;
    const withWalls = (kept: Wall[]): Puzzle => {
      const walls = [...rim, ...kept].sort((a, b) => topology.edgeBetween(...a) - topology.edgeBetween(...b));
      return { ...unwalled, ...(walls.length > 0 && { walls }), pairs, fill: true };
    };
    const isProved = (kept: Wall[], steps: number): boolean => {
      const budget = { steps: steps * area };
      const proved = hasOneJoin(withWalls(kept), budget);
      this.effort += area + STEP_EFFORT * (steps * area - budget.steps);
      return proved;
    };
    if (!isProved(inner, PROOF_STEPS.cover)) {
      this.#addSpread(SPREAD.afterFailure);
      return undefined;
    }
    const doubtful = inner.filter((wall) => !parting.includes(wall));
    return withWalls(withoutSpare(inner, doubtful, (kept) => isProved(kept, PROOF_STEPS.wall)));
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
