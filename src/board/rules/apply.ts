import type { Grid } from '../../logic/grid.ts';
import type { Move } from '../../logic/marks.ts';
import type { BoardEvent, BoardInput, BoardState, PuzzleRules } from './state.ts';

export function applyInput<Puzzle extends Grid>(
  rules: PuzzleRules<Puzzle>,
  state: BoardState<Puzzle>,
  input: BoardInput,
  emit: (event: BoardEvent) => void,
): boolean {
  if (input === 'hint') {
    state.hints++;
    emit({ type: 'hint' });
    return true;
  }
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
