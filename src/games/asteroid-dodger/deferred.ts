import { mdiFlash, mdiKeyboardOutline, mdiMeteor } from '@mdi/js';
import type { DeferredParts } from '../../element/presentation.ts';
import { STAR_RULE, gameOver } from './view/game-over.ts';
import { steeringHelp } from './view/steering-help.ts';
import { covers } from './covers.ts';
import { soundtrack } from './audio/sounds.ts';
import { gameOverMessages } from './messages/game-over.ts';
import { helpMessages as m } from './messages/help.ts';
import type { DodgerEvent, State } from './rules/state.ts';

export const deferred: DeferredParts<State, DodgerEvent> = {
  soundtrack,
  padActions: ['steer'],
  covers,
  help: [
    ...steeringHelp,
    { icon: mdiMeteor, title: m.dodgeTitle, text: m.dodgeText },
    { icon: mdiFlash, title: m.nearMissTitle, text: m.nearMissText },
    { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keysText, only: 'keys' },
  ],
  endScreen: gameOver,
  describeResult: () => ({ title: gameOverMessages.title, starRule: STAR_RULE }),
};
