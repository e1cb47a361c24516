import { boardInfo } from '../../../board/rules/info.ts';
import { SIDES } from '../puzzle/types.ts';

export const info = boardInfo({
  tag: 'arrow-escape',
  title: 'Arrow Escape',
  tagline: 'Untangle the arrows, one clear way out at a time.',
  sizes: { ...SIDES, default: 12 },
  daily: { task: 'Clear the board before your hearts run out.', sizes: [10, 11, 12, 13, 14, 15, 16] },
  modes: {
    relaxed: { label: 'Relaxed', summary: 'The same levels, with no hearts to lose.', levelled: true },
  },
});
