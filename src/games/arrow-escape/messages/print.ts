import { defineMessages } from '../../../core/catalogue.ts';

/** The rules, on a printed sheet. */
export const printMessages = defineMessages('arrow-escape.print', {
  order:
    'An arrow can leave when nothing lies between its head and the edge. Number the arrows in an order that clears the board.',
  mirrors: 'A mirror turns an arrow by a right angle, from either side.',
});
