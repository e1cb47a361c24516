import type { Board } from '../../../src/board/contract.ts';
import { centreOf } from '../../../src/board/paths/finger.ts';
import { PathPen } from '../../../src/board/paths/pen.ts';
import type { PathStyle } from '../../../src/board/paths/style.ts';
import { applyInput } from '../../../src/board/rules/apply.ts';
import { openingState } from '../../../src/board/rules/opening.ts';
import type { BoardInput, BoardLaws, BoardState } from '../../../src/board/rules/state.ts';
import { laws as linkLaws } from '../../../src/games/number-link/rules/laws.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle as LinkPuzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { style as linkStyle } from '../../../src/games/number-link/view/style.ts';
import { laws as zigLaws } from '../../../src/games/zig-zag/rules/laws.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle as ZigPuzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { style as zigStyle } from '../../../src/games/zig-zag/view/style.ts';
import type { Grid } from '../../../src/logic/grid.ts';

/** A pen on the real rules, with no screen. */
export class Desk<Puzzle extends Grid = Grid> implements Board<Puzzle> {
  readonly hint = undefined;
  readonly cursor = undefined;
  readonly teaching = false;
  readonly state: BoardState<Puzzle>;
  readonly pen: PathPen<Puzzle>;
  readonly cues: string[] = [];
  readonly said: string[] = [];
  paused = false;

  constructor(
    readonly laws: BoardLaws<Puzzle>,
    readonly style: PathStyle<Puzzle>,
    puzzle: Puzzle,
  ) {
    this.state = openingState(laws, puzzle, { mode: 'levels' });
    this.pen = new PathPen(this, style);
  }

  /** The cells of each path on show. */
  get paths(): number[][] {
    return this.pen.layout.paths.map(({ cells }) => cells);
  }

  play(input: BoardInput): boolean {
    return !this.paused && applyInput(this.laws, this.state, input, () => {});
  }

  cue({ type }: { type: string }): void {
    this.cues.push(type);
  }

  announce(text: string): void {
    this.said.push(text);
  }

  refresh(): void {}

  /** Lands on the first cell and jumps to each of the others, without letting go. */
  hold(first: number, ...others: number[]): void {
    this.pen.press(centreOf(this.state.puzzle, first));
    this.slide(...others);
  }

  slide(...cells: number[]): void {
    for (const cell of cells) this.pen.drag(centreOf(this.state.puzzle, cell));
  }

  lift(cell: number): void {
    this.pen.release(centreOf(this.state.puzzle, cell));
  }

  drag(first: number, ...others: number[]): void {
    this.hold(first, ...others);
    this.lift(others.at(-1) ?? first);
  }

  tap(...cells: number[]): void {
    for (const cell of cells) this.drag(cell);
  }

  /** Space on the first cell, then an arrow key to each of the others. */
  type(...cells: number[]): void {
    this.pen.pick(cells[0]);
    for (let i = 1; i < cells.length; i++) this.pen.step(cells[i - 1], cells[i]);
  }
}

export const linkDesk = (board: string | LinkPuzzle): Desk<LinkPuzzle> =>
  new Desk(linkLaws, linkStyle, typeof board === 'string' ? numberLink.parse(board) : board);

export const zigDesk = (board: string | ZigPuzzle): Desk<ZigPuzzle> =>
  new Desk(zigLaws, zigStyle, typeof board === 'string' ? zigZag.parse(board) : board);
