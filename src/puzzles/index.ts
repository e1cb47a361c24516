// `pocket-arcade/puzzles`: the generators, solvers and graders, with no DOM.
export { arrowEscape } from '../games/arrow-escape/puzzle/kit.ts';
export type { Puzzle as ArrowEscapePuzzle } from '../games/arrow-escape/puzzle/types.ts';
export { numberLink } from '../games/number-link/puzzle/kit.ts';
export type { Puzzle as NumberLinkPuzzle } from '../games/number-link/puzzle/types.ts';
export { zigZag } from '../games/zig-zag/puzzle/kit.ts';
export type { Puzzle as ZigZagPuzzle } from '../games/zig-zag/puzzle/types.ts';
export { PuzzleError, SearchLimitError } from '../logic/errors.ts';
export type { Cause, Difficulty, Order, PuzzleKit, Solved } from '../logic/puzzle.ts';
export type { SvgOptions } from '../logic/picture/to-svg.ts';
