import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { formatReplay } from '../../../src/core/formats.ts';
import type { State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import type { Gesture } from '../../support/bot.ts';
import { expert, frontier } from './frontier/players.ts';
import { begin, finishedRun, isSettled } from './strategies.ts';
import { snapshotOf } from '../../support/game.ts';
import { drag } from '../../support/gestures.ts';
import { aimFor, pullFor } from './bot.ts';
import { callInPage } from '../../bench/scene.ts';
import type { GameBench, Script } from '../../bench/game-bench.ts';

const row = (y: number, xs: number[]): string => xs.map((x) => `${x} ${y}`).join(' ');

/** Two floors of barrels and guards. The tenth guard is out of reach, so that the battle goes on. */
const MAGAZINE = `bazooka-level 1 name Magazine ground 0 280 320 280
wall stone 80 240 240 40, 80 192 240 40
block stone solid 80 240 8 40, 192 240 8 40, 312 240 8 40, 80 192 8 40, 192 192 8 40, 312 192 8 40
block wood solid 80 232 120 8, 200 232 120 8, 80 184 120 8, 200 184 120 8
block stone fixed 296 40 16 8
barrel tnt ${row(280, [97, 114, 148, 165, 182, 209, 226, 260, 277, 294])}
barrel plain ${row(232, [97, 114, 148, 165, 182, 209, 226, 260, 277, 294])}
enemy armoured slingshot peek ${row(280, [131, 243])} ${row(232, [131, 243])}
enemy bare slingshot peek ${row(184, [104, 152, 184, 232, 280])} 304 40 end`.replaceAll('\n', ' ');

const SHOT = { angle: 0, power: 60 };
const SECONDS = 3;

function busiest(seed: string): Script {
  const rehearsal = begin({ mode: 'custom', puzzle: MAGAZINE, seed });
  rehearsal.play(SHOT);
  rehearsal.advance(SECONDS * TICKS_PER_SECOND);
  const { bestChain } = rehearsal.state.tally;
  if (bestChain < 20) throw new Error(`The shot sets off ${bestChain} barrels, and the scene needs all 20.`);
  return {
    attributes: { puzzle: MAGAZINE, seed },
    async move(game, hand) {
      await callInPage(game, 'restart');
      await drag(hand, await pullFor(game, SHOT), 1);
      await sleep(SECONDS * 1000);
    },
  };
}

/** A timber town burns under two shields and two fans, while an airship fires on the player. */
const BLAZE = `bazooka-level 2 name Blaze theme foundry ground 0 280 320 280
wall wood 80 240 240 40, 80 192 240 40
block wood solid 80 240 8 40, 192 240 8 40, 312 240 8 40, 80 192 8 40, 192 192 8 40, 312 192 8 40
block wood solid 80 232 120 8, 200 232 120 8, 80 184 120 8, 200 184 120 8
block steel fixed 272 64 48 8
barrel tnt ${row(280, [97, 114, 165, 182, 209, 294])} barrel plain ${row(232, [97, 114, 165, 182, 209, 294])}
enemy armoured slingshot peek ${row(280, [140, 243])} ${row(232, [140, 243])} ${row(184, [152, 184])} 308 64
machine fan ${row(184, [112, 264])} machine generator 284 64 220 184
boss airship 180 112 missile fire 9 end`.replaceAll('\n', ' ');

const burning = (seed: string): Script => ({
  attributes: { mode: 'custom', puzzle: BLAZE, seed },
  async move(game, hand) {
    await callInPage(game, 'restart');
    await game.getByRole('button', { name: 'Flame' }).dispatchEvent('click');
    await drag(hand, await pullFor(game, SHOT), 1);
    await sleep(SECONDS * 1000);
  },
});

/** The bot would wait for its turn by asking for frames. */
const moveInTurn: Gesture = async (game, hand) => {
  const state = (await snapshotOf(game)).state as State;
  if (!state.finale && !state.player.reload && isSettled(state))
    await drag(hand, await pullFor(game, aimFor(state)), 1);
};

export const bench: GameBench = {
  start: (seed) => ({ attributes: { level: 1, seed }, move: moveInTurn }),
  busiest,
  replays: () => Array.from({ length: 12 }, (_, index) => formatReplay(finishedRun(index + 1))),
  expansions: {
    frontier: {
      start: (seed) => ({ attributes: { level: 1, seed }, move: moveInTurn }),
      busiest: burning,
      replays: () => [4, 8, 12, 16, 20, 24].map((level) => formatReplay(expert(frontier(level)))),
    },
  },
  targets: { kilobytes: 115, coldLoad: { phaser3: 1 / 2 } },
};
