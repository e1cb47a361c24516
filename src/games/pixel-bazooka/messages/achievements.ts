import { defineMessages } from '../../../core/catalogue.ts';

export const achievementMessages = defineMessages('pixel-bazooka.achievements', {
  siegeBreaker: 'Siege Breaker',
  siegeBreakerTask: 'Win the twelve sieges of the campaign.',
  notAScratch: 'Not a Scratch',
  notAScratchTask: 'Win 10 different battles without losing a heart.',
  oneAndDone: 'One and Done',
  oneAndDoneTask: 'Beat two or more enemies with a single shot.',
  powderTrail: 'Powder Trail',
  powderTrailTask: 'Set off a chain of 4 explosions.',
  mindYourHead: 'Mind Your Head',
  mindYourHeadTask: 'Crush 4 enemies under their own walls.',
  urbanRenewal: 'Urban Renewal',
  urbanRenewalTask: 'Destroy 250 blocks.',
  trailblazer: 'Trailblazer',
  fieldMarshal: 'Field Marshal',
});
