import { boardGame } from '../../board/rules/game.ts';
import { laws } from './laws.ts';
import { SIDES } from './puzzle/types.ts';

export const game = boardGame({
  tag: 'arrow-escape',
  title: 'Arrow Escape',
  tagline: 'Untangle the arrows, one clear way out at a time.',
  laws,
  sizes: { ...SIDES, default: 12 },
  modes: {
    relaxed: { label: 'Relaxed', summary: 'The same levels, with no hearts to lose.', levelled: true },
  },
});
