import { formatReplay } from '../../../src/core/writers.ts';
import { bounceBall } from '../../../src/games/bounce-ball/definition.ts';
import { aimingBot, begin, playOut } from '../../games/bounce-ball/bots.ts';
import type { GameBench } from '../subject.ts';

export const bench: GameBench = {
  definition: bounceBall,
  busiest: 'level="152"',
  replays: () => Array.from({ length: 20 }, (_, i) => formatReplay(playOut(begin(10 * i), aimingBot))),
  targets: { drawCalls: 10 },
};
