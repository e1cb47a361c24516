import { defineMessages } from '../../../core/catalogue.ts';

/** Why a board is refused. */
export const errorMessages = defineMessages('arrow-escape.errors', {
  unknownSign:
    '"{sign}" in column {column} is unknown; use > v < ^ for a body, * for a head and . for a gap.',
  leadsOffBoard: '"{sign}" in column {column} leads off the board; end each arrow with a head (*).',
  leadsToEmpty: '"{sign}" in column {column} leads to an empty cell; end each arrow with a head (*).',
  leadsToPiece: '"{sign}" in column {column} leads into a mirror or a gate; end each arrow with a head (*).',
  keyWithoutGate:
    '"{sign}" in column {column} is a head with a key, but no gate has its letter in upper case.',
  tooManyKeys: 'A board may have at most {limit} keys and switches.',
  twoLeadIn: '"{sign}" in column {column} has two cells leading into it.',
  headOnly: '"{sign}" in column {column} is a head with no body leading into it.',
  loop: '"{sign}" in column {column} is part of a loop with no head.',
  noArrows: 'The board has no arrows.',
  // An arrow is named by the cell of its head.
  facesItself: 'This board cannot be cleared: the arrow at {cell} would run into its own body.',
  blockEachOther: 'This board cannot be cleared: the arrows at {first} and at {second} block each other.',
  blockInRing:
    'This board cannot be cleared: {count} arrows block each other in a ring. The one at {first} waits for the one at {second}, which waits for the one at {third}.',
  keyBehindGate:
    'This board cannot be cleared: the arrow at {cell} must pass the gate at {gate}, and no key can leave first.',
  noOrder:
    'This board cannot be cleared: every order of the switches strands an arrow, such as the one at {cell}.',
});
