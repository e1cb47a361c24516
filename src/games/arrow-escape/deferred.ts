import type { Lookout } from '../../board/contract.ts';
import type { PlayedBoard } from '../../board/played-board.ts';
import { ArrowLookout } from './controls/lookout.ts';
import type { Puzzle } from './puzzle/types.ts';

export { help, mistakes } from './help.ts';

export const lookout = (board: PlayedBoard<Puzzle>): Lookout =>
  new ArrowLookout(board, () => matchMedia('(pointer: coarse)').matches);
