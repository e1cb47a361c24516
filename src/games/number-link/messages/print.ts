import { defineMessages } from '../../../core/catalogue.ts';

/** The rules, on a printed sheet. */
export const printMessages = defineMessages('number-link.print', {
  join: 'Join each pair of equal numbers with a path. Paths never cross.',
  fill: 'Use every cell.',
});
