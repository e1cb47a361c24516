import { formatReplay } from '../../../src/core/formats.ts';
import { definition as bounceBall } from '../../../src/games/bounce-ball/rules/definition.ts';
import type { State } from '../../../src/games/bounce-ball/rules/state.ts';
import { aimingBot, begin, playOut } from '../../games/bounce-ball/bots.ts';
import { type Player, snapshotOf } from '../../support/game.ts';
import { move } from '../../support/players/bounce-ball.ts';
import type { GameBench } from '../subject.ts';

/** The player would wait for its turn inside the game's own tasks. */
const moveInTurn: Player['move'] = async (game, hand) => {
  if (((await snapshotOf(game)).state as State).phase === 'aim') await move(game, hand);
};

export const bench: GameBench = {
  definition: bounceBall,
  start: (seed) => ({ attributes: { level: 1, seed }, move: moveInTurn }),
  busiest: (seed) => ({ attributes: { level: 152, seed }, move: moveInTurn }),
  replays: () => Array.from({ length: 20 }, (_, i) => formatReplay(playOut(begin(10 * i), aimingBot))),
  targets: { drawCalls: 10 },
};
