import type { Message } from '../core/catalogue.ts';
import type { Argument } from './argument.ts';

/**
 * A player's position is a list of marks, all 0 at first. A path game has one for each edge
 * (see `Topology`), and Arrow Escape one for each arrow.
 */
export type Marks = readonly number[];

/** The marks that a move changes, each with its new value. */
export type Move = [index: number, mark: number][];

export const moveBetween = (from: Marks, to: Marks): Move =>
  to.flatMap((mark, index): Move => (mark === from[index] ? [] : [[index, mark]]));

export const OPEN = 0;
/** A path runs along this edge. */
export const LINE = 1;
/** The player or a hint has noted that no path can. A line may still be drawn over it. */
export const CROSS = 2;

/** This arrow has left the board. */
export const GONE = 1;

export interface Hint {
  /** The deduction's name, or `mistake`. */
  rule: string;
  /** Why, in a few plain words. "This cell" is `focus`. */
  sentence: Message;
  /** The cell that the sentence is about. */
  focus: number;
  /** Other cells that the reason rests on. */
  cells: number[];
  /** The move that follows from the reason, or that takes the mistake back. */
  move: Move;
  /** The easy steps among `move` that the sentence assumes to be played. */
  premise?: Move;
  /** For screen readers: where the things are that the sentence names by their look. */
  legend?: Message;
  /** Of a path game's deduction. */
  argument?: Argument;
  /** Of a mistake: the search gave up, so the position may yet be right. */
  doubtful?: boolean;
}

/**
 * Gives the next step from any valid, unsolved position. A `generated` puzzle is known to have one
 * solution and no other way to connect its numbers, which some deductions rely on.
 */
export type Hinter<Puzzle> = (puzzle: Puzzle, marks: Marks, generated: boolean) => Hint;
