import { boardGame } from '../../../board/rules/game.ts';
import type { PuzzleRules } from '../../../board/rules/state.ts';
import { GONE, OPEN } from '../../../logic/marks.ts';
import { isStranded, obstacleOf, ownersOf } from '../puzzle/lanes.ts';
import { hasSwitches, isSwitch, keyOn } from '../puzzle/pieces.ts';
import { puzzleSchema } from '../puzzle/schema.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { info } from './info.ts';

const HEARTS = 3;

/** A move sends one arrow away: `[[arrow, GONE]]`. Undo brings it back. */
export const puzzleRules: PuzzleRules<Puzzle> = {
  version: 1,
  puzzleSchema,
  markCount: ({ arrows }) => arrows.length,
  isValid: (_, marks) => marks.every((mark) => mark <= GONE),
  judge(puzzle, marks, move, undoing) {
    // Only switches can strand a board, and the hint for that brings back several arrows in one move.
    if (hasSwitches(puzzle) && (undoing || move.every(([, mark]) => mark === OPEN))) return 'fine';
    if (move.length !== 1) return 'illegal';
    const [[arrow, mark]] = move;
    if (mark !== (undoing ? OPEN : GONE)) return 'illegal';
    if (undoing || !obstacleOf(puzzle, ownersOf(puzzle, marks), arrow)) return 'fine';
    // Trying arrows on a stranded board costs no hearts.
    return isStranded(puzzle, marks) ? 'illegal' : 'blocked';
  },
  isSolved: (_, marks) => !marks.includes(OPEN),
  // An arrow that has come back, or a switch that has left, may block the hinted arrow or make it the wrong one.
  hintHolds(puzzle, marks, hint) {
    const takesBack = hint.move[0]?.[1] === OPEN;
    return marks.every((mark, arrow) => {
      if (mark === hint.marks[arrow]) return true;
      if (takesBack) return hint.move.some(([each]) => each === arrow);
      const key = keyOn(puzzle, arrow);
      return mark === GONE && !(key && isSwitch(puzzle, key.symbol));
    });
  },
  canGoWrong: hasSwitches,
  mistakeLimits: () => [0, 1],
  hearts: (mode) => (mode === 'relaxed' ? 0 : HEARTS),
};

export const game = boardGame(info, puzzleRules);
