import { mdiBarrel, mdiGestureSwipe, mdiGestureTap, mdiKeyboardOutline, mdiShieldHalfFull } from '@mdi/js';
import type { DeferredParts } from '../../element/presentation.ts';
import { adviceOnDefeat } from './view/advice.ts';
import type { BazookaEvent } from './rules/events.ts';
import type { State } from './rules/state.ts';
import { standingOf } from './rules/verdict.ts';
import { soundtrack } from './audio/sounds.ts';

export const deferred: DeferredParts<State, BazookaEvent> = {
  soundtrack,
  help: [
    {
      icon: mdiGestureSwipe,
      title: 'Aim',
      text: 'Pull back anywhere and let go; slide back to the ring to call it off. With a mouse, point and click; the right button cancels.',
    },
    {
      icon: mdiShieldHalfFull,
      title: 'Stay down',
      text: 'You are safe behind the sandbags while they last. You stand while you aim, so wait when an enemy shows “!”.',
    },
    {
      icon: mdiBarrel,
      title: 'Bring it down',
      text: 'Armour cracks, then shatters. Barrels set each other off, and falling blocks crush. Shoot a balloon’s medal for a power-up.',
    },
    {
      icon: mdiGestureTap,
      title: 'Taps',
      text: 'Tap to aim: the farther from you, the harder the shot. Then tap Fire, or the same spot again. Duck calls it off.',
    },
    {
      icon: mdiKeyboardOutline,
      title: 'Keys',
      text: 'Up and Down turn, Left and Right set the power, and Shift is finer. Space fires as you let go, unless Escape comes first. R restarts.',
    },
  ],
  loadEditor: () => import('./editor/editor.ts'),
  describeResult(state) {
    const { par } = state.level;
    const { accuracy, blocks, bestChain, wounds } = standingOf(state).metrics;
    return {
      title: state.player.hearts ? 'Fortress down!' : 'Defeated',
      starRule: state.player.hearts
        ? `A star for winning, one for ${par} ${par > 1 ? 'shots or fewer' : 'shot'}, and one for losing no heart.`
        : adviceOnDefeat(state),
      figures: [
        ['Accuracy', `${accuracy}%`],
        ['Blocks', blocks],
        ['Best chain', bestChain],
        ['Hearts lost', wounds],
      ],
    };
  },
};
