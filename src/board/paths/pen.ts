import type { Point } from '../../core/maths.ts';
import { cellAt, type Grid, nameCell } from '../../logic/grid.ts';
import type { Board, Pen } from '../contract.ts';
import { centreOf, Finger, stepsToward } from './finger.ts';
import { isJoined, type Layout, trace } from './layout.ts';
import { type Outcome, Stroke } from './stroke.ts';
import type { PathStyle } from './style.ts';
import { namePath } from './words.ts';

/** Draws paths by drag, taps or keys. A stroke is a draft until it is put down, and then one move. */
export class PathPen<Puzzle extends Grid> implements Pen {
  /** Why the last step was refused. */
  refusal: string | undefined;
  readonly #board: Board<Puzzle>;
  readonly #style: PathStyle<Puzzle>;
  #puzzle: Puzzle | undefined;
  #played: Layout | undefined;
  #stroke: Stroke | undefined;
  #finger: Finger | undefined;
  /** The tip that was in hand when the finger landed. If this is a tap, it draws from there. */
  #held: number | undefined;
  /** For a joined path, by its first cell: whether it was drawn towards that cell. */
  readonly #reversed = new Map<number | undefined, boolean>();

  constructor(board: Board<Puzzle>, style: PathStyle<Puzzle>) {
    this.#board = board;
    this.#style = style;
  }

  /** The path in hand. An undo, a hint or another level takes it away. */
  get stroke(): Stroke | undefined {
    return this.#stroke?.base === this.#position ? this.#stroke : undefined;
  }

  /** The position with the draft on it. It is traced again only when it changes. */
  get layout(): Layout {
    return this.stroke?.layout ?? this.#position;
  }

  /** Where the path in hand should seem to stop: it leans after the finger wherever it could go on. */
  get nib(): Point | undefined {
    const { stroke } = this;
    if (!stroke) return undefined;
    const { course } = stroke.base;
    const centre = centreOf(course, stroke.tip);
    if (this.#finger?.cell !== stroke.tip) return centre;
    const { x, y } = this.#finger.point;
    const across = Math.abs(x - centre.x) > Math.abs(y - centre.y);
    const nib = across ? { x, y: centre.y } : { x: centre.x, y };
    const to = cellAt(
      course,
      centre.x - 0.5 + Math.sign(nib.x - centre.x),
      centre.y - 0.5 + Math.sign(nib.y - centre.y),
    );
    return to !== undefined && (to === stroke.cells.at(-2) || !stroke.barrier(to)) ? nib : centre;
  }

  get #position(): Layout {
    const { puzzle, marks } = this.#board.state;
    const played = puzzle === this.#puzzle ? this.#played : undefined;
    if (played?.marks.every((mark, edge) => mark === marks[edge])) return played;
    if (!played) this.refusal = undefined;
    this.#puzzle = puzzle;
    return (this.#played = trace(played?.course ?? this.#style.courseOf(puzzle), [...marks]));
  }

  press(point: Point): void {
    const { puzzle } = this.#board.state;
    const cell = cellAt(puzzle, Math.floor(point.x), Math.floor(point.y));
    this.#held = this.#putDown();
    if (cell === undefined) return;
    this.#finger = new Finger(puzzle, point, cell);
    this.#pickUp(cell);
  }

  drag(point: Point): void {
    const { stroke } = this;
    if (!stroke || !this.#finger) return;
    for (const cell of this.#finger.moveTo(point)) this.#chase(stroke, cell);
    this.#board.refresh();
  }

  release(point: Point): void {
    this.drag(point);
    const finger = this.#finger;
    this.#putDown();
    if (finger && !finger.travelled) this.#tap(this.#held, finger.cell);
  }

  pick(cell: number): void {
    const held = this.#putDown();
    this.#board.cue({ type: 'press', cell });
    this.#tap(held, cell);
    const { stroke, refusal } = this;
    if (refusal) return;
    if (stroke) this.#board.announce(`Drawing from ${nameCell(stroke.base.course, stroke.tip)}.`);
    else if (held === cell) this.#board.announce('Put down.');
  }

  step(from: number, to: number): boolean {
    const { stroke } = this;
    if (stroke?.tip !== from) {
      this.#putDown();
      return true;
    }
    const outcome = this.#advance(stroke, to);
    this.#report(stroke, outcome, to);
    if (outcome.type === 'join') this.#putDown();
    // A win has put the cursor away, and a move would bring it back.
    return outcome.type !== 'refuse' && !this.#board.state.solved;
  }

  erase(cell: number): void {
    this.#putDown();
    const stroke = (this.#stroke = this.#take(cell));
    stroke.erase();
    if (stroke.layout !== stroke.base) this.#board.announce('Erased.');
    this.#putDown();
  }

  /** Only a finger's draft is dropped. One made by keys may be minutes of work, so it is put down. */
  cancel(): boolean {
    const had = this.stroke !== undefined;
    if (this.#finger) this.#stroke = undefined;
    this.#putDown();
    return had;
  }

  #take(cell: number): Stroke {
    const position = this.#position;
    return new Stroke(position, cell, this.#reversed.get(position.pathAt[cell]?.cells[0]));
  }

  #pickUp(cell: number): void {
    this.refusal = undefined;
    this.#stroke = this.#take(cell);
    this.#board.cue({ type: 'press', cell });
  }

  /** Plays the draft. Returns where its tip was. */
  #putDown(): number | undefined {
    const { stroke } = this;
    this.#stroke = this.#finger = undefined;
    this.#board.refresh();
    if (!stroke) return undefined;
    const { move, tip, cells, layout } = stroke;
    const first = layout.pathAt[tip]?.cells[0];
    if (move.length > 0) {
      this.#reversed.set(first, first !== cells[0]);
      // A paused game takes no move, so the draft waits in hand.
      if (!this.#board.play(move)) this.#stroke = stroke;
    }
    return tip;
  }

  /** Brings the tip to the finger's cell. Catching up from afar, it cuts nothing on the way. */
  #chase(stroke: Stroke, target: number): void {
    const behind = stroke.cells.toReversed().indexOf(target);
    if (behind > this.#style.rewind) return;
    for (let i = 0; i < behind; i++) this.#report(stroke, stroke.back(), target);
    while (stroke.tip !== target) {
      const [first, second] = stepsToward(stroke.base.course, stroke.tip, target);
      let outcome = this.#advance(stroke, first, first !== target);
      if (outcome.type === 'refuse' && second !== undefined) outcome = this.#advance(stroke, second, true);
      // One bump says enough: a finger that carries on is not refused at every cell.
      if (outcome.type === 'refuse' && (this.refusal || !outcome.reason)) return;
      this.#report(stroke, outcome, first);
      if (outcome.type === 'refuse') return;
    }
  }

  /** Draws straight from the cell in hand, where that cuts nothing. Any other tap picks its cell up. */
  #tap(held: number | undefined, cell: number): void {
    this.refusal = undefined;
    if (held === cell) return;
    const { course, pathAt } = this.#position;
    if (held !== undefined && stepsToward(course, held, cell).length === 1) {
      const stroke = this.#take(held);
      const outcome = stroke.reach(cell);
      if (outcome.type !== 'refuse') {
        this.#stroke = stroke;
        this.#report(stroke, outcome, cell);
        this.#putDown();
        if (isJoined(stroke.layout.pathAt[cell])) return;
      } else if (outcome.reason && !pathAt[cell] && !course.ends.has(cell)) {
        this.#report(stroke, outcome, cell);
        cell = held;
      }
    }
    this.#stroke = this.#take(cell);
  }

  #advance(stroke: Stroke, to: number, gentle = false): Outcome {
    const met = stroke.layout.pathAt[to];
    const outcome = stroke.step(to, gentle);
    if (outcome.type === 'cut') this.#board.announce(`Cut ${namePath(this.#style, met!)}.`);
    return outcome;
  }

  #report({ cells, tip, layout }: Stroke, outcome: Outcome, aim: number): void {
    const board = this.#board;
    const { type } = outcome;
    this.refusal = type === 'refuse' ? outcome.reason : undefined;
    if (type === 'refuse') {
      board.cue({ type, cell: aim });
      board.announce(outcome.reason ?? 'The path cannot go there.');
    } else if (type === 'join' || type === 'cut') board.cue({ type, cell: tip });
    else board.cue({ type: type === 'back' ? type : 'step', cell: tip, length: cells.length });
    if (type === 'link') board.announce('Joined a line.');
    if (type === 'join') board.announce(`Joined ${namePath(this.#style, layout.pathAt[tip]!)}.`);
  }
}
