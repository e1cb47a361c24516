import { defineMessages } from '../../../core/catalogue.ts';

/** Why a pasted board is refused. */
export const textErrors = defineMessages('number-link.errors', {
  noPairs: 'A board needs at least one pair.',
  tooOften: '“{label}” appears more than twice.',
  onlyOnce: '“{label}” appears only once.',
  notACell: '“{text}” is not a cell: write a number, a letter, or “.”.',
  secondLink: 'This is a second link; give one board at a time.',
  badLink: 'A link must read https://puzz.link/p?numlin/WIDTH/HEIGHT/BODY.',
  unknownClue: '“.” is a clue of unknown value, which cannot be played.',
  strayText: 'The link has a stray “{text}”.',
  tooManyCells: 'The link has more cells than a {width}×{height} board.',
});
