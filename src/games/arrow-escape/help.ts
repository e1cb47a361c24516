import { mdiArrowRightTopBold, mdiGestureTapHold, mdiHeartBroken, mdiMagnifyPlus } from '@mdi/js';
import type { HelpStep } from '../../element/presentation.ts';

export const help: HelpStep[] = [
  {
    icon: mdiArrowRightTopBold,
    title: 'Clear the board',
    text: 'Tap an arrow, and it slithers out the way that its head points. Nothing may lie between its head and the edge.',
  },
  {
    icon: mdiHeartBroken,
    title: 'Mind your hearts',
    text: 'A blocked arrow bumps and costs one of three hearts, which undo does not give back. Relaxed mode has none to lose.',
  },
  {
    icon: mdiGestureTapHold,
    title: 'Look before you leap',
    text: 'Hold an arrow to see its lane. If something is in the way, slide off and let go: nothing happens.',
  },
  {
    icon: mdiMagnifyPlus,
    title: 'Large boards',
    text: 'Where arrows are too small for a finger, a tap zooms in and a drag looks around. A blocker that is out of sight costs no heart.',
  },
];

export const mistakes = 'bumps';
