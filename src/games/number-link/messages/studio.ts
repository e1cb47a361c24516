import { defineMessages } from '../../../core/catalogue.ts';

export const studioMessages = defineMessages('number-link.studio', {
  numberHelp: 'Tap two cells to make a pair. Drag a number to move it.',
  unfinished: 'Place {number} on two cells',
  fill: 'Every cell must be used',
});
