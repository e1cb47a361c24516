import { defineMessages } from '../../../core/catalogue.ts';

/** Drawn on the canvas, in one line each. */
export const canvasMessages = defineMessages('bounce-ball.canvas', {
  /** These two label the target number, in the HUD too. */
  make: 'MAKE',
  burstAt: 'BURST AT',
  /** Under the next ball. */
  next: 'NEXT',
  danger: 'DANGER',
  points: '+{points}',
  combo: 'COMBO ×{count}',
  bankShot: 'BANK SHOT',
});
