import { defineMessages } from '../../../core/catalogue.ts';

export const playMessages = defineMessages('asteroid-dodger.play', {
  // The two lines of the tutorial.
  steerByTouch: 'Hold either side to steer',
  steerByKeys: 'or use ← → or A D',

  // For screen readers.
  /** After 3, 2, 1. */
  go: 'Go',
  dodged: '{count} dodged.',
});
