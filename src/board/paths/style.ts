import type { Point } from '../../core/maths.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Batch } from '../../render/batch.ts';
import type { Palette } from '../art/palette.ts';
import type { Course } from './course.ts';
import type { Layout, Path } from './layout.ts';

/** What sets one path game's feel, words and looks apart from the other's. */
export interface PathStyle<Puzzle extends Grid> {
  courseOf(puzzle: Puzzle): Course;
  /** A finger that lands on its own path, up to this many cells behind the tip, backs up to there. */
  rewind: number;
  /** The part of the solution that the hand draws on first play. */
  lesson(puzzle: Puzzle, solution: unknown): number[];
  /** What a screen reader calls a number, and a path that holds an end. */
  nameNumber(course: Course, number: number): string;
  namePath(path: Path): string;
  /** The next thing to do, or how far the player is. */
  progress(layout: Layout): string;
  /** The colour that a path from the end `from` has after so many steps. */
  colour(palette: Palette, course: Course, from: number, steps: number): number;
  drawNumber(batch: Batch, palette: Palette, layout: Layout, token: Token): void;
}

export interface Token extends Point {
  cell: number;
  /** 1 at rest. */
  size: number;
}
