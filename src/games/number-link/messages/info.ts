import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('number-link.info', {
  title: 'Number Link',
  tagline: 'Join every pair, and leave no cell empty.',
  dailyTask: 'Join every pair, and fill the board.',
});
