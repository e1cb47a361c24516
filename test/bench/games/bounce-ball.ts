import { formatReplay } from '../../../src/core/writers.ts';
import { bounceBall } from '../../../src/games/bounce-ball/definition.ts';
import type { State } from '../../../src/games/bounce-ball/rules/state.ts';
import { aimingBot, begin, playOut } from '../../games/bounce-ball/bots.ts';
import { snapshotOf } from '../../support/game.ts';
import { move } from '../../support/players/bounce-ball.ts';
import type { GameBench } from '../subject.ts';

export const bench: GameBench = {
  definition: bounceBall,
  busiest: 'level="152"',
  // The player would wait for its turn inside the game's own tasks.
  async move(game, hand) {
    if (((await snapshotOf(game)).state as State).phase === 'aim') await move(game, hand);
  },
  replays: () => Array.from({ length: 20 }, (_, i) => formatReplay(playOut(begin(10 * i), aimingBot))),
  targets: { drawCalls: 10 },
};
