import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('zig-zag', {
  start: 'Draw from 1 to {last} in order, through every cell.',
  progress: 'Next is stop {next}, with {left} {left, plural, one {cell} other {cells}} to go',
  finished: 'Every cell is on the path',
  wrongStop: 'Stop {expected} comes next, not {found}.',
  // Names for screen readers, which stand inside a sentence or a list.
  stop: 'stop {number}',
  lastStop: 'last stop {number}',
  path: 'the path from stop {number}',
});
