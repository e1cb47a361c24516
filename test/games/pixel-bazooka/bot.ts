import type { Locator } from 'playwright-core';
import assert from 'node:assert/strict';
import type { Point } from '../../../src/core/maths.ts';
import type { Run } from '../../../src/core/run.ts';
import {
  formatLevel,
  parseFrontier as parseLevel,
} from '../../../src/games/pixel-bazooka/frontier/level/text.ts';
import { radiansOf } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import { type Aim, FULL_POWER, type State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { FULL_PULL } from '../../../src/games/pixel-bazooka/controls/aim-state.ts';
import { gameHash } from '../../../src/hub/route.ts';
import { type Bot, firstLevels } from '../../support/bot.ts';
import { fixture } from '../../support/fixtures.ts';
import { nextOrder } from './frontier/gunner.ts';
import { expert, interruptedFrontier } from './frontier/players.ts';
import { interruptedSiege } from './scenarios.ts';
import { fight, isSettled, nextShot } from './strategies.ts';
import { snapshotOf } from '../../support/game.ts';
import { drag, type Hand } from '../../support/gestures.ts';

/** A slow machine leaves the player standing for longer, and so under more fire. */
export const calmAttributes = `settings='{"hearts":10,"reload":0.5}'`;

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

const isFrontier = (state: State) => 'bosses' in state;

/** A good shot with a plain missile, in either mode. */
export const aimFor = (state: State): Aim =>
  isFrontier(state) ? nextOrder(state, ['plain']).aim : nextShot(state);

export async function move(game: Locator, hand: Hand): Promise<void> {
  const state = await nextTurn(game);
  if (!state.finale) await drag(hand, await pullFor(game, aimFor(state)), 1);
}

/** A lob that clears every fortress. */
async function safeMove(game: Locator, hand: Hand): Promise<void> {
  await nextTurn(game);
  await drag(hand, await pullFor(game, { angle: 700, power: FULL_POWER }), 1);
}

function siege(level: number): Run {
  const { run, midExplosion } = interruptedSiege(level);
  assert.ok(midExplosion > 0, 'No ragdoll flew in an explosion.');
  return run;
}

const level = fixture('pixel-bazooka.level-1.txt');

export const bot: Bot = {
  play: (run) => (isFrontier(run.state) ? expert(run) : fight(run)),
  move,
  safeMove,
  calmAttributes,
  minEdgeShare: 0.025,
  achievementRuns: firstLevels(12),
  engineRuns: () => [...[1, 12].map(siege), ...[11, 20, 24].map(interruptedFrontier)],
  puzzleText: {
    parse: parseLevel,
    format: formatLevel,
    samples: [
      level,
      fixture('pixel-bazooka.level-2.txt'),
      gameHash('pixel-bazooka', { puzzle: formatLevel(parseLevel(level), ' ') }),
    ],
  },
};
