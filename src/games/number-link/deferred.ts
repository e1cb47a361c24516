import { mdiContentCut, mdiVectorPolyline } from '@mdi/js';
import { penHelp } from '../../board/paths/help.ts';
import type { HelpStep } from '../../element/presentation.ts';

export { mistakes } from '../../board/paths/help.ts';

export const help: HelpStep[] = [
  {
    icon: mdiVectorPolyline,
    title: 'Join the pairs',
    text: 'Drag from a number to its twin. Paths never cross, and together they fill the board.',
  },
  {
    icon: mdiContentCut,
    title: 'Cut through',
    text: 'Drawing over another path cuts it. Back off before you let go, and it mends.',
  },
  ...penHelp,
];
