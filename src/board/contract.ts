import type { Point } from '../core/maths.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hint, Move } from '../logic/marks.ts';
import type { Batch } from '../render/batch.ts';
import type { Camera } from '../render/camera.ts';
import type { FrameState } from '../render/view.ts';
import type { BoardEvent, BoardState } from './rules/state.ts';

// A cell is one world unit wide, and the board's top left corner is the origin.

/** What a game's pen and painter share with the board round them. */
export interface Board<Puzzle extends Grid> {
  readonly state: BoardState<Puzzle>;
  /** The hint on show. */
  readonly hint: Hint | undefined;
  /** The keyboard's cell. Undefined while a pointer is in use. */
  readonly cursor: number | undefined;
  /** The first-play gesture should show. */
  readonly teaching: boolean;
  /** Returns false if the rules refuse it. */
  play(move: Move): boolean;
  cue(event: BoardEvent): void;
  announce(text: string): void;
  /** Draws a frame and renders the HUD again. Moves and cues do so by themselves. */
  refresh(): void;
  /** The solution, as the game's kit gives it. */
  solve(): Promise<unknown>;
}

/** Turns one pointer, or the cursor, into moves. The board keeps zooming and second fingers from it. */
export interface Pen {
  /** It only taps. A drag then pans a zoomed board, and a tap on cells too small for a finger zooms first. */
  readonly tapsOnly?: boolean;
  press(point: Point): void;
  drag(point: Point): void;
  release(point: Point): void;
  hover?(point: Point): void;
  /** Space or Enter at the cursor, or a screen reader's click on a cell. */
  pick(cell: number): void;
  /** The cursor is to move to a neighbour. Return false to hold it back. */
  step?(from: number, to: number): boolean;
  /** Backspace or Delete at the cursor. */
  erase?(cell: number): void;
  /** Drops what is in hand without playing it. Returns true if there was anything. */
  cancel(): boolean;
}

/** Draws what lies on the board. Scenery, cells, cursor and the hint's cells are drawn for it. */
export interface Painter<Puzzle extends Grid> {
  /** As a view's. Kinds 0 to 3 are the painter's; call the function `paint` in place of `material`. */
  readonly materials?: string;
  /** False for a cell outside the board's silhouette. */
  covers?(puzzle: Puzzle, cell: number): boolean;
  reset(state: BoardState<Puzzle>): void;
  react(event: BoardEvent, state: BoardState<Puzzle>): void;
  /** Returns true only while something moves: a settled board draws no frames. */
  draw(batch: Batch, camera: Camera, moment: FrameState, state: BoardState<Puzzle>): boolean;
}

/** Looks after a player who sees only part of the board. It comes with the extras. */
export interface Lookout {
  /** Takes the place of the face's caption. */
  caption(): string | undefined;
  /** Returns true if it has shown the player something in place of this move. */
  spares(move: Move): boolean;
}

/** How one logic game is played and shown. */
export interface BoardFace<Puzzle extends Grid> {
  pen: Pen;
  painter: Painter<Puzzle>;
  /** What a screen reader says of each cell, after its row and column. */
  labels(): string[];
  /** The line under the board when no hint shows: the next thing to do, or how far the player is. */
  caption(): string;
}
