import {
  mdiAlertOutline,
  mdiBullseyeArrow,
  mdiCircleMultiple,
  mdiGestureSwipeDown,
  mdiHexagonOutline,
  mdiKeyboardOutline,
} from '@mdi/js';
import type { DeferredParts } from '../../element/presentation.ts';
import type { BounceEvent, State } from './rules/state.ts';
import { soundtrack } from './audio/sounds.ts';
import { covers } from './covers.ts';
import { helpMessages as m } from './messages/help.ts';
import { shotsAllowed } from './rules/stars.ts';

export const deferred: DeferredParts<State, BounceEvent> = {
  soundtrack,
  covers,
  padActions: ['aim', 'shoot', 'fine'],
  help: [
    { icon: mdiGestureSwipeDown, title: m.shootTitle, text: m.shootText },
    { icon: mdiCircleMultiple, title: m.mergeTitle, text: m.mergeText },
    { icon: mdiBullseyeArrow, title: m.goalTitle, text: m.goalText },
    { icon: mdiHexagonOutline, title: m.bankTitle, text: m.bankText },
    { icon: mdiAlertOutline, title: m.lineTitle, text: m.lineText },
    { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keysText, only: 'keys' },
  ],
  describeResult({ phase, goal, target, par }) {
    if (goal === 'score') return { title: m.lost };
    const won = goal === 'clear' ? m.cleared : m.made({ target });
    return {
      title: phase === 'won' ? won : m.lost,
      starRule: m.starRule({ three: shotsAllowed(par, 3), two: shotsAllowed(par, 2) }),
    };
  },
};
