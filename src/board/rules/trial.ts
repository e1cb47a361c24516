// A time trial is one run of several boards, scored by the time that they take together.
import { cellCount, type Grid } from '../../logic/grid.ts';
import type { BoardState, Trial } from './state.ts';

export const TIME_TRIAL = 'time-trial';
export const TRIAL_BOARDS = 5;
export const SECONDS_A_HINT = 20;
/** The score is what is left of an hour. */
export const TRIAL_POINTS = 3600;
/** The most that still earns three stars, and two. */
const SECONDS_A_CELL = [0.6, 1.2];
/** The limits are rounded up to a multiple of this many seconds. */
const LIMIT_STEP = 10;

export const boardsOf = <Puzzle>(puzzle: Puzzle, { done, waiting }: Trial<Puzzle>): Puzzle[] => [
  ...done,
  puzzle,
  ...waiting,
];

/** The board is solved, and the run goes on with the input `next`. */
export const awaitsNextBoard = ({ solved, trial }: BoardState): boolean => solved && !!trial?.waiting.length;

/** The clock's seconds, with those that hints have added. */
export const trialSeconds = ({ hints }: BoardState, seconds: number): number =>
  seconds + hints * SECONDS_A_HINT;

/** The most seconds that still earn three stars, and two. */
export function timeLimits(puzzle: Grid, trial: Trial<Grid>): number[] {
  const cells = boardsOf(puzzle, trial).reduce((total, board) => total + cellCount(board), 0);
  return SECONDS_A_CELL.map((rate) => Math.ceil((rate * cells) / LIMIT_STEP) * LIMIT_STEP);
}

/** For a trial that is won. */
export function trialStanding(state: BoardState, trial: Trial<Grid>): { score: number; stars: number } {
  const seconds = trialSeconds(state, trial.seconds);
  const stars = 1 + timeLimits(state.puzzle, trial).filter((limit) => seconds <= limit).length;
  return { score: Math.max(1, TRIAL_POINTS - seconds), stars };
}
