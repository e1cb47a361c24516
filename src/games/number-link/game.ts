import { boardGame } from '../../board/rules/game.ts';
import { laws } from './laws.ts';

export const game = boardGame({
  tag: 'number-link',
  title: 'Number Link',
  tagline: 'Join every pair, and leave no cell empty.',
  laws,
  sizes: { min: 5, max: 14, default: 7 },
});
