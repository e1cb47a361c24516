import {
  mdiBarrel,
  mdiCursorDefaultClick,
  mdiGestureSwipe,
  mdiGestureTap,
  mdiKeyboardOutline,
  mdiShieldHalfFull,
} from '@mdi/js';
import { common } from '../../core/messages/common.ts';
import type { DeferredParts } from '../../element/presentation.ts';
import { soundtrack } from './audio/sounds.ts';
import { covers } from './covers.ts';
import { helpMessages as help, resultMessages as m } from './messages/help.ts';
import type { BazookaEvent } from './rules/events.ts';
import { standingOf } from './rules/scoring.ts';
import type { State } from './rules/state.ts';
import { adviceOnDefeat } from './view/advice.ts';

export const deferred: DeferredParts<State, BazookaEvent> = {
  soundtrack,
  padActions: ['aim', 'shoot', 'fine'],
  help: [
    { icon: mdiGestureSwipe, title: help.aimTitle, text: help.aim },
    { icon: mdiCursorDefaultClick, title: help.mouseTitle, text: help.mouse, only: 'keys' },
    { icon: mdiShieldHalfFull, title: help.coverTitle, text: help.cover },
    { icon: mdiBarrel, title: help.destroyTitle, text: help.destroy },
    { icon: mdiGestureTap, title: help.tapsTitle, text: help.taps },
    { icon: mdiKeyboardOutline, title: help.keysTitle, text: help.keys, only: 'keys' },
  ],
  covers,
  loadEditor: () => import('./editor/editor.ts'),
  describeResult(state) {
    const won = state.player.hearts > 0;
    const { accuracy, blocks, bestChain, wounds } = standingOf(state).metrics;
    return {
      title: won ? m.won : m.lost,
      starRule: won ? m.starRule({ par: state.level.par }) : adviceOnDefeat(state),
      figures: [
        [m.accuracy, common.percent({ value: accuracy })],
        [m.blocks, blocks],
        [m.bestChain, bestChain],
        [m.wounds, wounds],
      ],
    };
  },
};
