import { defineMessages } from '../../../core/catalogue.ts';

/** The rules, on a printed sheet. */
export const printMessages = defineMessages('zig-zag.print', {
  draw: 'Draw one path from 1 through every cell, passing the numbers in order and ending on the last. Cross no thick line.',
});
