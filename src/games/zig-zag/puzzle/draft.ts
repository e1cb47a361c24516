import { pick, type Random } from '../../../core/random.ts';
import { type Grid, neighboursOf } from '../../../logic/grid.ts';
import { DOWN, RIGHT } from '../../../logic/tiling.ts';
import { randomPath } from './random-path.ts';
import { Search } from './search.ts';
import { boardOf } from './techniques.ts';
import type { Puzzle, Solution } from './types.ts';

export interface PathOptions {
  /** See `randomPath`. */
  curl: number;
  /** A leg is the part of the path from one stop to the next. */
  longestLeg: number;
}

/** Two stops in a row would only spell the path out. */
const SHORTEST_LEG = 2;
/** Past this many dead ends, one more clue is cheaper than the proof. */
const PROOF_BUDGET = 300;

/** A puzzle in the making: a path, and clues that are to make it the only solution. */
export class Draft {
  puzzle: Puzzle;
  readonly path: Solution;
  /** The ways along which the path leaves each cell. */
  readonly lines: Int16Array;

  constructor(
    grid: Grid,
    { curl, longestLeg }: PathOptions,
    private readonly random: Random,
  ) {
    const path = (this.path = randomPath(grid, random, curl));
    this.puzzle = { ...grid, stops: stopsAlong(grid, path, longestLeg), walls: [] };
    const board = boardOf(this.puzzle);
    for (let at = 1; at < path.length; at++) board.draw(path[at], board.wayBetween(path[at], path[at - 1]));
    this.lines = board.lines;
  }

  /** Adds clues until a search proves that there is no other solution. */
  prove(): Puzzle {
    while (!this.blockAlternatives()) this.splitLongestLeg();
    return this.puzzle;
  }

  /** The edges among `ways` that the path does not take, where a wall could stand. */
  unusedEdges(ways: Int16Array): Puzzle['walls'] {
    const unusedEdges: Puzzle['walls'] = [];
    for (let cell = 0; cell < ways.length; cell++) {
      const unused = ways[cell] & ~this.lines[cell];
      if (unused & (1 << RIGHT)) unusedEdges.push([cell, cell + 1]);
      if (unused & (1 << DOWN)) unusedEdges.push([cell, cell + this.puzzle.width]);
    }
    return unusedEdges;
  }

  /** Puts a wall across each other solution. False if the search's budget runs out first. */
  blockAlternatives(): boolean {
    const board = boardOf(this.puzzle);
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

/** A leg that ran beside itself could take the short cut, so a stop goes just before that would happen. */
function stopsAlong(grid: Grid, path: Solution, longestLeg: number): number[] {
  const stops = [path[0]];
  let leg = [path[0]];
  for (let at = 1; at < path.length - 2; at++) {
    const touches = neighboursOf(grid, path[at + 1]).some((cell) => leg.includes(cell));
    if (leg.length >= (touches ? SHORTEST_LEG : longestLeg)) {
      stops.push(path[at]);
      leg = [];
    }
    leg.push(path[at]);
  }
  return [...stops, path[path.length - 1]];
}
