import { mdiFlash, mdiGestureTapHold, mdiKeyboardOutline, mdiMeteor } from '@mdi/js';
import type { DeferredParts } from '../../element/presentation.ts';
import { STAR_RULE, gameOver } from './view/game-over.ts';
import { soundtrack } from './audio/sounds.ts';
import type { DodgerEvent, State } from './rules/state.ts';

export const deferred: DeferredParts<State, DodgerEvent> = {
  soundtrack,
  help: [
    {
      icon: mdiGestureTapHold,
      title: 'Steer',
      text: 'Hold the left or the right half to fly that way. A quick tap nudges. With two fingers down, the newer steers.',
    },
    {
      icon: mdiMeteor,
      title: 'Dodge',
      text: 'Each rock that gets past you is a point, and speeds the belt up. One hit ends the run, but there is always a way through.',
    },
    {
      icon: mdiFlash,
      title: 'Cut it close',
      text: 'Your wing tips can brush a rock and live. Near misses in quick succession make a streak.',
    },
    {
      icon: mdiKeyboardOutline,
      title: 'Keys',
      text: 'The arrows, or A and D, steer. P pauses. After a crash, Space or a tap plays again.',
    },
  ],
  endScreen: gameOver,
  describeResult: () => ({ title: 'Game over', starRule: STAR_RULE }),
};
