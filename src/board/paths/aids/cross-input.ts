import type { Point } from '../../../core/maths.ts';
import { CROSS, LINE, OPEN } from '../../../logic/marks.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import { cellAtPoint, centreOf, reachAlong } from '../../../logic/shape.ts';
import { NONE, type Topology } from '../../../logic/topology.ts';
import { aidMessages as m } from '../../messages/aids.ts';
import type { Board, CrossHandler } from '../../types.ts';

/** From a cell's centre. Nearer than this, a tap means no side more than another. */
const LEAST_REACH = 0.15;

/** Puts a "no line here" mark between two cells, or takes it off. */
export class CrossInput implements CrossHandler {
  readonly tapsOnly = true;
  #pressed: number | undefined;
  /** The first of the two cells that keys or a screen reader choose. */
  #picked: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly topology: () => Topology,
  ) {}

  press(point: Point): void {
    this.#pressed = this.#edgeNear(point);
  }

  /** Only where the pointer lifts counts. */
  drag(): void {}

  release(point: Point): void {
    if (this.#pressed === this.#edgeNear(point)) this.toggleAt(point);
    this.#pressed = undefined;
  }

  pick(cell: number): void {
    const from = this.#picked;
    this.#picked = undefined;
    if (from !== undefined && this.topology().directionBetween(from, cell) !== NONE)
      return this.toggleBetween(from, cell);
    this.#picked = cell;
    this.board.context.announce(m.crossFrom({ cell: nameCell(this.topology().shape, cell) }));
  }

  cancel(): boolean {
    const had = this.#picked !== undefined;
    this.#picked = this.#pressed = undefined;
    return had;
  }

  toggleAt(point: Point): void {
    const edge = this.#edgeNear(point);
    if (edge !== undefined) this.#toggle(edge, cellAtPoint(this.topology().shape, point)!);
  }

  toggleBetween(from: number, to: number): void {
    const topology = this.topology();
    this.#toggle(topology.directionBetween(from, to) === NONE ? NONE : topology.edgeBetween(from, to), from);
  }

  /** The side of a cell that a point is nearest to. `NONE` if it leads nowhere, and undefined off the board. */
  #edgeNear(point: Point): number | undefined {
    const topology = this.topology();
    const cell = cellAtPoint(topology.shape, point);
    if (cell === undefined) return undefined;
    const centre = centreOf(topology.shape, cell);
    const sides = topology.tiling.headings
      .map((heading) => ({
        edge: topology.edgeAt(cell, heading.direction),
        reach: reachAlong(heading, centre, point),
      }))
      .sort((a, b) => b.reach - a.reach);
    return sides[0].reach < LEAST_REACH ? undefined : sides[0].edge;
  }

  #toggle(edge: number, cell: number): void {
    const { state, context } = this.board;
    const topology = this.topology();
    if (edge === NONE || topology.walls.has(edge) || state.marks[edge] === LINE) {
      context.cue({ type: 'refuse', cell });
      return context.announce(m.cannotCross);
    }
    const mark = state.marks[edge] === CROSS ? OPEN : CROSS;
    if (!this.board.play([[edge, mark]])) return;
    const [first, second] = topology.cellsOfEdge(edge).map((each) => nameCell(topology.shape, each));
    context.announce((mark === CROSS ? m.crossed : m.uncrossed)({ first, second }));
  }
}
