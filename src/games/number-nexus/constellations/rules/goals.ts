import type { Outcome } from '../../../../core/game.ts';
import { hasMove } from './chain.ts';
import { levelOf, type Level, type Star } from './level.ts';
import type { Kind, State } from './state.ts';

export const GOALS = ['stars', 'ice', 'comets', 'dark'] as const;
export type Goal = (typeof GOALS)[number];

/** A level is won once none of these is left, and every star is lit. */
const GOAL_OF_KIND: Partial<Record<Kind, Goal>> = {
  frozen: 'ice',
  deepFrozen: 'ice',
  comet: 'comets',
  dark: 'dark',
};

/** Points for each move that a win leaves unused. */
export const SPARE_MOVE_POINTS = 500;

/** How much of a goal is left to do. */
export const remaining = (state: State, goal: Goal): number =>
  goal === 'stars'
    ? levelOf(state).stars.length - state.lit.length
    : state.bubbles.filter(({ kind }) => GOAL_OF_KIND[kind] === goal).length;

/** Every level has stars, and any other goal comes with its pieces. */
export const goalsOf = ({ pieces }: Level): Goal[] =>
  GOALS.filter((goal) => goal === 'stars' || pieces.some(({ kind }) => GOAL_OF_KIND[kind] === goal));

export const unlitStarAt = (state: State, cell: number): Star | undefined =>
  state.lit.includes(cell) ? undefined : levelOf(state).stars.find((star) => star.cell === cell);

export const movesLeft = (state: State): number => levelOf(state).moves - state.moves;

export const isWon = (state: State): boolean => GOALS.every((goal) => remaining(state, goal) === 0);

export function outcomeOf(state: State): Outcome | undefined {
  if (isWon(state)) return 'won';
  return movesLeft(state) <= 0 || !hasMove(state) ? 'lost' : undefined;
}

/** The most moves that earn two stars: half way from par to the limit. */
export const twoStarMoves = ({ moves, par }: Level): number => Math.floor((moves + par) / 2);

/** The stars of a win that took this many moves. */
export const starsFor = (level: Level, moves: number): number =>
  moves <= level.par ? 3 : moves <= twoStarMoves(level) ? 2 : 1;
