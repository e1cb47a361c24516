import type { Message } from '../../core/catalogue.ts';
import type { Point } from '../../core/maths.ts';
import { cellAt, centreOf, type Grid } from '../../logic/grid.ts';
import { nameCell } from '../../logic/messages/cells.ts';
import { pathMessages as m } from '../messages/paths.ts';
import type { Board, InputHandler } from '../types.ts';
import { DragTracker, stepsToward } from './drag-tracker.ts';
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
    if (this.#tracker?.cell !== stroke.tip) return centre;
    const { x, y } = this.#tracker.point;
    const across = Math.abs(x - centre.x) > Math.abs(y - centre.y);
    const drawnTip = across ? { x, y: centre.y } : { x: centre.x, y };
    const next = (axis: keyof Point): number => centre[axis] - 0.5 + Math.sign(drawnTip[axis] - centre[axis]);
    const to = cellAt(grid, next('x'), next('y'));
    return to !== undefined && (to === stroke.cells.at(-2) || !stroke.barrier(to)) ? drawnTip : centre;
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
    const { puzzle } = this.board.state;
    const cell = cellAt(puzzle, Math.floor(point.x), Math.floor(point.y));
    this.#held = this.#commit();
    if (cell === undefined) return;
    this.#tracker = new DragTracker(puzzle, point, cell);
    this.#startStroke(cell);
  }

  drag(point: Point): void {
    const { stroke } = this;
    if (!stroke || !this.#tracker) return;
    for (const cell of this.#tracker.moveTo(point)) this.#followPointer(stroke, cell);
    this.board.context.refresh();
  }

  release(point: Point): void {
    this.drag(point);
    const tracker = this.#tracker;
    this.#commit();
    if (tracker && !tracker.travelled) this.#tap(this.#held, tracker.cell);
  }

  pick(cell: number): void {
    const held = this.#commit();
    this.board.context.cue({ type: 'press', cell });
    this.#tap(held, cell);
    const { stroke, refusal } = this;
    if (refusal) return;
    const { context } = this.board;
    if (stroke) context.announce(m.drawingFrom({ cell: nameCell(stroke.base.grid, stroke.tip) }));
    else if (held === cell) context.announce(m.putDown);
  }

  step(from: number, to: number): boolean {
    const { stroke } = this;
    if (stroke?.tip !== from) {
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
    const stroke = (this.#stroke = this.#strokeFrom(cell));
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

  #strokeFrom(cell: number): Stroke {
    const position = this.#position;
    return new Stroke(position, cell, this.#reversed.get(position.pathAt[cell]?.cells[0]));
  }

  #startStroke(cell: number): void {
    this.refusal = undefined;
    this.#stroke = this.#strokeFrom(cell);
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
  #followPointer(stroke: Stroke, target: number): void {
    const behind = stroke.cells.toReversed().indexOf(target);
    if (behind > this.style.rewind) return;
    for (let i = 0; i < behind; i++) this.#report(stroke, stroke.back(), target);
    while (stroke.tip !== target) {
      const [first, second] = stepsToward(stroke.base.grid, stroke.tip, target);
      let result = this.#advance(stroke, first, first !== target);
      if (result.type === 'refuse' && second !== undefined) result = this.#advance(stroke, second, true);
      // Only the first refusal is reported, or a long drag would repeat it at every cell.
      if (result.type === 'refuse' && (this.refusal || !result.reason)) return;
      this.#report(stroke, result, first);
      if (result.type === 'refuse') return;
    }
  }

  /** Draws straight from `held`, where that cuts nothing. Any other tap starts a stroke at its cell. */
  #tap(held: number | undefined, cell: number): void {
    this.refusal = undefined;
    if (held === cell) return;
    const { grid, pathAt } = this.#position;
    if (held !== undefined && stepsToward(grid, held, cell).length === 1) {
      const stroke = this.#strokeFrom(held);
      const result = stroke.reach(cell);
      if (result.type !== 'refuse') {
        this.#stroke = stroke;
        this.#report(stroke, result, cell);
        this.#commit();
        if (isJoined(stroke.layout.pathAt[cell])) return;
      } else if (result.reason && !pathAt[cell] && !grid.ends.has(cell)) {
        this.#report(stroke, result, cell);
        cell = held;
      }
    }
    this.#stroke = this.#strokeFrom(cell);
  }

  #advance(stroke: Stroke, to: number, forwardOnly = false): StepResult {
    const met = stroke.layout.pathAt[to];
    const result = stroke.step(to, forwardOnly);
    if (result.type === 'cut') this.board.context.announce(m.cutPath({ path: namePath(this.style, met!) }));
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
