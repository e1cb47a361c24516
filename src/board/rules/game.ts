import * as v from 'valibot';
import type { Game, GameInfo } from '../../core/game.ts';
import { settingMessages } from '../../core/messages/settings.ts';
import { isWholeNumber, list, type Schema, wholeNumber } from '../../core/schemas.ts';
import { commonSettings } from '../../core/settings.ts';
import { cellCount, type Grid, LARGEST_SIDE } from '../../logic/grid.ts';
import { CROSS, type Move } from '../../logic/marks.ts';
import { lookSettings } from '../looks/settings.ts';
import { infoMessages } from '../messages/info.ts';
import { applyInput } from './apply.ts';
import {
  type BoardEvent,
  type BoardInput,
  type BoardState,
  COMMANDS,
  MOST_CHECKPOINTS,
  type PuzzleRules,
} from './state.ts';
import { awaitsNextBoard, boardsOf, TRIAL_BOARDS, trialStanding } from './trial.ts';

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

const moveSchema = v.pipe(
  v.custom<Move>(isMove, 'Not a move of this game'),
  v.transform((move): Move => move.map(([index, mark]) => [index, mark])),
);
const hintInputSchema = v.strictObject({ hint: v.custom(isMove) });

const inputSchema = v.custom<BoardInput>(
  (input) => isMove(input) || COMMANDS.some((command) => command === input) || v.is(hintInputSchema, input),
);

const historySchema = v.array(moveSchema);
const marksSchema = list(wholeNumber(0, CROSS), MOST_MARKS);

function stateSchema<Puzzle extends Grid>(rules: PuzzleRules<Puzzle>): Schema<BoardState<Puzzle>> {
  const boards = list(rules.puzzleSchema, TRIAL_BOARDS - 1);
  const state = v.object({
    puzzle: rules.puzzleSchema,
    generated: v.boolean(),
    marks: marksSchema,
    past: historySchema,
    future: historySchema,
    moves: wholeNumber(),
    hints: wholeNumber(),
    mistakes: wholeNumber(),
    hearts: wholeNumber(0, 9),
    solved: v.boolean(),
    trial: v.exactOptional(v.object({ done: boards, waiting: boards, seconds: wholeNumber() })),
    hint: v.exactOptional(v.object({ marks: marksSchema, move: moveSchema })),
    checkpoints: v.exactOptional(list(marksSchema, MOST_CHECKPOINTS)),
  }) as Schema<BoardState<Puzzle>>;
  const fits = ({ puzzle, marks, solved, hint, checkpoints = [] }: BoardState<Puzzle>): boolean =>
    [marks, ...checkpoints, ...(hint ? [hint.marks] : [])].every(
      (position) => position.length === rules.markCount(puzzle) && rules.isValid(puzzle, position),
    ) &&
    !hint?.move.some(([index]) => index >= marks.length) &&
    solved === rules.isSolved(puzzle, marks);
  return v.pipe(state, v.check(fits, 'The position does not fit the board'));
}

function dealSchema<Puzzle extends Grid>({ puzzleSchema }: PuzzleRules<Puzzle>): Schema<unknown> {
  const boards = v.pipe(v.array(puzzleSchema), v.length(TRIAL_BOARDS));
  return v.lazy((deal) => (Array.isArray(deal) ? boards : puzzleSchema));
}

const isWon = (state: BoardState): boolean => state.solved && !awaitsNextBoard(state);

export function earningsOf<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
): { score: number; stars: number } {
  const { puzzle, hints, mistakes, trial } = state;
  if (!isWon(state)) return { score: 0, stars: 0 };
  if (trial) return trialStanding(state, trial);
  const [three, two] = rules.mistakeLimits(puzzle);
  const stars = mistakes <= three && hints === 0 ? 3 : mistakes <= two ? 2 : 1;
  return { score: stars * cellCount(puzzle) * POINTS_PER_CELL_AND_STAR, stars };
}

/** A logic game without its generator. */
export function boardGame<Puzzle extends Grid>(
  info: GameInfo,
  rules: PuzzleRules<Puzzle>,
): BoardGame<Puzzle> {
  return {
    ...info,
    settings: {
      ...commonSettings,
      ...lookSettings,
      clock: { section: settingMessages.look, label: infoMessages.clock, default: true },
    },
    rules: {
      version: rules.version,
      stateSchema: stateSchema(rules),
      inputSchema,
      board: {
        schema: dealSchema(rules),
        of: ({ puzzle, trial }) => (trial ? boardsOf(puzzle, trial) : puzzle),
      },
      apply: (state, input, emit, tick) => applyInput(rules, state, input, emit, tick),
      outcome: (state) =>
        isWon(state) ? 'won' : state.hearts > 0 && state.mistakes >= state.hearts ? 'lost' : undefined,
      standing(state) {
        const { moves, hints, mistakes } = state;
        return { ...earningsOf(rules, state), moves, assists: hints, metrics: { hints, mistakes } };
      },
    },
  };
}
