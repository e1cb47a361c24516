import { mdiCreation, mdiGestureSwipe, mdiKeyboardOutline, mdiRadar, mdiSnowflake } from '@mdi/js';
import { formatCount } from '../../core/format.ts';
import type { DeferredParts } from '../../element/presentation.ts';
import { STAR_SCORES } from './rules/modes.ts';
import { soundtrack } from './audio/sounds.ts';
import type { NexusEvent, State } from './rules/state.ts';

export const deferred: DeferredParts<State, NexusEvent> = {
  soundtrack,
  help: [
    {
      icon: mdiGestureSwipe,
      title: 'Link equals',
      text: 'Drag through equal bubbles and let go, or tap them in turn. They merge into one of double the value. Can you reach 2048?',
    },
    {
      icon: mdiRadar,
      title: 'Cascade',
      text: 'The new bubble lands where the chain ends, and pulls in its equals from inside the ring, doubling each time.',
    },
    {
      icon: mdiCreation,
      title: 'Build a combo',
      text: 'Cascades and chains of four or more multiply your points, up to ×8. A plain pair lowers the combo by one.',
    },
    {
      icon: mdiSnowflake,
      title: 'Power-ups',
      text: 'Freeze stops the drift and the clock. Remove pops one bubble. Shuffle gathers equals. From 128 on, each new highest bubble earns one.',
    },
    {
      icon: mdiKeyboardOutline,
      title: 'Keys',
      text: 'Arrows or WASD move, N goes by value, and Space picks. Pick the last bubble again to merge. 1, 2 and 3 are the power-ups.',
    },
  ],
  describeResult({ mode }) {
    const [one, two, three] = STAR_SCORES[mode].map(formatCount);
    return {
      title: mode === 'timed' ? 'Time is up' : 'All moves played',
      starRule: `Stars at ${one}, ${two} and ${three} points`,
    };
  },
};
