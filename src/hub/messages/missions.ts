import { defineMessages } from '../../core/catalogue.ts';

export const missionMessages = defineMessages('hub.missions', {
  title: 'Missions',
  doneCount: '{done, plural, =0 {They wait as long as you like} other {# complete}}',
  anyGame: 'Any game',
  progress: '{progress, number} of {goal, number}',
  pays: 'Pays {coins, plural, one {# coin} other {# coins}}',
  swap: 'Swap the mission: {task}',
  swapTitle: 'Swap this mission?',
  swapText: 'Swapping is free, but what you have done towards this one will not pay.',
  keep: 'Keep it',
  swapIt: 'Swap it',
});
