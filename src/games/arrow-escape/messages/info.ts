import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('arrow-escape.info', {
  title: 'Arrow Escape',
  tagline: 'Untangle the arrows, one clear way out at a time.',
  dailyTask: 'Clear the board before your hearts run out.',
  relaxed: 'Relaxed',
  relaxedSummary: 'The same levels, with no hearts to lose.',
});
