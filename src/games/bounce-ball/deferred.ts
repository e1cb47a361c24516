import {
  mdiAlertOutline,
  mdiBullseyeArrow,
  mdiCircleMultiple,
  mdiGestureSwipeDown,
  mdiHexagonOutline,
  mdiKeyboardOutline,
} from '@mdi/js';
import { counted } from '../../core/counted.ts';
import type { DeferredParts } from '../../element/presentation.ts';
import type { BounceEvent, State } from './rules/state.ts';
import { soundtrack } from './audio/sounds.ts';
import { shotsAllowed } from './rules/stars.ts';

export const deferred: DeferredParts<State, BounceEvent> = {
  soundtrack,
  help: [
    {
      icon: mdiGestureSwipeDown,
      title: 'Shoot',
      text: 'Pull back anywhere in the lower half and let go, or tap where to shoot. A longer pull shoves harder. To cancel, slide back to where you began, press Escape or right-click.',
    },
    {
      icon: mdiCircleMultiple,
      title: 'Merge',
      text: 'Equal balls merge into their double, which can merge again. Others stick. Tap the next ball to swap it in.',
    },
    {
      icon: mdiBullseyeArrow,
      title: 'Meet the goal',
      text: 'Make the number at the bottom left. Where it says Burst at, balls vanish at that number, and you must clear them all. Fewer shots earn more stars.',
    },
    {
      icon: mdiHexagonOutline,
      title: 'Bank it',
      text: 'Shots bounce off walls and blocks. Pink crystal cracks and shatters; striped steel never does.',
    },
    {
      icon: mdiAlertOutline,
      title: 'Mind the line',
      text: 'You lose when a ball rests across the line. In later levels and endless play, shots that merge nothing bring down a new row. There is no clock.',
    },
    {
      icon: mdiKeyboardOutline,
      title: 'Keys',
      text: 'Left and Right, or A and D, aim; Shift aims finely. Up and Down set the power, Space shoots and X swaps.',
    },
  ],
  describeResult({ phase, goal, target, par }) {
    if (goal === 'score') return { title: 'A ball crossed the line' };
    const won = goal === 'clear' ? 'Board cleared' : `You made ${target}`;
    return {
      title: phase === 'won' ? won : 'A ball crossed the line',
      starRule: `Three stars within ${counted(shotsAllowed(par, 3), 'shot')}, two within ${shotsAllowed(par, 2)}`,
    };
  },
};
