import { mdiVectorPolyline, mdiWall } from '@mdi/js';
import { penHelp } from '../../board/paths/help.ts';
import type { HelpStep } from '../../element/presentation.ts';

export { mistakes } from '../../board/paths/help.ts';

export const help: HelpStep[] = [
  {
    icon: mdiVectorPolyline,
    title: 'Draw one path',
    text: 'Drag from 1 through every cell. Pass the stops in order, and end on the square one.',
  },
  {
    icon: mdiWall,
    title: 'Go round walls',
    text: 'The path crosses neither a wall nor itself. Draw any stretch that you are sure of, and join it up later.',
  },
  ...penHelp,
];
