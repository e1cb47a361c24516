import { defineMessages } from '../../../core/catalogue.ts';

/** Drawn in the pixel font of `view/art/font.ts`. */
export const canvasMessages = defineMessages('asteroid-dodger.canvas', {
  nearMiss: '{streak, plural, =1 {CLOSE!} other {CLOSE ×#}}',
  // Praise for a milestone, from the lowest to the highest.
  cool: 'COOL!',
  great: 'GREAT!',
  stellar: 'STELLAR!',
});
