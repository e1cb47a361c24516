import type { Setup } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import type { BoardState, PuzzleRules } from './state.ts';

/** A board, or a time trial's boards in order. */
export type Deal<Puzzle> = Puzzle | Puzzle[];

type Position<Puzzle extends Grid> = Pick<
  BoardState<Puzzle>,
  'puzzle' | 'marks' | 'past' | 'future' | 'solved'
>;

const emptyPosition = <Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  puzzle: Puzzle,
): Position<Puzzle> => ({
  puzzle,
  marks: Array<number>(rules.markCount(puzzle)).fill(0),
  past: [],
  future: [],
  solved: false,
});

export function initialState<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  deal: Deal<Puzzle>,
  setup: Setup,
): BoardState<Puzzle> {
  const [first, ...waiting] = Array.isArray(deal) ? deal : [deal];
  return {
    ...emptyPosition(rules, first),
    generated: setup.puzzle === undefined,
    moves: 0,
    hints: 0,
    mistakes: 0,
    hearts: rules.hearts?.(setup.mode) ?? 0,
    ...(waiting.length > 0 && { trial: { done: [], waiting, seconds: 0 } }),
  };
}

/** Only the run's counts carry over. Whatever else the state holds was about the solved board. */
export function startNextBoard<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
): void {
  const { generated, moves, hints, mistakes, hearts, trial } = state;
  trial!.done.push(state.puzzle);
  const position = emptyPosition(rules, trial!.waiting.shift()!);
  const next: BoardState<Puzzle> = { ...position, generated, moves, hints, mistakes, hearts, trial };
  for (const key of Object.keys(state)) if (!(key in next)) Reflect.deleteProperty(state, key);
  Object.assign(state, next);
}
