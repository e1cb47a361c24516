import { defineMessages } from '../../core/catalogue.ts';

/** The hints that both path games give. "This cell" is the one with a ring round it. */
export const pathHints = defineMessages('logic.hints', {
  oneWay: 'The path in this cell has only one way left to go.',
  twoWays: 'A path must pass through this cell, and it has only two open sides.',
  loop: 'A path can never close into a loop, which leaves this cell no other way.',
  /** `sentence` is a whole hint. */
  easyStepsFollow: '{sentence} Easy steps follow.',
  search: 'No simple deduction is left, but a search finds a solution that goes this way from this cell.',
  emptyCell: 'The numbers are joined, but every cell must be used and this cell is still empty.',
  wrongLines: 'The board cannot be finished with the marked lines, so take them back, starting at this cell.',
  doubtfulLines:
    'No way was found to finish with the marked lines, so take them back, starting at this cell.',
});
