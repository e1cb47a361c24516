import {
  mdiBridge,
  mdiHexagonMultiple,
  mdiKeyboardOutline,
  mdiShape,
  mdiSwapHorizontal,
  mdiWall,
} from '@mdi/js';
import type { HelpStep } from '../../element/presentation.ts';
import { pathPackMessages as m } from '../messages/path-packs.ts';

export const wallsHelp: HelpStep[] = [{ icon: mdiWall, title: m.wallsTitle, text: m.walls }];
export const shapesHelp: HelpStep[] = [{ icon: mdiShape, title: m.shapesTitle, text: m.shapes }];
export const bridgesHelp: HelpStep[] = [{ icon: mdiBridge, title: m.bridgesTitle, text: m.bridges }];
export const warpsHelp: HelpStep[] = [{ icon: mdiSwapHorizontal, title: m.warpsTitle, text: m.warps }];
export const hexesHelp: HelpStep[] = [
  { icon: mdiHexagonMultiple, title: m.hexesTitle, text: m.hexes },
  { icon: mdiKeyboardOutline, title: m.hexKeysTitle, text: m.hexKeys, only: 'keys' },
];
