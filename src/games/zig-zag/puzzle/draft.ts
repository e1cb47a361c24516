import { pick, type Random } from '../../../core/random.ts';
import { type Grid, neighboursOf } from '../../../logic/grid.ts';
import { DOWN, type EdgeBoard, RIGHT } from '../../../logic/ladder/board.ts';
import { boardOf } from './deductions.ts';
import { windingPath } from './path.ts';
import { Search } from './search.ts';
import type { Puzzle, Solution } from './types.ts';

export interface Style {
  /** See `windingPath`. */
  curl: number;
  /** The most steps from one stop to the next. */
  longestLeg: number;
}

/** Two stops in a row would only spell the path out. */
const SHORTEST_LEG = 2;
/** Past this many dead ends, one more clue is cheaper than the proof. */
const PROOF_BUDGET = 300;

/** A path, and the clues that are to single it out. */
export class Draft {
  puzzle: Puzzle;
  readonly path: Solution;
  /** The ways along which the path leaves each cell. */
  private readonly lines: Int16Array;

  constructor(
    { width, height }: Grid,
    { curl, longestLeg }: Style,
    private readonly random: Random,
  ) {
    const path = (this.path = windingPath({ width, height }, random, curl));
    this.puzzle = { width, height, stops: stopsAlong({ width, height }, path, longestLeg), walls: [] };
    const board = boardOf(this.puzzle);
    for (let at = 1; at < path.length; at++) board.draw(path[at], board.wayBetween(path[at], path[at - 1]));
    this.lines = board.lines;
  }

  /** Adds clues until a search proves that there is no other solution. */
  prove(): Puzzle {
    while (!this.wallOffRivals()) this.splitLongestLeg();
    return this.puzzle;
  }

  /** Where a wall could stand: the steps among `ways` that the path does not take. */
  strays(ways: Int16Array): Puzzle['walls'] {
    const strays: Puzzle['walls'] = [];
    for (let cell = 0; cell < ways.length; cell++) {
      const stray = ways[cell] & ~this.lines[cell];
      if (stray & RIGHT) strays.push([cell, cell + 1]);
      if (stray & DOWN) strays.push([cell, cell + this.puzzle.width]);
    }
    return strays;
  }

  /** A search of `board` for every solution but the path. */
  rivalsOn(board: EdgeBoard): Search {
    const search = new Search(board);
    search.known = this.lines;
    return search;
  }

  /** Puts a wall across each other solution. False if the search runs out first. */
  wallOffRivals(): boolean {
    const board = boardOf(this.puzzle);
    const rivals = this.rivalsOn(board);
    let found = rivals.next(PROOF_BUDGET);
    for (; found; found = rivals.next(PROOF_BUDGET)) {
      const [cell, next] = pick(this.random, this.strays(board.lines));
      this.puzzle.walls.push([cell, next]);
      rivals.addWall(cell, board.wayBetween(cell, next));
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
