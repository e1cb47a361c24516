import { DIRECTION_COUNT } from '../../../../../logic/tiling.ts';
import type { Topology } from '../../../../../logic/topology.ts';
import type { Puzzle } from '../../types.ts';
import type { Assumption } from '../listing.ts';
import type { Links } from './links.ts';
import {
  ALLOWS,
  CORNERS,
  CROWDS,
  EMPTY,
  ENDS,
  factsOf,
  lowestBit,
  PARTED,
  THROUGH,
  TURNS,
  USING,
  WITHIN,
} from './shapes.ts';

/** The facts below these bits are about lines, and about edges. */
const LINE_FACTS = (1 << PARTED) - 1;
const EDGE_FACTS = (1 << TURNS) - 1;
const TURN_FACTS = (1 << CROWDS) - (1 << TURNS);

/** The state of a search on any topology, and all that follows from each choice. */
export class Propagation {
  readonly taut: boolean;
  /** By cell: the shapes that are still possible. */
  readonly shapes: Int32Array;
  /** By cell: the pair, from 1, whose path has reached it. */
  private readonly owners: Int32Array;
  /** By cell, where a run of lines stops: where it stops at its other end. */
  private readonly mates: Int32Array;
  /** Those three lie in this one array, so that one undo log, `trail`, takes them back. */
  private readonly state: Int32Array;
  private readonly trail: number[] = [];
  private written = 0;
  /** A cell and its new facts, in turn. No facts means that a path has just reached the cell. */
  private readonly queue: number[] = [];
  private queued = 0;
  /** By cell: the facts about those corners whose inner cell may be empty. */
  private readonly lenient: Int32Array;
  private readonly facts: number;
  private readonly topology: Topology;

  /** `order` is that in which the search takes the cells. */
  constructor(
    readonly links: Links,
    order: number[],
    private readonly assumes: Assumption,
  ) {
    const { size } = (this.topology = links.topology);
    this.taut = assumes === 'taut';
    this.facts = assumes === 'nothing' ? EDGE_FACTS : -1;
    this.state = new Int32Array(3 * size);
    this.shapes = this.state.subarray(0, size);
    this.owners = this.state.subarray(size, 2 * size);
    this.mates = this.state.subarray(2 * size);
    this.lenient = new Int32Array(size);
    for (const cell of order) {
      // An empty cell inside a corner lets it flip. Of the two forms, only that in the later cell counts as taut.
      for (let turns = links.watched[cell] & TURN_FACTS; turns; turns &= turns - 1) {
        const fact = lowestBit(turns);
        const inside = links.targetOf(cell, fact);
        if (!this.shapes[inside]) continue;
        this.lenient[cell] |= 1 << fact;
        this.lenient[inside] |= 1 << (fact + CORNERS.length);
      }
      this.shapes[cell] = EMPTY | ENDS | THROUGH;
      this.mates[cell] = cell;
    }
  }

  /** False if there is no such join. */
  start(pairs: Puzzle['pairs'], fill: boolean): boolean {
    const { ways, size } = this.topology;
    pairs.forEach((ends, pair) => ends.forEach((cell) => this.reach(cell, pair + 1)));
    for (let cell = 0; cell < size; cell++) {
      const kinds = this.owners[cell] ? ENDS : THROUGH | (fill ? 0 : EMPTY);
      const banned = this.assumes === 'nothing' ? 0 : this.links.sharpTurns[cell];
      // A hole has no shapes to begin with, so this passes over it.
      if (!this.narrow(cell, kinds & WITHIN[ways[cell]] & ~banned)) return false;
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

  hasChoice(cell: number): boolean {
    return (this.shapes[cell] & (this.shapes[cell] - 1)) !== 0;
  }

  choicesAt(cell: number): number {
    let count = 0;
    for (let shapes = this.shapes[cell]; shapes; shapes &= shapes - 1) count++;
    return count;
  }

  /** The directions in which a line must leave this cell, as bits. */
  linesAt(cell: number): number {
    return factsOf(this.shapes[cell]) & LINE_FACTS;
  }

  private write(index: number, value: number): void {
    this.trail[this.written++] = index;
    this.trail[this.written++] = this.state[index];
    this.state[index] = value;
  }

  private enqueue(cell: number, facts: number): void {
    this.queue[this.queued++] = cell;
    this.queue[this.queued++] = facts;
  }

  /** A cell that may be empty crowds no lenient corner. */
  private factsAt(cell: number, shapes: number): number {
    return shapes & EMPTY ? factsOf(shapes) & ~this.lenient[cell] : factsOf(shapes);
  }

  private narrow(cell: number, allowed: number): boolean {
    const before = this.shapes[cell];
    const after = before & allowed;
    if (after === before) return true;
    if (after === 0) return false;
    this.write(cell, after);
    const facts =
      this.factsAt(cell, after) & ~this.factsAt(cell, before) & this.links.watched[cell] & this.facts;
    if (facts) this.enqueue(cell, facts);
    return true;
  }

  private reach(cell: number, pair: number): void {
    this.write(this.topology.size + cell, pair);
    this.enqueue(cell, 0);
  }

  private propagate(): boolean {
    const { queue, links, lenient } = this;
    for (let read = 0; read < this.queued; read += 2) {
      const cell = queue[read];
      let facts = queue[read + 1];
      if (facts === 0 && !this.meetNeighbours(cell)) return false;
      for (; facts; facts &= facts - 1) {
        const fact = lowestBit(facts);
        const target = links.targetOf(cell, fact);
        if (!this.narrow(target, ALLOWS[fact] | (lenient[cell] & (1 << fact) ? EMPTY : 0))) return false;
        // Both cells learn of a line, and the one that it leaves in the first half of the directions notes it.
        if (fact < DIRECTION_COUNT / 2 && !this.join(cell, target)) return false;
      }
    }
    return true;
  }

  /** Notes a line, which must close no loop and link no two pairs. */
  private join(cell: number, next: number): boolean {
    const { mates, owners, topology } = this;
    const a = mates[cell];
    const b = mates[next];
    if (a === next) return false;
    this.write(2 * topology.size + a, b);
    this.write(2 * topology.size + b, a);
    for (let ways = a === cell && b === next ? 0 : topology.ways[a]; ways; ways &= ways - 1) {
      const direction = lowestBit(ways);
      if (topology.next(a, direction) === b && (this.taut || !this.narrow(a, ~USING[direction])))
        return false;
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
