import { DIRECTION_COUNT, reverse } from '../../../../../logic/tiling.ts';
import { NONE, type Topology } from '../../../../../logic/topology.ts';
import type { Puzzle } from '../../types.ts';
import type { Assumption } from '../listing.ts';
import {
  ALLOWS,
  CORNERS,
  CROWDS,
  EMPTY,
  ENDS,
  FACT_COUNT,
  factsOf,
  JOINED,
  PARTED,
  THROUGH,
  TURNS,
  USING,
  WITHIN,
} from './shapes.ts';

const ALL_WAYS = (1 << DIRECTION_COUNT) - 1;
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The state of a search on any topology, and all that follows from each choice. */
export class Propagation {
  readonly shapes: Int32Array;
  /** By cell: the pair, from 1, whose path has reached it. */
  readonly owners: Int32Array;
  /** By cell, where a run of lines stops: where it stops at its other end. */
  private readonly mates: Int32Array;
  /** By `FACT_COUNT * cell + fact`: the cell that the fact constrains. */
  private readonly targets: Int16Array;
  /** By cell: the facts that constrain another. */
  private readonly watched: Int32Array;
  /** By cell: the `TURNS` facts whose inner cell may be empty, and the `CROWDS` facts that its own being empty denies. */
  private readonly lenient: Int32Array;
  private readonly trail: number[] = [];
  private written = 0;
  private readonly queue: number[] = [];
  private queued = 0;
  private readonly state: Int32Array;
  private readonly size: number;
  private readonly taut: boolean;

  constructor(
    readonly topology: Topology,
    private readonly assumes: Assumption,
  ) {
    this.taut = assumes === 'taut';
    const size = (this.size = topology.size);
    this.state = new Int32Array(5 * size);
    [this.shapes, this.owners, this.mates, this.watched, this.lenient] = [0, 1, 2, 3, 4].map((part) =>
      this.state.subarray(part * size, (part + 1) * size),
    );
    this.targets = new Int16Array(FACT_COUNT * size);
    for (let cell = 0; cell < size; cell++) {
      this.mates[cell] = cell;
      this.shapes[cell] = EMPTY | ENDS | THROUGH;
      for (let ways = topology.ways[cell]; ways; ways &= ways - 1) {
        const direction = lowestBit(ways);
        this.watch(cell, JOINED + direction, topology.next(cell, direction));
        this.watch(cell, PARTED + direction, topology.next(cell, direction));
      }
      if (assumes !== 'nothing') this.watchCorners(cell);
    }
  }

  /** False if there is no join. */
  start(pairs: Puzzle['pairs'], fill: boolean): boolean {
    const { ways, holes } = this.topology;
    pairs.forEach((ends, pair) => ends.forEach((cell) => this.reach(cell, pair + 1)));
    for (let cell = 0; cell < this.size; cell++) {
      const kinds = this.owners[cell] ? ENDS : THROUGH | (fill && !holes.has(cell) ? 0 : EMPTY);
      if (
        !this.narrow(
          cell,
          kinds & WITHIN[ways[cell]] & ~(this.assumes === 'nothing' ? 0 : this.sharpTurns(cell)),
        )
      )
        return false;
    }
    return this.propagate();
  }

  /** Keeps only these shapes in a cell. False if no join is left; `rewind` then takes it back. */
  assume(cell: number, shapes: number): boolean {
    this.queued = 0;
    return this.narrow(cell, shapes) && this.propagate();
  }

  checkpoint(): number {
    return this.written;
  }

  rewind(to: number): void {
    const { state, trail } = this;
    for (let at = this.written - 2; at >= to; at -= 2) state[trail[at]] = trail[at + 1];
    this.written = to;
  }

  /** The directions in which a line must leave this cell, as bits. */
  linesAt(cell: number): number {
    return factsOf(this.shapes[cell]) & ALL_WAYS;
  }

  private watch(cell: number, fact: number, target: number): void {
    this.watched[cell] |= 1 << fact;
    this.targets[FACT_COUNT * cell + fact] = target;
  }

  private step(cell: number, direction: number): number {
    return cell !== NONE && this.topology.isOpen(cell, direction)
      ? this.topology.next(cell, direction)
      : NONE;
  }

  private watchCorners(cell: number): void {
    for (let corner = 0; corner < CORNERS.length; corner++) {
      const [a, b] = CORNERS[corner];
      const inside = this.step(this.step(cell, a), b);
      if (inside === NONE || inside !== this.step(this.step(cell, b), a)) continue;
      this.watch(cell, TURNS + corner, inside);
      this.watch(inside, CROWDS + corner, cell);
      // An empty cell inside lets the corner flip. Of the two forms, only the one in the later cell counts as taut.
      if (inside > cell) continue;
      this.lenient[cell] |= 1 << (TURNS + corner);
      this.lenient[inside] |= 1 << (CROWDS + corner);
    }
  }

  /** The shapes whose two arms are neighbours. */
  private sharpTurns(cell: number): number {
    let shapes = 0;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const other = (direction + 1) % DIRECTION_COUNT;
      if (
        this.step(this.step(cell, direction), (direction + 2) % DIRECTION_COUNT) !== NONE &&
        this.topology.shape.grid
      )
        shapes |= USING[direction] & USING[other];
    }
    return shapes;
  }

  private write(index: number, value: number): void {
    this.trail[this.written++] = index;
    this.trail[this.written++] = this.state[index];
    this.state[index] = value;
  }

  private factsAt(cell: number, shapes: number): number {
    return shapes & EMPTY ? factsOf(shapes) & ~this.lenient[cell] : factsOf(shapes);
  }

  private narrow(cell: number, allowed: number, known = 0): boolean {
    const before = this.shapes[cell];
    const after = before & allowed;
    if (after === before) return true;
    if (after === 0) return false;
    this.write(cell, after);
    const facts = this.factsAt(cell, after) & ~(this.factsAt(cell, before) | known) & this.watched[cell];
    if (facts) this.enqueue(cell, facts);
    return true;
  }

  /** No facts means that a path has just reached the cell. */
  private enqueue(cell: number, facts: number): void {
    this.queue[this.queued++] = cell;
    this.queue[this.queued++] = facts;
  }

  private reach(cell: number, pair: number): void {
    this.write(this.size + cell, pair);
    this.enqueue(cell, 0);
  }

  private propagate(): boolean {
    const { queue, targets, lenient } = this;
    for (let read = 0; read < this.queued; read += 2) {
      const cell = queue[read];
      let facts = queue[read + 1];
      if (facts === 0 && !this.meetNeighbours(cell)) return false;
      for (; facts; facts &= facts - 1) {
        const fact = lowestBit(facts);
        const target = targets[FACT_COUNT * cell + fact];
        if (!this.narrow(target, ALLOWS[fact] | ((lenient[cell] >> fact) & EMPTY))) return false;
        // Both cells learn of a line, and one of them notes it.
        if (fact < reverse(0) && !this.join(cell, target)) return false;
      }
    }
    return true;
  }

  /** Notes a line, which must close no loop and link no two pairs. */
  private join(cell: number, next: number): boolean {
    const { mates, owners, size } = this;
    const a = mates[cell];
    const b = mates[next];
    if (a === next) return false;
    this.write(2 * size + a, b);
    this.write(2 * size + b, a);
    if (a !== cell || b !== next) {
      for (let ways = this.topology.ways[a]; ways; ways &= ways - 1) {
        const direction = lowestBit(ways);
        if (this.topology.next(a, direction) === b && (this.taut || !this.narrow(a, ~USING[direction])))
          return false;
      }
    }
    if (owners[cell] && owners[next]) return owners[cell] === owners[next];
    if (owners[cell]) this.reach(next, owners[cell]);
    else if (owners[next]) this.reach(cell, owners[next]);
    return true;
  }

  /** A cell has just been reached: it may not link to other pairs and, if taut, must link to its own. */
  private meetNeighbours(cell: number): boolean {
    const { owners, topology } = this;
    const pair = owners[cell];
    for (let ways = topology.ways[cell]; ways; ways &= ways - 1) {
      const direction = lowestBit(ways);
      const next = topology.next(cell, direction);
      if (owners[next] === 0) {
        if (!(this.shapes[cell] & ~USING[direction])) this.reach(next, pair);
      } else if (owners[next] !== pair) {
        if (!this.narrow(cell, ~USING[direction])) return false;
      } else if (this.taut && !this.narrow(cell, USING[direction])) return false;
    }
    return true;
  }
}
