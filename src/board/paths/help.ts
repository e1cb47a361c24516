import { mdiCloseThick, mdiEraser, mdiGestureTap, mdiKeyboardOutline } from '@mdi/js';
import type { HelpStep } from '../../element/presentation.ts';
import { aidMessages } from '../messages/aids.ts';
import { pathHelpMessages as m } from '../messages/path-help.ts';

export const pathHelp: HelpStep[] = [
  { icon: mdiEraser, title: m.eraseTitle, text: m.erase },
  { icon: mdiGestureTap, title: m.tapTitle, text: m.tap },
  { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keys, only: 'keys' },
  { icon: mdiCloseThick, title: aidMessages.crossHelpTitle, text: aidMessages.crossByTouch, only: 'touch' },
  { icon: mdiCloseThick, title: aidMessages.crossHelpTitle, text: aidMessages.crossByKeys, only: 'keys' },
];
