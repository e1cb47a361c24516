import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('asteroid-dodger.achievements', {
  learnerPlates: 'Learner Plates',
  learnerPlatesTask: 'Dodge 50 rocks in one classic flight.',
  beltRunner: 'Belt Runner',
  beltRunnerTask: 'Dodge 300 rocks in one classic flight, and reach top speed.',
  eyeOfTheStorm: 'Eye of the Storm',
  eyeOfTheStormTask: 'Dodge 150 rocks in one storm.',
  scratchedPaint: 'Scratched Paint',
  scratchedPaintTask: 'Have 15 near misses in one flight.',
  threadTheNeedle: 'Thread the Needle',
  threadTheNeedleTask: 'String 4 near misses into a streak.',
  homeward: 'Homeward',
  aceOfTheVoid: 'Ace of the Void',
});
