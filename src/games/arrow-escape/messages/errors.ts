import { defineMessages } from '../../../core/catalogue.ts';

/** Why a board is refused. */
export const errorMessages = defineMessages('arrow-escape.errors', {
  unknownSign:
    '"{sign}" in column {column} is unknown; use > v < ^ for a body, * for a head and . for a gap.',
  leadsOffBoard: '"{sign}" in column {column} leads off the board; end each arrow with a head (*).',
  leadsToEmpty: '"{sign}" in column {column} leads to an empty cell; end each arrow with a head (*).',
  twoLeadIn: '"{sign}" in column {column} has two cells leading into it.',
  headOnly: '"{sign}" in column {column} is a head with no body leading into it.',
  loop: '"{sign}" in column {column} is part of a loop with no head.',
  noArrows: 'The board has no arrows.',
  stuck: 'This board cannot be cleared: no arrow that is left has a way out.',
});
