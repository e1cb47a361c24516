import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('asteroid-dodger.help', {
  steerTitle: 'Steer',
  steerText: 'Hold the left or the right half to fly that way. A quick tap nudges.',
  steerByTouchText:
    'Hold the left or the right half to fly that way. A quick tap nudges. With two fingers down, the newer steers.',
  dodgeTitle: 'Dodge',
  dodgeText:
    'Each rock that gets past you is a point, and speeds the belt up. One hit ends the run, but there is always a way through.',
  nearMissTitle: 'Cut it close',
  nearMissText: 'Your wing tips can brush a rock and live. Near misses in quick succession make a streak.',
  keysTitle: 'Keys',
  keysText: 'The arrows, or A and D, steer. P pauses. After a crash, Space or a tap plays again.',
});
