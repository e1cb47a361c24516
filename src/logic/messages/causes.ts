import { defineMessages } from '../../core/catalogue.ts';

/** Why a board of paths has no solution. */
export const causeMessages = defineMessages('logic.causes', {
  noWayIn: 'This board has no solution: no path can enter the cell at {cell}.',
  oneWayIn: 'This board has no solution: a path could enter the cell at {cell}, but not leave it.',
  cutOffArea: 'This board has no solution: no path can run through the area at {cell}.',
  cutOffNumber: 'This board has no solution: the number at {cell} is cut off from one that it must join.',
  colours:
    'This board has no solution: paths take light and dark squares in turn, as on a chessboard, and there are too many like the one at {cell}.',
});
