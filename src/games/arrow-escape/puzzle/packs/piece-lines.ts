import { cellCount } from '../../../../logic/grid.ts';
import type { CutLines } from '../arrow-cutter.ts';
import { cellBeside, headingAfter, NONE, routeFrom } from '../lanes.ts';
import { piecesOf } from '../pieces.ts';
import type { Puzzle } from '../types.ts';

/** The pieces on a lane that earn its head a bonus. */
const MOST_REWARDED = 3;

/** The routes into a board from outside. Each ends before it would cross itself, as a long arrow could not. */
export function routesInto(board: Puzzle): number[][] {
  const routes: number[][] = [];
  for (let cell = 0; cell < cellCount(board); cell++)
    for (let outward = 0; outward < 4; outward++) {
      if (cellBeside(board, cell, outward) !== NONE) continue;
      const route = [cell, ...routeFrom(board, cell, headingAfter(piecesOf(board)[cell], outward ^ 2))];
      const crossing = route.findIndex((each, at) => route.indexOf(each) < at);
      routes.push(crossing < 0 ? route : route.slice(0, crossing));
    }
  return routes;
}

/** As `Sightlines`, but along routes that mirrors turn, and with a bonus for each piece on the way. */
export class PieceLines implements CutLines {
  readonly count: number;
  readonly first: Int16Array;
  readonly second: Int16Array;
  readonly reach: Int16Array;
  readonly layer: Int16Array;
  readonly bonus: number[];
  readonly #emptiedIn: Int16Array;

  constructor(
    private readonly board: Puzzle,
    private readonly routes: number[][],
    private readonly occupied: Uint8Array,
    private readonly bonusPerPiece: number,
  ) {
    this.count = routes.length;
    this.first = new Int16Array(this.count);
    this.second = new Int16Array(this.count);
    this.reach = new Int16Array(this.count);
    this.layer = new Int16Array(this.count);
    this.bonus = routes.map(() => 0);
    this.#emptiedIn = new Int16Array(occupied.length);
    for (let line = 0; line < this.count; line++) this.#extend(line);
  }

  empty(cell: number, layer: number): void {
    this.occupied[cell] = 0;
    this.#emptiedIn[cell] = layer;
    for (let line = 0; line < this.count; line++) if (this.first[line] === cell) this.#extend(line);
  }

  #extend(line: number): void {
    const route = this.routes[line];
    const pieces = piecesOf(this.board);
    let reach = this.reach[line];
    for (; reach < route.length && !this.occupied[route[reach]]; reach++) {
      this.layer[line] = Math.max(this.layer[line], this.#emptiedIn[route[reach]]);
      if (pieces[route[reach]] && this.bonus[line] < MOST_REWARDED * this.bonusPerPiece)
        this.bonus[line] += this.bonusPerPiece;
    }
    this.reach[line] = reach;
    this.first[line] = route[reach] ?? NONE;
    this.second[line] = route[reach + 1] ?? NONE;
  }
}
