import { boardGame } from '../../board/rules/game.ts';
import { laws } from './laws.ts';

export const game = boardGame({
  tag: 'zig-zag',
  title: 'Zig Zag',
  tagline: 'One line, every cell, each stop in its turn.',
  laws,
  sizes: { min: 4, max: 12, default: 6 },
});
