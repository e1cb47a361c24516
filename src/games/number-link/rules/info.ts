import { boardInfo } from '../../../board/rules/info.ts';

export const info = boardInfo({
  tag: 'number-link',
  title: 'Number Link',
  tagline: 'Join every pair, and leave no cell empty.',
  sizes: { min: 5, max: 14, default: 7 },
  daily: { task: 'Join every pair, and fill the board.', sizes: [6, 7, 7, 8, 8, 8, 9] },
});
