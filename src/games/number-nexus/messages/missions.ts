import { defineMessages } from '../../../core/catalogue.ts';

export const missionMessages = defineMessages('number-nexus.missions', {
  bubble: 'Make a {goal} bubble',
  combo: 'Raise the combo to ×{goal, number}',
  score: 'Score {goal, number} in {mode}',
});
