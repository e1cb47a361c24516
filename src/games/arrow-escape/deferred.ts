import { mdiArrowExpandAll, mdiArrowRightTopBold, mdiGestureTapHold, mdiHeartBroken } from '@mdi/js';
import type { BoardController } from '../../board/board-controller.ts';
import type { ZoomGuard } from '../../board/types.ts';
import type { HelpStep } from '../../element/presentation.ts';
import { ArrowZoomGuard } from './controls/zoom-guard.ts';
import { helpMessages as m } from './messages/help.ts';
import type { Puzzle } from './puzzle/types.ts';

export { previews } from './view/previews.ts';
export const resultMessages = m;

export const help: HelpStep[] = [
  { icon: mdiArrowRightTopBold, title: m.clearTitle, text: m.clear },
  { icon: mdiHeartBroken, title: m.heartsTitle, text: m.hearts },
  { icon: mdiGestureTapHold, title: m.lookTitle, text: m.look },
  { icon: mdiArrowExpandAll, title: m.zoomTitle, text: m.zoom },
];

export const zoomGuard = (board: BoardController<Puzzle>): ZoomGuard => new ArrowZoomGuard(board);

export const loadStudio = (): Promise<typeof import('./studio/game.ts')> => import('./studio/game.ts');
