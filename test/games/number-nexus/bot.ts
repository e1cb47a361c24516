import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import { Layout } from '../../../src/games/number-nexus/view/layout.ts';
import { isChain } from '../../../src/games/number-nexus/constellations/rules/chain.ts';
import type { State as ChartState } from '../../../src/games/number-nexus/constellations/rules/state.ts';
import { type Bubble, bubbleById, type State } from '../../../src/games/number-nexus/rules/state.ts';
import { Camera } from '../../../src/render/camera.ts';
import type { Bot } from '../../support/bot.ts';
import { beginLevel, LINES, win } from './constellations/lines.ts';
import { chainsOf } from './constellations/strategies.ts';
import { begin, groupsOf, playOut } from './strategies.ts';
import type { Game } from '../../support/game.ts';
import { drag, type Hand } from '../../support/gestures.ts';

export const calmAttributes = `settings='{"floatSpeed":"slow"}'`;

/** The winning line's next chain while the run has kept to it, and else the longest. */
function chainToPlay(state: ChartState): Bubble[] {
  const planned = LINES[state.level - 1][state.moves]?.map((id) => bubbleById(state, id)) ?? [];
  return isChain(planned) ? planned : chainsOf(state.bubbles).sort((a, b) => b.length - a.length)[0];
}

/** Where in the viewport some bubbles that can merge now are, in the order to link them. */
export async function findEquals(game: Locator): Promise<Point[]> {
  const { state, field } = await game.evaluate((element: Game) => ({
    state: element.snapshot().state as State | ChartState,
    field: element.shadowRoot!.querySelector('[part~=field]')!.getBoundingClientRect().toJSON(),
  }));
  const layout = new Layout();
  const camera = new Camera();
  camera.fit(layout.fit(field.width / field.height), field, field);
  // The lowest value, from the top down, which is the way that a page would scroll.
  const group =
    'level' in state
      ? chainToPlay(state)
      : groupsOf(state)
          .sort((a, b) => a[0].value - b[0].value)[0]
          .sort((a, b) => layout.y(a) - layout.y(b));
  return group.map((bubble) => ({
    x: (layout.x(bubble) - camera.bounds.x) * camera.scale,
    y: (layout.y(bubble) - camera.bounds.y) * camera.scale,
  }));
}

export async function move(game: Locator, hand: Hand): Promise<void> {
  await drag(hand, await findEquals(game), 2);
}

export const bot: Bot = {
  play: (run) => (run.setup.mode === 'constellations' ? win(run) : playOut(run)),
  move,
  calmAttributes,
  keys: ['n', 'Space', 'n', 'Space', 'Space', 'Escape'],
  engineRuns: () => [playOut(begin('drawn', 'moves')), win(beginLevel(60))],
};
