import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('arrow-escape', {
  start: 'Tap an arrow with a clear way out',
  blocked: 'Blocked! Clear its way first',
  progress: '{left, plural, =0 {All clear} other {{left} to go}}',
  // The rest are for screen readers.
  arrowOut: 'Arrow {number} is out.',
  blockedAt: 'Blocked at {cell}.',
  blockedWithHearts: 'Blocked at {cell}. Hearts left: {hearts}.',
  freeArrow:
    'arrow {number}, pointing {direction, select, right {right} down {down} left {left} other {up}} to the edge',
  blockedArrow:
    'arrow {number}, pointing {direction, select, right {right} down {down} left {left} other {up}} to arrow {blocker} at {cell}',
  /** `arrow` is `freeArrow` or `blockedArrow`. */
  head: 'head of {arrow}',
});
