import { mix } from '../../../../core/maths.ts';
import { randomRim, type Wall } from '../../../../logic/gates.ts';
import { areNeighbours, cellCount } from '../../../../logic/grid.ts';
import { randomOutline } from '../../../../logic/outlines.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import type { Shape } from '../../../../logic/shape.ts';
import { Topology } from '../../../../logic/topology.ts';
import { CoverGraph } from '../cover-graph.ts';
import { Cover, type CoverOptions, pairsOfPaths } from '../cover.ts';
import { hasOneJoin } from '../one-join.ts';
import type { Puzzle, Solution } from '../types.ts';
import type { Feature } from './kinds.ts';
import { randomBridges, randomWalls } from './pieces.ts';

/** For each cell. A new cover is cheaper than a long proof, but a wall stays only if it is shown to be needed. */
const PROOF_STEPS = { cover: 5, wall: 50 };
const COVERS_PER_LAYOUT = 6;
const LAYOUTS_PER_OUTLINE = 5;
/** Each time that this many covers in a row give no board, one more pair is allowed. */
const COVERS_PER_EXTRA_PAIR = 60;
/** From this challenge on, the whole rim is open, unless the board has other features too. */
const OPEN_RIM_CHALLENGE = 0.7;
/** Cells for each wall that is put up, and for each that must prove to be needed. */
const CELLS_PER_WALL = { tried: 5, needed: 14 };
const CELLS_PER_BRIDGE: [number, number] = [30, 20];

/** A shape with all its pieces, which has no pairs yet. */
interface Layout {
  topology: Topology;
  /** The walls that close part of a wrapping board's rim. */
  rim: Wall[];
  inner: Wall[];
}

/** Makes boards that have one join, in which each of some features matters. */
export class Drafter {
  /** Covers and proofs so far. */
  effort = 0;
  #coversInVain = 0;

  constructor(
    private readonly features: Feature[],
    private readonly spec: PackSpec,
  ) {}

  *boards(): Generator<Puzzle | undefined, never> {
    for (;;) {
      const outline = this.#outline();
      for (let layouts = 0; layouts < LAYOUTS_PER_OUTLINE; layouts++) {
        const layout = this.#layOut(outline);
        const cover = new Cover(
          new CoverGraph(layout.topology),
          this.#coverOptions(layout.topology),
          this.spec.random,
        );
        for (let covers = 0; covers < COVERS_PER_LAYOUT; covers++) {
          this.effort++;
          const paths = cover.nextPaths();
          const board = paths && this.#boardOf(layout, paths);
          this.#coversInVain = board ? 0 : this.#coversInVain + 1;
          yield board;
          if (!paths) break;
        }
      }
    }
  }

  #has(feature: Feature): boolean {
    return this.features.includes(feature);
  }

  #outline(): Shape {
    const { width, height, random } = this.spec;
    const box = { width, height, ...(this.#has('hexes') && { grid: 'hex' as const }) };
    return this.#has('holes') ? randomOutline(box, random) : box;
  }

  #layOut(outline: Shape): Layout {
    const { challenge, random } = this.spec;
    const area = cellCount(outline) - (outline.holes?.length ?? 0);
    const shape = { ...outline };
    if (this.#has('bridges'))
      shape.bridges = randomBridges(
        shape,
        Math.max(1, Math.round(area / mix(...CELLS_PER_BRIDGE, challenge))),
        random,
      );
    if (this.#has('warps')) shape.wrap = true;
    const openShare =
      this.features.length > 1 ? mix(0.15, 0.4, challenge) : Math.min(0.5, challenge / OPEN_RIM_CHALLENGE);
    const rim = shape.wrap ? randomRim(shape, openShare, random) : [];
    const inner = this.#has('walls')
      ? randomWalls(shape, Math.round(area / CELLS_PER_WALL.tried), random)
      : [];
    return { topology: new Topology({ ...shape, walls: [...rim, ...inner] }), rim, inner };
  }

  #coverOptions({ area }: Topology): CoverOptions {
    const extra = Math.floor(this.#coversInVain / COVERS_PER_EXTRA_PAIR);
    return {
      pairs: Math.floor(3.5 + area / 18) + extra,
      shortest: area < 49 ? 3 : 4,
      spread: area / 500,
    };
  }

  #boardOf({ topology, rim, inner }: Layout, paths: Solution): Puzzle | undefined {
    const { shape } = topology;
    const owners = new Int16Array(topology.size);
    for (const [index, path] of paths.entries()) for (const cell of path) owners[cell] = index;
    if (shape.bridges?.some((cell) => owners[cell] === owners[topology.deckOf(cell)!])) return undefined;
    if (shape.wrap && !takesWarps(topology, paths)) return undefined;
    // Without one of these, its path could take a short cut.
    const parting = inner.filter(([a, b]) => owners[a] === owners[b]);
    if (this.#has('walls') && parting.length < topology.area / CELLS_PER_WALL.needed) return undefined;

    const pairs = pairsOfPaths(paths, this.spec.random);
    const withWalls = (walls: Wall[]): Puzzle => ({ ...shape, walls: [...rim, ...walls], pairs, fill: true });
    const isProved = (walls: Wall[], steps: number): boolean => {
      this.effort++;
      return hasOneJoin(withWalls(walls), steps * topology.area);
    };
    if (!isProved(inner, PROOF_STEPS.cover)) return undefined;

    let kept = inner;
    const dropSpare = (walls: Wall[]): void => {
      const others = kept.filter((wall) => !walls.includes(wall));
      if (walls.length === 0 || isProved(others, PROOF_STEPS.wall)) kept = others;
      else if (walls.length > 1) {
        dropSpare(walls.slice(0, walls.length >> 1));
        dropSpare(walls.slice(walls.length >> 1));
      }
    };
    dropSpare(inner.filter((wall) => !parting.includes(wall)));
    return withWalls(kept);
  }
}

function takesWarps(topology: Topology, paths: Solution): boolean {
  const { shape } = topology;
  const isWarp = (a: number, b: number): boolean =>
    Math.max(a, b) < cellCount(shape) && !areNeighbours(shape, a, b);
  const gates = topology.cells.flatMap((cell) =>
    topology.neighboursOf(cell).filter((next) => next > cell && isWarp(cell, next)),
  ).length;
  const taken = paths.flatMap((path) =>
    path.filter((cell, at) => at > 0 && isWarp(cell, path[at - 1])),
  ).length;
  return taken >= Math.max(1, Math.min(0.6 * gates, 4));
}
