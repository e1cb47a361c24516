import { boardInfo } from '../../../board/rules/info.ts';

export const info = boardInfo({
  tag: 'zig-zag',
  title: 'Zig Zag',
  tagline: 'One line, every cell, each stop in its turn.',
  sizes: { min: 4, max: 12, default: 6 },
  daily: { task: 'Draw one line through every cell.', sizes: [6, 6, 6, 7, 7, 7, 7] },
});
