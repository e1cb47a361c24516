import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import { Layout } from '../../../src/games/number-nexus/view/layout.ts';
import type { State } from '../../../src/games/number-nexus/rules/state.ts';
import { Camera } from '../../../src/render/camera.ts';
import type { Bot } from '../../support/bot.ts';
import { begin, groupsOf, playOut } from './strategies.ts';
import type { Game } from '../../support/game.ts';
import { drag, type Hand } from '../../support/gestures.ts';

export const calmAttributes = `settings='{"floatSpeed":"slow"}'`;

/** Where in the viewport the bubbles of the lowest value that can merge now are. */
export async function findEquals(game: Locator): Promise<Point[]> {
  const { state, field } = await game.evaluate((element: Game) => ({
    state: element.snapshot().state as State,
    field: element.shadowRoot!.querySelector('[part~=field]')!.getBoundingClientRect().toJSON(),
  }));
  const layout = new Layout();
  const camera = new Camera();
  camera.fit(layout.fit(field.width / field.height), field, field);
  const [group] = groupsOf(state).sort((a, b) => a[0].value - b[0].value);
  return group.map((bubble) => ({
    x: (layout.x(bubble) - camera.bounds.x) * camera.scale,
    y: (layout.y(bubble) - camera.bounds.y) * camera.scale,
  }));
}

/** Drags from the top down, which is the way that a page would scroll. */
export async function move(game: Locator, hand: Hand): Promise<void> {
  const equals = await findEquals(game);
  await drag(
    hand,
    equals.sort((a, b) => a.y - b.y),
    2,
  );
}

export const bot: Bot = {
  play: (run) => playOut(run),
  move,
  calmAttributes,
  keys: ['n', 'Space', 'n', 'Space', 'Space', 'Escape'],
  engineRuns: () => [playOut(begin('drawn', 'moves'))],
};
