import { wholeSeconds } from '../../core/game.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Move } from '../../logic/marks.ts';
import { startNextBoard } from './initial-state.ts';
import { unfollowed } from './kept-hint.ts';
import {
  type BoardEvent,
  type BoardInput,
  type BoardState,
  MOST_CHECKPOINTS,
  type PuzzleRules,
} from './state.ts';
import { awaitsNextBoard } from './trial.ts';

export function applyInput<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
  input: BoardInput,
  emit: (event: BoardEvent) => void,
  tick = 0,
): boolean {
  if (awaitsNextBoard(state) !== (input === 'next')) return false;
  if (input === 'next') {
    startNextBoard(rules, state);
    emit({ type: 'next' });
    return true;
  }
  if (Array.isArray(input) || input === 'undo' || input === 'redo')
    return applyMove(rules, state, input, emit, tick);
  if (input === 'checkpoint' || input === 'drop-checkpoint') {
    if (!(input === 'checkpoint' ? addCheckpoint(state) : state.checkpoints?.pop())) return false;
    emit({ type: 'checkpoint' });
    return true;
  }
  if (typeof input === 'object') {
    if (!marksAfter(state.marks, input.hint)) return false;
    state.hint = { marks: [...state.marks], move: input.hint.map(([index, mark]) => [index, mark]) };
  }
  state.hints++;
  emit({ type: 'hint' });
  return true;
}

function addCheckpoint(state: BoardState): boolean {
  const { checkpoints = [], marks } = state;
  if (checkpoints.length === MOST_CHECKPOINTS) return false;
  state.checkpoints = [...checkpoints, [...marks]];
  return true;
}

function applyMove<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
  input: Move | 'undo' | 'redo',
  emit: (event: BoardEvent) => void,
  tick: number,
): boolean {
  const type = typeof input === 'string' ? input : 'move';
  const [from, to] = type === 'undo' ? [state.past, state.future] : [state.future, state.past];
  const move = typeof input === 'string' ? from.at(-1) : input;
  const marks = move && marksAfter(state.marks, move);
  if (!marks || !rules.isValid(state.puzzle, marks)) return false;
  const verdict = rules.judge(state.puzzle, state.marks, move, type === 'undo');
  if (verdict === 'illegal') return false;

  state.moves++;
  if (verdict !== 'fine') state.mistakes++;
  if (verdict === 'blocked') {
    emit({ type: 'blocked', move });
    if (state.mistakes === state.hearts) emit({ type: 'failed' });
    return true;
  }
  const undone: Move = move.map(([index]) => [index, state.marks[index]]);
  // A new move empties the redo stack.
  from.length = type === 'move' ? 0 : from.length - 1;
  to.push(undone);
  state.marks = marks;
  state.solved = rules.isSolved(state.puzzle, marks);
  if (state.hint && (state.solved || unfollowed(rules, state).length === 0)) delete state.hint;
  if (state.solved && state.trial) state.trial.seconds = wholeSeconds(tick);
  if (state.solved) delete state.checkpoints;
  emit({ type, move, undone });
  if (state.solved) emit({ type: 'solved' });
  return true;
}

/** Undefined for a move that changes nothing, or names a mark that is not there. */
function marksAfter(before: readonly number[], move: Move): number[] | undefined {
  if (move.some(([index]) => index >= before.length)) return undefined;
  const marks = [...before];
  for (const [index, mark] of move) marks[index] = mark;
  return move.some(([index]) => marks[index] !== before[index]) ? marks : undefined;
}
