import type { Message } from '../core/catalogue.ts';
import type { Point } from '../core/maths.ts';
import type { GameContext, Tool } from '../element/presentation.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hint, Move } from '../logic/marks.ts';
import type { Batch } from '../render/batch.ts';
import type { Camera, Rect } from '../render/camera.ts';
import type { LookLoaders } from '../render/looks.ts';
import type { FrameState } from '../render/view.ts';
import type { PackLook } from './pack-look.ts';
import type { BoardEvent, BoardInput, BoardState } from './rules/state.ts';
import type { PanelStyle } from './view/art/panel.ts';

export type BoardContext<Puzzle extends Grid> = GameContext<BoardState<Puzzle>, BoardInput, BoardEvent>;

/** What the board offers to a game's input handler and painter. */
export interface Board<Puzzle extends Grid = Grid> {
  readonly state: BoardState<Puzzle>;
  readonly context: BoardContext<Puzzle>;

  readonly hint: Hint | undefined;
  /** The part of its move that is still to be made. */
  readonly hintLeft: Move;
  /** The keyboard's cell. Undefined while a pointer is in use. */
  readonly cursor: number | undefined;
  readonly showsTutorial: boolean;
  /** What this level teaches. A game's caption shows it while it has nothing more pressing to say. */
  readonly lesson?: Message;
  /** Of the current run's pack, if it has one. */
  readonly look?: PackLook;
  readonly zoomGuard?: ZoomGuard;
  readonly aids?: Aids;
  /** Returns false if the rules refuse it. */
  play(move: Move): boolean;

  /** The solution, as the game's kit gives it. */
  solve(): Promise<unknown>;
}

/** Turns one pointer, or the cursor, into moves. Zooming and second fingers never reach it. */
export interface InputHandler {
  /** It only taps. A drag then pans a zoomed board, and a tap on cells too small for a finger zooms first. */
  readonly tapsOnly?: boolean;
  press(point: Point): void;
  drag(point: Point): void;
  release(point: Point): void;
  /** Undefined when the mouse is off the field. */
  hover?(point: Point | undefined): void;
  /** Whether taps at two points some way apart would play the same thing. */
  isSameTarget?(a: Point, b: Point): boolean;
  /** A tap on cells too small for a finger. Return true to take it, and it does not zoom in. */
  tapNear?(point: Point): boolean;
  /** Space or Enter at the cursor, or a screen reader's click on a cell. */
  pick(cell: number): void;
  /** The cursor is to move to a neighbour. Return false to hold it back. */
  step?(from: number, to: number): boolean;
  /** Backspace or Delete at the cursor. */
  erase?(cell: number): void;
  /** Drops the gesture in progress without playing it. Returns true if there was one. */
  cancel(): boolean;
}

/** Draws what lies on the board. Scenery, cells, cursor and the hint's cells are drawn for it. */
export interface Painter {
  /** As a view's. Kinds 0 to 3 are the painter's; call the function `paint` in place of `material`. */
  readonly materials?: string;
  /** False for a cell outside the board's silhouette. */
  covers?(cell: number): boolean;
  /** Draws the panel in place of the view, and returns true if it has. `rects` cover the board's squares. */
  drawPanel?(batch: Batch, rects: Rect[], style: PanelStyle): boolean;
  reset(state: BoardState): void;
  react(event: BoardEvent, state: BoardState): void;
  /** Returns true only while something moves: a settled board draws no frames. */
  draw(batch: Batch, camera: Camera, frame: FrameState, state: BoardState): boolean;
}

/** Protects a player who sees only part of the board. It loads with the deferred parts. */
export interface ZoomGuard {
  /** Replaces the usual caption. */
  caption(): Message | undefined;
  /** The move that it last held back, until the position or the view changes. */
  readonly held: Move | undefined;
  /** Asked before a move is played from `cell`. Returns true if it shows the player something instead. */
  intercepts(move: Move, cell: number): boolean;
  /** The cell of the held move that a finger at `point` is aiming for, if any. */
  cellNear(point: Point): number | undefined;
}

export interface Offer {
  label: Message;
  use: () => void;
}

export interface AidArt {
  /** Over a painter's lines and under its numbers. Returns true only while something moves. */
  draw(batch: Batch, camera: Camera, frame: FrameState): boolean;
  /** The rest of that frame, over all else. */
  drawBadges(): void;
}

/** Takes the place of a game's input handler while the player marks where no line runs. */
export interface CrossHandler extends InputHandler {
  toggleAt(point: Point): void;
  toggleBetween(from: number, to: number): void;
}

/** What a game with lines adds to the aids. */
export interface GameAids {
  art: AidArt;
  crosses: CrossHandler;
  caption(): Message | undefined;
}

/** The tools behind More, and the hint's art. They load with the deferred parts. */
export interface Aids {
  /** Their tools show in place of the usual ones. */
  open: boolean;
  readonly art: AidArt | undefined;
  /** Set while it takes the place of the game's own. */
  readonly input: InputHandler | undefined;
  close(): void;
  /** Goes before any other caption. */
  caption(): Message | undefined;
  offer(): Offer | undefined;
  tools(undo: Tool): Tool[];
  /** Returns false for a key that is not theirs. */
  useKey(letter: string): boolean;
  crossAt(point: Point): void;
  /** Returns false in a game with no crosses. */
  crossBetween(from: number, to: number): boolean;
}

/** How one logic game is played and shown. */
export interface BoardUi {
  input: InputHandler;
  painter: Painter;
  /** Those that its painter shows, beside the board's. */
  looks?: Record<string, LookLoaders>;
  /** What a screen reader says of each cell, after its row and column. */
  labels(): string[];
  /** The line under the board when no hint shows: the next thing to do, or how far the player is. */
  caption(): Message;
  /** A button beside the caption, for the way on from a dead end. */
  offer?(): Offer | undefined;
  /** As a presentation's. */
  prepare?(state: BoardState): Promise<unknown> | undefined;
}
