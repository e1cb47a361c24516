import { mdiGestureTapHold } from '@mdi/js';
import type { HelpStep } from '../../../element/presentation.ts';
import { helpMessages as m } from '../messages/help.ts';

export const steeringHelp: HelpStep[] = [
  { icon: mdiGestureTapHold, title: m.steerTitle, text: m.steerText, only: 'keys' },
  { icon: mdiGestureTapHold, title: m.steerTitle, text: m.steerByTouchText, only: 'touch' },
];
