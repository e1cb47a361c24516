import { defineMessages } from '../../core/catalogue.ts';

/** On a printed sheet of puzzles. */
export const printMessages = defineMessages('board.print', {
  answers: 'Answers',
  warps: 'A path that leaves by a gap in the rim comes back at the gap with the same letter.',
});
