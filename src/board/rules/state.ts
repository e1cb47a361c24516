import type { Schema } from '../../core/schemas.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Marks, Move } from '../../logic/marks.ts';

export interface BoardState<Puzzle extends Grid = Grid> {
  puzzle: Puzzle;
  /** False for a custom board. */
  generated: boolean;
  marks: number[];
  /** The undo stack and the redo stack. */
  past: Move[];
  future: Move[];
  moves: number;
  hints: number;
  mistakes: number;
  /** The run is lost at this many mistakes. 0 sets no limit. */
  hearts: number;
  solved: boolean;
  /** The last hint, until it is followed. The rest of it can be worked out again from the position. */
  hint?: KeptHint;
  /** Positions to come back to, the latest last. */
  checkpoints?: number[][];
  trial?: Trial<Puzzle>;
}

/** A time trial's boards, before and after the one in play. */
export interface Trial<Puzzle> {
  done: Puzzle[];
  waiting: Puzzle[];
  /** The run's clock when a board was last solved. */
  seconds: number;
}

export interface KeptHint {
  /** The position that it was given for. */
  marks: number[];
  move: Move;
}

export const MOST_CHECKPOINTS = 9;

/**
 * `hint` and `check` only add to the count of hints. Logs from before hints were kept hold the first.
 * `next` goes from a solved board of a time trial to the one after it.
 */
export const COMMANDS = ['undo', 'redo', 'hint', 'check', 'checkpoint', 'drop-checkpoint', 'next'] as const;

/** `{ hint }` counts a hint and keeps it. Its move, like the way back to a checkpoint, is played as any other. */
export type BoardInput = Move | (typeof COMMANDS)[number] | { hint: Move };

export type BoardEvent =
  /** `undone` holds the marks as they were before. */
  | { type: 'move' | 'undo' | 'redo'; move: Move; undone: Move }
  | { type: 'blocked'; move: Move }
  | { type: 'hint' | 'checkpoint' | 'solved' | 'failed' | 'next' }
  // The rest are cues from the controls. `length` is that of the path being drawn, in cells.
  | { type: 'press' | 'join' | 'cut' | 'refuse'; cell: number }
  | { type: 'step' | 'back'; cell: number; length: number }
  // What a leaving arrow sets off. `places` are how far along its lane each mirror is.
  | { type: 'reflect'; places: number[] }
  | { type: 'unlock' | 'flip' | 'stranded' };

/** A `correction` is played and counts as a mistake. A `blocked` move only counts as one. */
export type MoveVerdict = 'fine' | 'correction' | 'blocked' | 'illegal';

/** What sets one logic game's rules apart from the others'. */
export interface PuzzleRules<Puzzle extends Grid> {
  version: number;
  /** Strict enough that the other rules and the view need check nothing. */
  puzzleSchema: Schema<Puzzle>;
  markCount(puzzle: Puzzle): number;
  /** Whether play could show such a position. Its length is already checked, and each mark is 0, 1 or 2. */
  isValid(puzzle: Puzzle, marks: Marks): boolean;
  /** Asked of a move, an undo and a redo that would leave a valid position. `marks` is from before it. */
  judge(puzzle: Puzzle, marks: Marks, move: Move, undoing: boolean): MoveVerdict;
  isSolved(puzzle: Puzzle, marks: Marks): boolean;
  /** Whether the lines round an edge leave no room for one along it, which says as much as a cross. */
  isRuledOut?(puzzle: Puzzle, marks: Marks, index: number): boolean;
  /** Whether a hint that is not yet followed can be shown in this position. By default it always can. */
  hintHolds?(puzzle: Puzzle, marks: Marks, hint: KeptHint): boolean;
  /** Whether a legal move can spoil the board. If none can, there is nothing to try out or to check. */
  canGoWrong(puzzle: Puzzle): boolean;
  /** The most mistakes that still earn three stars, and two. */
  mistakeLimits(puzzle: Puzzle): [three: number, two: number];
  hearts?(mode: string): number;
}
