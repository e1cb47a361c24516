import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import { radiansOf } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import { type Aim, FULL_POWER, type State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { FULL_PULL } from '../../../src/games/pixel-bazooka/controls/sight.ts';
import { isSettled, nextShot } from '../../games/pixel-bazooka/bots.ts';
import { snapshotOf } from '../game.ts';
import { drag, type Hand } from '../gestures.ts';

/** A slow machine leaves the player standing for longer, and so under more fire. */
export const unhurried = `settings='{"hearts":10,"reload":0.5}'`;

/** Waits until the last shot has done its work and the next is loaded, or the battle is decided. */
export async function nextTurn(game: Locator): Promise<State> {
  for (;;) {
    const state = (await snapshotOf(game)).state as State;
    if (state.finale || (!state.player.reload && isSettled(state))) return state;
    await game.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** The ends of a pull that gives `aim`, in the viewport. */
export async function pullFor(game: Locator, aim: Aim): Promise<Point[]> {
  const { x, y, width, height } = (await game.boundingBox())!;
  const scale = width / (await game.evaluate((element) => element.clientWidth));
  const pull = (scale * FULL_PULL * aim.power) / FULL_POWER;
  const grip = { x: x + width * 0.6, y: y + height / 2 };
  return [grip, { x: grip.x - Math.cos(radiansOf(aim)) * pull, y: grip.y + Math.sin(radiansOf(aim)) * pull }];
}

export async function move(game: Locator, hand: Hand): Promise<void> {
  const state = await nextTurn(game);
  if (!state.finale) await drag(hand, await pullFor(game, nextShot(state)), 1);
}

/** A lob that clears every fortress. */
export async function stall(game: Locator, hand: Hand): Promise<void> {
  await nextTurn(game);
  await drag(hand, await pullFor(game, { angle: 700, power: FULL_POWER }), 1);
}
