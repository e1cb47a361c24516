import { mdiEraser, mdiGestureTap, mdiKeyboardOutline } from '@mdi/js';
import type { HelpStep } from '../../element/presentation.ts';
import { pathHelpMessages as m } from '../messages/path-help.ts';

export const pathHelp: HelpStep[] = [
  { icon: mdiEraser, title: m.eraseTitle, text: m.erase },
  { icon: mdiGestureTap, title: m.tapTitle, text: m.tap },
  { icon: mdiKeyboardOutline, title: m.keysTitle, text: m.keys, only: 'keys' },
];
