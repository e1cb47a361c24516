import { formatReplay } from '../../../src/core/formats.ts';
import type { State } from '../../../src/games/bounce-ball/rules/state.ts';
import type { Gesture } from '../../support/bot.ts';
import { aimingBot, begin, playOut } from './strategies.ts';
import { begin as beginHaunt, planningBot } from './haunts/strategies.ts';
import { snapshotOf } from '../../support/game.ts';
import { move } from './bot.ts';
import type { GameBench } from '../../bench/game-bench.ts';

/** The bot would wait for its turn inside the game's own tasks. */
const moveInTurn: Gesture = async (game, hand) => {
  if (((await snapshotOf(game)).state as State).phase === 'aim') await move(game, hand);
};

export const bench: GameBench = {
  start: (seed) => ({ attributes: { level: 1, seed }, move: moveInTurn }),
  busiest: (seed) => ({ attributes: { level: 152, seed }, move: moveInTurn }),
  replays: () => Array.from({ length: 20 }, (_, i) => formatReplay(playOut(begin(10 * i), aimingBot))),
  targets: { drawCalls: 10 },
  expansions: {
    haunts: {
      start: (seed) => ({ attributes: { mode: 'haunts', level: 1, seed }, move: moveInTurn }),
      busiest: (seed) => ({ attributes: { mode: 'haunts', level: 90, seed }, move: moveInTurn }),
      replays: () =>
        Array.from({ length: 18 }, (_, i) => formatReplay(playOut(beginHaunt(5 * i + 5), planningBot))),
      targets: { drawCalls: 10 },
    },
  },
};
