import type { Message } from '../../core/catalogue.ts';
import type { Point } from '../../core/maths.ts';
import type { Grid } from '../../logic/grid.ts';
import { nameCell } from '../../logic/messages/cells.ts';
import { boxCellOf, cellAtPoint, centreOf, headingToward, reachAlong } from '../../logic/shape.ts';
import { NONE } from '../../logic/topology.ts';
import type { Warp } from '../../logic/warps.ts';
import { pathMessages as m } from '../messages/paths.ts';
import type { Board, InputHandler } from '../types.ts';
import { stepsToward, straightDirection, warpAt } from './aim.ts';
import { type Crossing, DragTracker } from './drag-tracker.ts';
import { namePath } from './labels.ts';
import { isJoined, type PathLayout, trace } from './layout.ts';
import { type StepResult, Stroke } from './stroke.ts';
import type { PathStyle } from './style.ts';

/** Draws paths by drag, taps or keys. A stroke is a draft until it is committed as one move. */
export class PathInput implements InputHandler {
  /** Why the last step was refused. */
  refusal: Message | undefined;
  #puzzle: Grid | undefined;
  #played: PathLayout | undefined;
  #stroke: Stroke | undefined;
  #tracker: DragTracker | undefined;
  /** The stroke's tip when the pointer went down. A tap draws on from there. */
  #held: number | undefined;
  /** The warp on whose gate the pointer went down. */
  #pressedWarp: Warp | undefined;
  /** For a joined path, by its first cell: whether it was drawn towards that cell. */
  readonly #reversed = new Map<number | undefined, boolean>();

  constructor(
    private readonly board: Board,
    private readonly style: PathStyle,
  ) {}

  /** The path being drawn. An undo, a hint or another level ends it. */
  get stroke(): Stroke | undefined {
    return this.#stroke?.base === this.#position ? this.#stroke : undefined;
  }

  /** The position with the draft on it. It is traced again only when it changes. */
  get layout(): PathLayout {
    return this.stroke?.layout ?? this.#position;
  }

  /** Where to draw the stroke's tip: it follows the pointer in any direction that it could take. */
  get drawnTip(): Point | undefined {
    const { stroke } = this;
    if (!stroke) return undefined;
    const { grid } = stroke.base;
    const centre = centreOf(grid, stroke.tip);
    if (this.#tracker?.cell !== boxCellOf(grid, stroke.tip) || this.#tracker.isInWarp) return centre;
    const { point } = this.#tracker;
    const { topology } = grid;
    const heading = headingToward(grid, centre, point);
    const to = topology.next(stroke.tip, heading.direction);
    if (to === NONE || (to !== stroke.cells.at(-2) && stroke.barrier(to))) return centre;
    const reach = reachAlong(heading, centre, point);
    return { x: centre.x + heading.x * reach, y: centre.y + heading.y * reach };
  }

  get #position(): PathLayout {
    const { puzzle, marks } = this.board.state;
    const played = puzzle === this.#puzzle ? this.#played : undefined;
    if (played?.marks.every((mark, edge) => mark === marks[edge])) return played;
    if (!played) this.refusal = undefined;
    this.#puzzle = puzzle;
    return (this.#played = trace(played?.grid ?? this.style.pathGridOf(puzzle), [...marks]));
  }

  press(point: Point): void {
    const { topology } = this.#position.grid;
    this.#pressedWarp = warpAt(topology, point);
    const cell = this.#pressedWarp?.entrance ?? cellAtPoint(topology.shape, point);
    this.#held = this.#commit();
    if (cell === undefined || topology.holes.has(cell)) return;
    this.#tracker = new DragTracker(topology, point, cell);
    this.#startStroke(cell);
  }

  drag(point: Point): void {
    const { stroke } = this;
    if (!stroke || !this.#tracker) return;
    for (const crossing of this.#tracker.moveTo(point)) this.#followPointer(stroke, crossing);
    this.board.context.refresh();
  }

  release(point: Point): void {
    this.drag(point);
    const tracker = this.#tracker;
    this.#commit();
    if (!tracker || tracker.travelled) return;
    if (this.#pressedWarp) this.#tapGate(this.#held, this.#pressedWarp);
    else this.#tap(this.#held, tracker.cell);
  }

  pick(cell: number): void {
    const held = this.#commit();
    if (this.#position.grid.topology.holes.has(cell)) return;
    this.board.context.cue({ type: 'press', cell });
    this.#tap(held, cell);
    const { stroke, refusal } = this;
    if (refusal) return;
    const { context } = this.board;
    if (stroke) context.announce(m.drawingFrom({ cell: nameCell(stroke.base.grid, stroke.tip) }));
    else if (this.#isAt(held, cell)) context.announce(m.putDown);
  }

  step(from: number, to: number): boolean {
    const { stroke } = this;
    if (!stroke || !this.#isAt(stroke.tip, from)) {
      this.#commit();
      return true;
    }
    const result = this.#advance(stroke, to);
    this.#report(stroke, result, to);
    if (result.type === 'join') this.#commit();
    // A win has hidden the cursor, and moving it would show it again.
    return result.type !== 'refuse' && !this.board.state.solved;
  }

  erase(cell: number): void {
    this.#commit();
    const stroke = (this.#stroke = this.#strokeFrom(this.#partToHold(cell)));
    stroke.erase();
    if (stroke.layout !== stroke.base) this.board.context.announce(m.erased);
    this.#commit();
  }

  /** Only a dragged draft is dropped. One made by keys may be minutes of work, so it is committed. */
  cancel(): boolean {
    const had = this.stroke !== undefined;
    if (this.#tracker) this.#stroke = undefined;
    this.#commit();
    return had;
  }

  #isAt(cell: number | undefined, boxCell: number): boolean {
    return cell !== undefined && boxCellOf(this.#position.grid, cell) === boxCell;
  }

  /** Of a bridge, the part where a path ends, or else one that a path crosses. */
  #partToHold(cell: number): number {
    const { grid, links } = this.#position;
    const parts = [grid.topology.deckOf(cell) ?? cell, cell];
    return parts.find((part) => links[part].length === 1) ?? parts.find((part) => links[part].length) ?? cell;
  }

  #strokeFrom(cell: number): Stroke {
    const position = this.#position;
    return new Stroke(position, cell, this.#reversed.get(position.pathAt[cell]?.cells[0]));
  }

  #startStroke(cell: number): void {
    this.refusal = undefined;
    this.#stroke = this.#strokeFrom(this.#partToHold(cell));
    this.board.context.cue({ type: 'press', cell });
  }

  /** Plays the draft. Returns where its tip was. */
  #commit(): number | undefined {
    const { stroke } = this;
    this.#stroke = this.#tracker = undefined;
    this.board.context.refresh();
    if (!stroke) return undefined;
    const { move, tip, cells, layout } = stroke;
    const first = layout.pathAt[tip]?.cells[0];
    if (move.length > 0) {
      this.#reversed.set(first, first !== cells[0]);
      // A paused game takes no move, so the draft is kept.
      if (!this.board.play(move)) this.#stroke = stroke;
    }
    return tip;
  }

  /** Brings the tip to the pointer's cell. It cuts no path in the cells between. */
  #followPointer(stroke: Stroke, { from, to: target, throughWarp }: Crossing): void {
    const { topology } = stroke.base.grid;
    // A tip that has fallen behind must not chase the pointer right across the board.
    if (throughWarp && !this.#isAt(stroke.tip, from)) return;
    const direction = topology.directionBetween(from, target);
    if (this.#isAt(stroke.tip, from)) stroke.face(direction);
    const entered = topology.facing(target, direction);
    const behind = stroke.cells.toReversed().indexOf(entered);
    if (behind > this.style.rewind) return;
    for (let i = 0; i < behind; i++) this.#report(stroke, stroke.back(), target);
    while (!this.#isAt(stroke.tip, target)) {
      const [first, second] = throughWarp ? [target] : stepsToward(topology, stroke.tip, target);
      let result = this.#advance(stroke, first, first !== target);
      if (result.type === 'refuse' && second !== undefined) result = this.#advance(stroke, second, true);
      // Only the first refusal is reported, or a long drag would repeat it at every cell.
      if (result.type === 'refuse' && (this.refusal || !result.reason)) return;
      this.#report(stroke, result, first);
      if (result.type === 'refuse') return;
    }
  }

  /** Draws through the gate if `held` is in line with it. Otherwise it is a tap on the gate's cell. */
  #tapGate(held: number | undefined, { entrance, heading: { direction }, exit }: Warp): void {
    const { topology } = this.#position.grid;
    const isInLine = held !== undefined && straightDirection(topology, held, entrance) === direction;
    if (isInLine || this.#isAt(held, entrance)) this.#tap(held, exit, direction);
    else this.#tap(held, entrance);
  }

  /** Draws straight from `held`, where that cuts nothing. Any other tap starts a stroke at its cell. */
  #tap(held: number | undefined, cell: number, way?: number): void {
    this.refusal = undefined;
    if (this.#isAt(held, cell)) return;
    const { grid, pathAt } = this.#position;
    const direction = held === undefined ? NONE : (way ?? straightDirection(grid.topology, held, cell));
    let start = this.#partToHold(cell);
    if (held !== undefined && direction !== NONE) {
      const stroke = this.#strokeFrom(held);
      const result = stroke.reach(cell, direction);
      if (result.type !== 'refuse') {
        this.#stroke = stroke;
        this.#report(stroke, result, cell);
        this.#commit();
        start = stroke.tip;
        if (isJoined(stroke.layout.pathAt[start])) return;
      } else if (result.reason && !pathAt[cell] && !grid.ends.has(cell)) {
        this.#report(stroke, result, cell);
        start = held;
      }
    }
    this.#stroke = this.#strokeFrom(start);
  }

  #advance(stroke: Stroke, to: number, forwardOnly = false): StepResult {
    const { pathAt } = stroke.layout;
    const result = stroke.step(to, forwardOnly);
    if (result.type === 'cut')
      this.board.context.announce(m.cutPath({ path: namePath(this.style, pathAt[stroke.tip]!) }));
    return result;
  }

  #report({ cells, tip, layout }: Stroke, result: StepResult, target: number): void {
    const { context } = this.board;
    const { type } = result;
    this.refusal = type === 'refuse' ? result.reason : undefined;
    if (type === 'refuse') {
      context.cue({ type, cell: target });
      context.announce(result.reason ?? m.cannotGo);
    } else if (type === 'join' || type === 'cut') context.cue({ type, cell: tip });
    else context.cue({ type: type === 'back' ? type : 'step', cell: tip, length: cells.length });
    if (type === 'link') context.announce(m.joinedLine);
    if (type === 'join') context.announce(m.joinedPath({ path: namePath(this.style, layout.pathAt[tip]!) }));
  }
}
