import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('number-link', {
  start: 'Join equal numbers.',
  startAndFill: 'Join equal numbers, and fill every cell.',
  progress: '{joined} of {pairs} pairs joined',
  progressAndFill: '{joined} of {pairs} pairs joined, {percent}% filled',
  wrongNumber: '{number} joins the other {number}, not {found}.',
  // Names for screen readers, which stand inside a sentence or a list.
  number: 'number {number}',
  path: 'path {number}',
});
