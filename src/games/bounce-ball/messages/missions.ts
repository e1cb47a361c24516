import { defineMessages } from '../../../core/catalogue.ts';

export const missionMessages = defineMessages('bounce-ball.missions', {
  banks: '{goal, plural, one {Land # bank shot} other {Land # bank shots}}',
  chain: '{goal, plural, one {Make # merge with one shot} other {Make # merges with one shot}}',
  ball: 'Make a {goal} ball in endless play',
});
