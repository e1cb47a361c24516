import { mdiContentCut, mdiVectorPolyline } from '@mdi/js';
import { createPathAids } from '../../board/paths/aids/path-aids.ts';
import { pathHelp } from '../../board/paths/help.ts';
import type { Board, GameAids } from '../../board/types.ts';
import type { HelpStep } from '../../element/presentation.ts';
import { helpMessages as m } from './messages/help.ts';
import { style } from './view/style.ts';

export { previews } from './view/previews.ts';
export { pathHelpMessages as resultMessages } from '../../board/messages/path-help.ts';

export const help: HelpStep[] = [
  { icon: mdiVectorPolyline, title: m.joinTitle, text: m.join },
  { icon: mdiContentCut, title: m.cutTitle, text: m.cut },
  ...pathHelp,
];

export const aids = (board: Board): GameAids => createPathAids(board, style);

export const loadStudio = (): Promise<typeof import('./studio/game.ts')> => import('./studio/game.ts');
