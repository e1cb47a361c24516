import { defineMessages } from '../../../core/catalogue.ts';

/** Why a pasted board is refused. */
export const textErrors = defineMessages('number-link.errors', {
  noPairs: 'A board needs at least one pair.',
  tooOften: '“{label}” appears more than twice.',
  onlyOnce: '“{label}” appears only once.',
  notACell: '“{text}” is not a cell: write a number, a letter, or “.”.',
  badLink: 'A link must read https://puzz.link/p?numlin/WIDTH/HEIGHT/BODY.',
  unknownClue: '“{sign}” is a clue of unknown value, which cannot be played.',
  strayText: 'The link has a stray “{text}”.',
  packedWall: 'A board with walls needs spaces between its cells.',
  strayCount: '{count} is neither the size of the board nor its number of pairs.',
  otherPuzzle: 'This file is for “{kind}”, which is another puzzle.',
  badFile: 'A pzprv3 file gives its kind, its height and its width, and then each row.',
  badPackLine: 'A level of a pack is one line: its size, and then the cells of each path.',
  badEnds: 'A pair is two cells of the board, such as (0, 0) (4, 2).',
  sharedCell: 'Two ends share a cell.',
  wrongPairCount:
    'The number of pairs is given as {given}, but there {found, plural, one {is} other {are}} {found}.',
  tooManyCells: 'The link has more cells than a {width}×{height} board.',
});
