import { defineMessages } from '../../../core/catalogue.ts';

export const infoMessages = defineMessages('zig-zag.info', {
  title: 'Zig Zag',
  tagline: 'One line, every cell, each stop in its turn.',
  dailyTask: 'Draw one line through every cell.',
});
