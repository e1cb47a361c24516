import type { GameInfo } from '../../../core/game.ts';
import { MOVE_LIMIT, TIME_LIMIT } from './modes.ts';

export const info: GameInfo = {
  tag: 'number-nexus',
  title: 'Number Nexus',
  tagline: 'Link equal bubbles and set off cascades among the stars.',
  modes: {
    endless: { label: 'Endless', summary: 'No clock and no way to lose. Reach 2048, and go on.' },
    timed: { label: 'Timed', summary: `Score all you can in ${TIME_LIMIT} seconds.` },
    moves: { label: 'Limited moves', summary: `Make the most of ${MOVE_LIMIT} merges.` },
  },
  metrics: {
    highest: { label: 'Highest bubble', better: 'higher' },
    combo: { label: 'Best combo', better: 'higher' },
  },
  daily: { task: 'Earn a star before the merges run out.', setup: () => ({ mode: 'moves' }) },
  coinsPerStar: () => 4,
  milestones: [128, 256, 512, 1024, 2048, 4096, 8192, 16_384, 32_768, 65_536],
};
