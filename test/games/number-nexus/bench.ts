import { formatReplay } from '../../../src/core/formats.ts';
import { beginLevel, win } from './constellations/lines.ts';
import { finishedRun } from './strategies.ts';
import type { GameBench } from '../../bench/game-bench.ts';

const settings = { bubbleCount: 15, floatSpeed: 'fast', spawnRate: 'fast', particles: 'high' };

export const bench: GameBench = {
  busiest: (seed) => ({ attributes: { mode: 'endless', seed, settings: JSON.stringify(settings) } }),
  replays: () =>
    Array.from({ length: 20 }, (_, seed) => formatReplay(finishedRun(`bench ${seed}`, 'endless'))),
  expansions: {
    constellations: {
      busiest: () => ({ attributes: { level: 60, settings: JSON.stringify({ particles: 'high' }) } }),
      replays: () => Array.from({ length: 20 }, (_, index) => formatReplay(win(beginLevel(41 + index)))),
    },
  },
};
