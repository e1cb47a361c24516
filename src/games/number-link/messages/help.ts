import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('number-link.help', {
  joinTitle: 'Join the pairs',
  join: 'Drag from a number to its twin. Paths never cross, and together they fill the board.',
  cutTitle: 'Cut through',
  cut: 'Drawing over another path cuts it. Back off before you let go, and it mends.',
});
