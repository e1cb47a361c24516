import { formatReplay } from '../../../src/core/formats.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { finishedRun } from '../../games/number-nexus/bots.ts';
import type { GameBench } from '../subject.ts';

const settings = { bubbleCount: 15, floatSpeed: 'fast', spawnRate: 'fast', particles: 'high' };

export const bench: GameBench = {
  definition: numberNexus,
  start: (seed) => ({ attributes: { seed } }),
  busiest: (seed) => ({ attributes: { mode: 'endless', seed, settings: JSON.stringify(settings) } }),
  replays: () =>
    Array.from({ length: 20 }, (_, seed) => formatReplay(finishedRun(`bench ${seed}`, 'endless'))),
};
