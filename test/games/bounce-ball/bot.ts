import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/core/maths.ts';
import { seeded } from '../../../src/core/random.ts';
import { RADIANS } from '../../../src/games/bounce-ball/controls/aim.ts';
import { CENTRE, NEXT, WORLD } from '../../../src/games/bounce-ball/view/layout.ts';
import type { State } from '../../../src/games/bounce-ball/rules/state.ts';
import { type Bot, firstLevels } from '../../support/bot.ts';
import { aimingBot, begin, playOut } from './strategies.ts';
import { begin as beginHaunt, planningBot } from './haunts/strategies.ts';
import type { Game } from '../../support/game.ts';
import { drag, type Hand, tap } from '../../support/gestures.ts';

const GRIP = { x: CENTRE.x, y: 600 };
const PULL = 220;

const botFor = (state: State) => ('wisps' in state ? planningBot : aimingBot);

/** Waits until the player may aim or the run is over. `at` takes a point of the world to the viewport. */
export async function nextTurn(game: Locator): Promise<{ state: State; at: (point: Point) => Point }> {
  const { state, field } = await game.evaluate(async (element: Game) => {
    const root = element.shadowRoot!;
    // The game announces each turn. Polling would add its own cost to the benchmark's frames.
    let latest = element.snapshot().state as State;
    while (element.status === 'playing' && latest.phase !== 'aim') {
      const waiting = new AbortController();
      await new Promise((resolve) => {
        const observer = new MutationObserver(resolve);
        observer.observe(root.querySelector('[role=status]')!, {
          characterData: true,
          childList: true,
          subtree: true,
        });
        element.addEventListener('game-status', resolve, { signal: waiting.signal });
        waiting.signal.addEventListener('abort', () => observer.disconnect());
      });
      waiting.abort();
      latest = element.snapshot().state as State;
    }
    return { state: latest, field: root.querySelector('[part~=field]')!.getBoundingClientRect().toJSON() };
  });
  const scale = Math.min(field.width / WORLD.width, field.height / WORLD.height);
  const at = ({ x, y }: Point): Point => ({
    x: field.x + field.width / 2 + (x - CENTRE.x) * scale,
    y: field.y + field.height / 2 + (y - CENTRE.y) * scale,
  });
  return { state, at };
}

/** The ends of a slingshot drag that shoots at `angle`. */
export const pullFor = (angle: number): Point[] => [
  GRIP,
  { x: GRIP.x - Math.sin(angle * RADIANS) * PULL, y: GRIP.y + Math.cos(angle * RADIANS) * PULL },
];

export async function move(game: Locator, hand: Hand): Promise<void> {
  const { state, at } = await nextTurn(game);
  if (state.phase !== 'aim') return;
  for (const input of botFor(state)(state, seeded('player'))) {
    if ('angle' in input) await drag(hand, pullFor(input.angle).map(at), 1);
    else await tap(hand, at(NEXT));
  }
}

export const bot: Bot = {
  play: (run) => playOut(run, botFor(run.state), run.data.origin.seed),
  move,
  achievementRuns: [...firstLevels(24), { setup: { mode: 'endless' }, seed: 'a' }],
  engineRuns: () => [
    playOut(begin(12, 'drawn'), aimingBot),
    // Between them, these have every piece and every boss.
    ...[30, 60, 90].map((level) => playOut(beginHaunt(level), planningBot)),
  ],
};
