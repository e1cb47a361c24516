import { pick, type Random } from '../../../core/random.ts';
import { areNeighbours } from '../../../logic/grid.ts';
import { Topology } from '../../../logic/topology.ts';
import { Search } from './search.ts';
import { boardOf } from './techniques.ts';
import type { Puzzle, Solution } from './types.ts';

type Wall = Puzzle['walls'][number];

/** Two stops in a row would only spell the path out. */
const SHORTEST_LEG = 2;
/** Past this many dead ends, one more clue is cheaper than the proof. */
const PROOF_BUDGET = 300;

/** A puzzle in the making: a path, and clues that are to make it the only solution. */
export class Draft {
  puzzle: Puzzle;
  /** The ways along which the path leaves each cell. */
  readonly lines: Int16Array;

  /** A leg is the part of the path from one stop to the next. */
  constructor(
    private readonly topology: Topology,
    readonly path: Solution,
    longestLeg: number,
    private readonly random: Random,
  ) {
    const { walls = [], ...outline } = topology.shape;
    this.puzzle = { ...outline, stops: stopsAlong(topology, path, longestLeg), walls: [...walls] };
    const board = boardOf(this.puzzle, topology);
    for (let at = 1; at < path.length; at++) board.draw(path[at], board.wayBetween(path[at], path[at - 1]));
    this.lines = board.lines;
  }

  /** Adds clues until a search proves that there is no other solution. */
  prove(): Puzzle {
    while (!this.blockAlternatives()) this.splitLongestLeg();
    return this.puzzle;
  }

  /** The puzzle's first walls belong to its shape, and are no clues. */
  get shapeWallCount(): number {
    return this.topology.shape.walls?.length ?? 0;
  }

  /** The edges among `ways` that the path does not take, where a wall could stand. A warp is the last resort. */
  unusedEdges(ways: Int16Array): Wall[] {
    const { topology } = this;
    const { shape } = topology;
    const forward = topology.tiling.headings.slice(0, topology.tiling.headings.length / 2);
    const edges: Wall[] = [];
    for (let cell = 0; cell < ways.length; cell++) {
      const unused = ways[cell] & ~this.lines[cell];
      for (const { direction } of forward)
        if (unused & (1 << direction)) edges.push([cell, topology.next(cell, direction)]);
    }
    const inner = shape.wrap ? edges.filter(([a, b]) => areNeighbours(shape, a, b)) : edges;
    return inner.length > 0 ? inner : edges;
  }

  /** Puts a wall across each other solution. False if the search's budget runs out first. */
  blockAlternatives(): boolean {
    const isUnwalled = this.puzzle.walls.length === this.shapeWallCount;
    const board = boardOf(this.puzzle, isUnwalled ? this.topology : undefined);
    const alternatives = new Search(board, this.lines);
    let found = alternatives.next(PROOF_BUDGET);
    for (; found; found = alternatives.next(PROOF_BUDGET)) {
      const [cell, next] = pick(this.random, this.unusedEdges(board.lines));
      this.puzzle.walls.push([cell, next]);
      alternatives.addWall(cell, board.wayBetween(cell, next));
    }
    return found === false;
  }

  private splitLongestLeg(): void {
    const { path, puzzle } = this;
    const places = puzzle.stops.map((stop) => path.indexOf(stop));
    const legs = places.slice(1).map((place, leg) => place - places[leg]);
    const leg = legs.indexOf(Math.max(...legs));
    puzzle.stops.splice(leg + 1, 0, path[places[leg] + (legs[leg] >> 1)]);
  }
}

/** Puts the walls in reading order, as `parse` gives them. */
export function withSortedWalls(puzzle: Puzzle, topology = new Topology(puzzle)): Puzzle {
  puzzle.walls.sort((a, b) => topology.edgeBetween(...a) - topology.edgeBetween(...b));
  return puzzle;
}

/** A leg that ran beside itself could take the short cut, so a stop goes just before that would happen. */
function stopsAlong(topology: Topology, path: Solution, longestLeg: number): number[] {
  const stops = [path[0]];
  let leg = [path[0]];
  for (let at = 1; at < path.length - 2; at++) {
    const touches = topology.neighboursOf(path[at + 1]).some((cell) => leg.includes(cell));
    if (leg.length >= (touches ? SHORTEST_LEG : longestLeg)) {
      stops.push(path[at]);
      leg = [];
    }
    leg.push(path[at]);
  }
  return [...stops, path[path.length - 1]];
}
