import { defineMessages } from '../../../core/catalogue.ts';

/** Drawn on the canvas, in one line each. */
export const canvasMessages = defineMessages('number-nexus.canvas', {
  points: '+{points}',
  cascade: '{count, plural, =1 {CASCADE} other {CASCADE ×#}}',
  chain: 'CHAIN OF {length}',
  earned: '{powerUp, select, freeze {+1 FREEZE} remove {+1 REMOVE} other {+1 SHUFFLE}}',
  goalTitle: 'NEXUS REACHED',
  /** Under `goalTitle`: play continues. */
  goalSubtitle: 'THE STARS GO ON',
});
