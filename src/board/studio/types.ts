import type { SVGTemplateResult, TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import type { GameInfo } from '../../core/game.ts';
import type { Schema } from '../../core/schemas.ts';
import type { Grid } from '../../logic/grid.ts';
import type { PuzzleKit } from '../../logic/puzzle.ts';
import type { Shape } from '../../logic/shape.ts';
import type { Printable } from '../print/printable.ts';
import type { Lines } from './solving/methods.ts';

export interface Side {
  cell: number;
  direction: number;
}

/** A tap, a drag or a key, as a tool gets it. */
export interface Stroke {
  /** In the order that it met them. There is at least one. */
  cells: number[];
  /** Those that it ran along or tapped near. */
  sides: Side[];
  /** Where the stroke before it ended. */
  previous?: number;
  /** An index into the tool's `variants`. */
  variant: number;
}

export interface StudioTool<Sketch> {
  label: Message;
  help: Message;
  /** An icon's path. */
  icon: string;
  variants?: { label: Message; picture: TemplateResult }[];
  /** During a drag it is called again and again, each time with the sketch from before the drag. */
  apply: (sketch: Sketch, stroke: Stroke) => Sketch;
}

/** Something that a whole board has or lacks. */
export interface BoardOption<Sketch> {
  label: Message;
  isOn: (sketch: Sketch) => boolean;
  set: (sketch: Sketch, on: boolean) => Sketch;
}

/** What a logic game gives the studio. A sketch is a board in the making, and is never changed in place. */
export interface StudioGame<Sketch extends Shape = Shape, Puzzle extends Grid = Grid> {
  info: GameInfo;
  text: Pick<PuzzleKit<Puzzle, unknown>, 'parse' | 'split' | 'format'>;
  printable: Printable<Puzzle>;
  schema: Schema<Sketch>;
  blank(grid: Grid, pack?: string): Sketch;
  sketchOf(puzzle: Puzzle): Sketch;
  /** What it lacks to be a puzzle, if anything. */
  whyUnfinished(sketch: Sketch): Message | undefined;
  /** It must be finished. */
  puzzleOf(sketch: Sketch): Puzzle;
  /** The first is chosen at the start. */
  toolsFor(sketch: Sketch): StudioTool<Sketch>[];
  erase: StudioTool<Sketch>['apply'];
  options: BoardOption<Sketch>[];
  /** Keeps the top left corner. */
  resize(sketch: Sketch, grid: Grid): Sketch;
  /** All that lies on the cells, in world units. With `other`, it shows where two solutions differ. */
  draw(sketch: Sketch, solution?: Lines, other?: Lines): SVGTemplateResult;
  /** What a cell holds, for a screen reader. */
  describe(sketch: Sketch, cell: number): Message[];
}
