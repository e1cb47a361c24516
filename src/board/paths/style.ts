import type { Message } from '../../core/catalogue.ts';
import type { Point } from '../../core/maths.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Batch } from '../../render/batch.ts';
import type { Palette } from '../view/art/palette.ts';
import type { PathLayout } from './layout.ts';
import type { PathGrid } from './path-grid.ts';

/** What sets one path game's feel, words and looks apart from the other's. */
export interface PathStyle<Puzzle extends Grid = Grid> {
  pathGridOf(puzzle: Puzzle): PathGrid;
  /** A finger that lands on its own path, up to this many cells behind the tip, backs up to there. */
  rewind: number;
  /** The part of the solution that the tutorial draws. */
  tutorial(puzzle: Puzzle, solution: unknown): number[];
  /** What a screen reader calls a number, and a path that holds an end. */
  nameNumber(grid: PathGrid, number: number): Message;
  namePath(firstNumber: number): Message;
  /** The next thing to do, or how far the player is. */
  progress(layout: PathLayout): Message;
  /** The colour that a path from the end `from` has after so many steps. */
  colour(palette: Palette, grid: PathGrid, from: number, steps: number): number;
  drawNumber(batch: Batch, palette: Palette, layout: PathLayout, placement: DiscPlacement): void;
}

/** Where a cell's number is drawn. */
export interface DiscPlacement extends Point {
  cell: number;
  /** 1 at rest. */
  size: number;
}
