import { initialState } from '../../../src/board/rules/initial-state.ts';
import type { Board } from '../../../src/board/types.ts';
import { PathInput } from '../../../src/board/paths/input.ts';
import type { PathStyle } from '../../../src/board/paths/style.ts';
import { applyInput } from '../../../src/board/rules/apply.ts';
import type { BoardInput, PuzzleRules, BoardState } from '../../../src/board/rules/state.ts';
import type { Message } from '../../../src/core/catalogue.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { puzzleRules as linkRules } from '../../../src/games/number-link/rules/game.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle as LinkPuzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { style as linkStyle } from '../../../src/games/number-link/view/style.ts';
import { puzzleRules as zigRules } from '../../../src/games/zig-zag/rules/game.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle as ZigPuzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { style as zigStyle } from '../../../src/games/zig-zag/view/style.ts';
import type { Grid } from '../../../src/logic/grid.ts';
import { centreOf } from '../../../src/logic/shape.ts';

/** The path games' input on the real rules, with no screen. */
export class TestBoard<Puzzle extends Grid = Grid> implements Board<Puzzle> {
  readonly context = this;
  readonly t = inEnglish;
  readonly hint = undefined;
  readonly cursor = undefined;
  readonly showsTutorial = false;
  readonly state: BoardState<Puzzle>;
  readonly input: PathInput;
  readonly cues: string[] = [];
  readonly announced: string[] = [];
  paused = false;

  constructor(
    readonly puzzleRules: PuzzleRules<Puzzle>,
    readonly style: PathStyle<Puzzle>,
    puzzle: Puzzle,
  ) {
    this.state = initialState(puzzleRules, puzzle, { mode: 'levels' });
    this.input = new PathInput(this, style);
  }

  /** The cells of each path, the draft included. */
  get paths(): number[][] {
    return this.input.layout.paths.map(({ cells }) => cells);
  }

  play(input: BoardInput): boolean {
    return !this.paused && applyInput(this.puzzleRules, this.state, input, () => {});
  }

  cue({ type }: { type: string }): void {
    this.cues.push(type);
  }

  announce(message: Message): void {
    this.announced.push(inEnglish(message));
  }

  refresh(): void {}

  /** Lands on the first cell and jumps to each of the others, without letting go. */
  hold(first: number, ...others: number[]): void {
    this.input.press(centreOf(this.state.puzzle, first));
    this.slide(...others);
  }

  slide(...cells: number[]): void {
    for (const cell of cells) this.input.drag(centreOf(this.state.puzzle, cell));
  }

  lift(cell: number): void {
    this.input.release(centreOf(this.state.puzzle, cell));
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
    this.input.pick(cells[0]);
    for (let i = 1; i < cells.length; i++) this.input.step(cells[i - 1], cells[i]);
  }
}

export const numberLinkBoard = (board: string | LinkPuzzle): TestBoard<LinkPuzzle> =>
  new TestBoard(linkRules, linkStyle, typeof board === 'string' ? numberLink.parse(board) : board);

export const zigZagBoard = (board: string | ZigPuzzle): TestBoard<ZigPuzzle> =>
  new TestBoard(zigRules, zigStyle, typeof board === 'string' ? zigZag.parse(board) : board);
