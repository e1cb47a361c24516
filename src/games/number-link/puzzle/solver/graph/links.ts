import { DIRECTION_COUNT } from '../../../../../logic/tiling.ts';
import { NONE, type Topology } from '../../../../../logic/topology.ts';
import { CORNERS, CROWDS, FACT_COUNT, JOINED, lowestBit, PARTED, TURNS, USING } from './shapes.ts';

/** Which other cell each fact about a cell constrains. It depends on the topology alone. */
export class Links {
  /** By cell: the facts that constrain another. */
  readonly watched: Int32Array;
  /** By cell: the shapes whose two arms are neighbours, as on hexagons. */
  readonly sharpTurns: Int32Array;
  readonly #targets: Int16Array;

  constructor(readonly topology: Topology) {
    this.watched = new Int32Array(topology.size);
    this.sharpTurns = new Int32Array(topology.size);
    this.#targets = new Int16Array(FACT_COUNT * topology.size);
    for (let cell = 0; cell < topology.size; cell++) {
      for (let ways = topology.ways[cell]; ways; ways &= ways - 1) this.#linkWay(cell, lowestBit(ways));
      for (let corner = 0; corner < CORNERS.length; corner++) this.#linkCorner(cell, corner);
    }
  }

  targetOf(cell: number, fact: number): number {
    return this.#targets[FACT_COUNT * cell + fact];
  }

  /** Where a path can step from a cell. It gives `NONE` for `NONE`, so that steps can be chained. */
  step(cell: number, direction: number): number {
    return cell !== NONE && this.topology.isOpen(cell, direction)
      ? this.topology.next(cell, direction)
      : NONE;
  }

  #link(cell: number, fact: number, target: number): void {
    this.watched[cell] |= 1 << fact;
    this.#targets[FACT_COUNT * cell + fact] = target;
  }

  #linkWay(cell: number, direction: number): void {
    const next = this.topology.next(cell, direction);
    this.#link(cell, JOINED + direction, next);
    this.#link(cell, PARTED + direction, next);
    const beside = (direction + 1) % DIRECTION_COUNT;
    const across = this.step(next, (direction + 2) % DIRECTION_COUNT);
    if (across !== NONE && across === this.step(cell, beside))
      this.sharpTurns[cell] |= USING[direction] & USING[beside];
  }

  #linkCorner(cell: number, corner: number): void {
    const { a, b } = CORNERS[corner];
    const inside = this.step(this.step(cell, a), b);
    if (inside === NONE || inside !== this.step(this.step(cell, b), a)) return;
    this.#link(cell, TURNS + corner, inside);
    this.#link(inside, CROWDS + corner, cell);
  }
}
