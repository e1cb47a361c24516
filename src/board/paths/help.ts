import { mdiEraser, mdiGestureTap, mdiKeyboardOutline } from '@mdi/js';
import type { HelpStep } from '../../element/presentation.ts';

export const mistakes = 'corrections';

export const penHelp: HelpStep[] = [
  {
    icon: mdiEraser,
    title: 'Change your mind',
    text: 'Back up to erase, or press anywhere on a path to go on from there. Erasing what you had already put down is a correction.',
  },
  {
    icon: mdiGestureTap,
    title: 'Or tap',
    text: 'Tap where to start, then any cell in a straight line from it. Tap the tip again to put it down.',
  },
  {
    icon: mdiKeyboardOutline,
    title: 'Keys',
    text: 'Space picks a path up and puts it down, the arrows draw, and Backspace erases.',
  },
];
