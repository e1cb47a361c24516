import * as v from 'valibot';
import type { Game, GameInfo, Setup } from '../../core/game.ts';
import { isWholeNumber, list, type Schema, wholeNumber } from '../../core/schemas.ts';
import { commonSettings } from '../../core/settings.ts';
import { cellCount, type Grid, LARGEST_SIDE } from '../../logic/grid.ts';
import { CROSS, type Move } from '../../logic/marks.ts';
import { applyInput } from './apply.ts';
import type { BoardEvent, BoardInput, BoardState, PuzzleRules } from './state.ts';

export type BoardGame<Puzzle extends Grid> = Game<BoardState<Puzzle>, BoardInput, BoardEvent>;

/** A hexagon has three edges to its name. */
const MOST_MARKS = 3 * LARGEST_SIDE * LARGEST_SIDE;
const POINTS_PER_CELL_AND_STAR = 10;

const isChange = (change: unknown): boolean =>
  Array.isArray(change) &&
  change.length === 2 &&
  isWholeNumber(change[0], MOST_MARKS) &&
  isWholeNumber(change[1], CROSS);

/** Checked in place, since a log may hold a million. Unlike `every`, `findIndex` sees an array's holes. */
const isMove = (move: unknown): boolean =>
  Array.isArray(move) && move.length <= MOST_MARKS && move.findIndex((change) => !isChange(change)) < 0;

const inputSchema = v.custom<BoardInput>(
  (input) => input === 'undo' || input === 'redo' || input === 'hint' || isMove(input),
);

const historySchema = v.array(
  v.pipe(
    v.custom<Move>(isMove, 'Not a move of this game'),
    v.transform((move): Move => move.map(([index, mark]) => [index, mark])),
  ),
);

function stateSchema<Puzzle extends Grid>(rules: PuzzleRules<Puzzle>): Schema<BoardState<Puzzle>> {
  const state = v.object({
    puzzle: rules.puzzleSchema,
    generated: v.boolean(),
    marks: list(wholeNumber(0, CROSS), MOST_MARKS),
    past: historySchema,
    future: historySchema,
    moves: wholeNumber(),
    hints: wholeNumber(),
    mistakes: wholeNumber(),
    hearts: wholeNumber(0, 9),
    solved: v.boolean(),
  }) as Schema<BoardState<Puzzle>>;
  const fits = ({ puzzle, marks, solved }: BoardState<Puzzle>): boolean =>
    marks.length === rules.markCount(puzzle) &&
    rules.isValid(puzzle, marks) &&
    solved === rules.isSolved(puzzle, marks);
  return v.pipe(state, v.check(fits, 'The position does not fit the board'));
}

export function starsOf<Puzzle extends Grid>(rules: PuzzleRules<Puzzle>, state: BoardState<Puzzle>): number {
  const { puzzle, hints, mistakes, solved } = state;
  const [three, two] = rules.mistakeLimits(puzzle);
  return !solved ? 0 : mistakes <= three && hints === 0 ? 3 : mistakes <= two ? 2 : 1;
}

/** A logic game without its generator. */
export function boardGame<Puzzle extends Grid>(
  info: GameInfo,
  rules: PuzzleRules<Puzzle>,
): BoardGame<Puzzle> {
  return {
    ...info,
    settings: commonSettings,
    rules: {
      version: rules.version,
      stateSchema: stateSchema(rules),
      inputSchema,
      board: { schema: rules.puzzleSchema, of: ({ puzzle }) => puzzle },
      apply: (state, input, emit) => applyInput(rules, state, input, emit),
      outcome: ({ solved, hearts, mistakes }) =>
        solved ? 'won' : hearts > 0 && mistakes >= hearts ? 'lost' : undefined,
      standing(state) {
        const { puzzle, moves, hints, mistakes } = state;
        const stars = starsOf(rules, state);
        const score = stars * cellCount(puzzle) * POINTS_PER_CELL_AND_STAR;
        return { score, stars, moves, assists: hints, metrics: { hints, mistakes } };
      },
    },
  };
}

export const initialState = <Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  puzzle: Puzzle,
  setup: Setup,
): BoardState<Puzzle> => ({
  puzzle,
  generated: setup.puzzle === undefined,
  marks: Array<number>(rules.markCount(puzzle)).fill(0),
  past: [],
  future: [],
  moves: 0,
  hints: 0,
  mistakes: 0,
  hearts: rules.hearts?.(setup.mode) ?? 0,
  solved: false,
});
