import { defineMessages } from '../../../core/catalogue.ts';

export const lookMessages = defineMessages('bounce-ball.looks', { title: 'Balls' });

export const BALL_SETS = defineMessages('bounce-ball.looks.names', {
  plain: 'Embers',
  billiards: 'Billiards',
  sweets: 'Sweets',
  yarn: 'Yarn',
  potions: 'Potions',
  pumpkins: 'Pumpkins',
});
