import { cellAt, cellCount } from './grid.ts';
import { boxCellOf, countWithDecks, type Shape, tilingOf } from './shape.ts';
import { DIRECTION_COUNT, DOWN, type Heading, reverse, type Tiling, UP } from './tiling.ts';

/** In place of a cell, an edge or a direction. */
export const NONE = -1;

/** An edge is numbered by the cell that it leaves in one of the first half of the directions. Some lead nowhere. */
export const edgeCountOf = (shape: Shape): number => (cellCount(shape) * tilingOf(shape).headings.length) / 2;

/** A board of any shape as a graph of cells and edges. The rules, the pen and the deductions know no more of it. */
export class Topology {
  readonly tiling: Tiling;
  /** Cells are numbered below this, holes and decks included. */
  readonly size: number;
  /** By `DIRECTION_COUNT * cell + direction`: the cell that lies that way, even behind a wall, or `NONE`. */
  readonly adjacent: Int16Array;
  /** The directions in which a path may leave each cell, as bits. */
  readonly ways: Uint8Array;
  /** By edge. */
  readonly walls = new Set<number>();
  readonly holes: ReadonlySet<number>;
  /** By their bridge. */
  readonly #decks = new Map<number, number>();
  readonly #edgesPerCell: number;

  constructor(readonly shape: Shape) {
    this.tiling = tilingOf(shape);
    this.size = countWithDecks(shape);
    this.adjacent = new Int16Array(DIRECTION_COUNT * this.size).fill(NONE);
    this.ways = new Uint8Array(this.size);
    this.holes = new Set(shape.holes);
    this.#edgesPerCell = this.tiling.headings.length / 2;
    shape.bridges?.forEach((cell, index) => this.#decks.set(cell, cellCount(shape) + index));
    this.#connectCells();
    for (const [a, b] of shape.walls ?? []) this.#addWall(a, b);
  }

  /** How many cells a full board uses. */
  get area(): number {
    return this.size - this.holes.size;
  }

  /** All but the holes. */
  get cells(): number[] {
    return [...this.ways.keys()].filter((cell) => !this.holes.has(cell));
  }

  deckOf(cell: number): number | undefined {
    return this.#decks.get(cell);
  }

  /** Of a bridge, the part that is crossed in this direction. Any other cell is returned as it is. */
  facing(cell: number, direction: number): number {
    if (this.#decks.size === 0) return cell;
    const boxCell = boxCellOf(this.shape, cell);
    return direction === DOWN || direction === UP ? (this.#decks.get(boxCell) ?? boxCell) : boxCell;
  }

  /** The cell that lies one way, even behind a wall, or `NONE`. */
  next(cell: number, direction: number): number {
    return this.adjacent[DIRECTION_COUNT * cell + direction];
  }

  isOpen(cell: number, direction: number): boolean {
    return (this.ways[cell] & (1 << direction)) !== 0;
  }

  /** The cells that a path can step to. */
  neighboursOf(cell: number): number[] {
    const neighbours = [];
    for (const { direction } of this.tiling.headings)
      if (this.isOpen(cell, direction)) neighbours.push(this.next(cell, direction));
    return neighbours;
  }

  /**
   * The cells round the corner on the right of a step: four squares, or three hexagons. Undefined unless a path
   * could go all the way round.
   */
  ringFrom(cell: number, direction: number): number[] | undefined {
    const { headings } = this.tiling;
    const [length, turn] = this.shape.grid ? [3, 2] : [4, 1];
    const first = headings.findIndex((heading) => heading.direction === direction);
    const ring = [];
    for (let step = 0, at = cell; step < length; step++) {
      const onward = headings[(first + step * turn) % headings.length].direction;
      if (!this.isOpen(at, onward)) return undefined;
      ring.push(at);
      at = this.next(at, onward);
    }
    return ring;
  }

  /** `NONE` unless they are adjacent. Either part of a bridge stands for both, here and in the edges below. */
  directionBetween(from: number, to: number): number {
    for (const { direction } of this.tiling.headings)
      if (this.next(this.facing(from, direction), direction) === this.facing(to, direction)) return direction;
    return NONE;
  }

  /** The cells must be adjacent. */
  headingBetween(from: number, to: number): Heading {
    const direction = this.directionBetween(from, to);
    return this.tiling.headings.find((heading) => heading.direction === direction)!;
  }

  /** `NONE` if no cell lies that way. */
  edgeAt(cell: number, direction: number): number {
    const next = this.next(this.facing(cell, direction), direction);
    if (next === NONE) return NONE;
    const [from, forward] = direction < reverse(direction) ? [cell, direction] : [next, reverse(direction)];
    return this.#edgesPerCell * boxCellOf(this.shape, from) + forward;
  }

  /** The cells must be adjacent. */
  edgeBetween(a: number, b: number): number {
    return this.edgeAt(a, this.directionBetween(a, b));
  }

  edgesAlong(path: number[]): number[] {
    return path.slice(1).map((cell, index) => this.edgeBetween(path[index], cell));
  }

  /** From the first of its cells to the second. */
  directionOfEdge(edge: number): number {
    return edge % this.#edgesPerCell;
  }

  /** The second is `NONE` for an edge that leads nowhere. */
  cellsOfEdge(edge: number): [number, number] {
    const direction = this.directionOfEdge(edge);
    const from = this.facing((edge - direction) / this.#edgesPerCell, direction);
    return [from, this.next(from, direction)];
  }

  #connectCells(): void {
    const { shape, holes, adjacent, ways } = this;
    const { width, height, wrap } = shape;
    for (const { direction, columns, rows } of this.tiling.headings.slice(0, this.#edgesPerCell)) {
      const back = reverse(direction);
      for (let row = 0, cell = 0; row < height; row++)
        for (let column = 0; column < width; column++, cell++) {
          const [x, y] = [column + columns, row + rows[column % 2]];
          const next = wrap ? cellAt(shape, x % width, y % height) : cellAt(shape, x, y);
          if (next === undefined || (holes.size > 0 && (holes.has(cell) || holes.has(next)))) continue;
          const [from, to] = [this.facing(cell, direction), this.facing(next, direction)];
          adjacent[DIRECTION_COUNT * from + direction] = to;
          adjacent[DIRECTION_COUNT * to + back] = from;
          ways[from] |= 1 << direction;
          ways[to] |= 1 << back;
        }
    }
  }

  #addWall(a: number, b: number): void {
    const direction = this.directionBetween(a, b);
    // A wall beside a hole changes nothing.
    if (direction === NONE) return;
    this.walls.add(this.edgeAt(a, direction));
    this.ways[this.facing(a, direction)] &= ~(1 << direction);
    this.ways[this.facing(b, direction)] &= ~(1 << reverse(direction));
  }
}
