import { defineMessages } from '../../core/catalogue.ts';

export const modeMessages = defineMessages('progress.mode', {
  /** Stands beside a game's own modes in its statistics. */
  daily: 'Daily',
});
