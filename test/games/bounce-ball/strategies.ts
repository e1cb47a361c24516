import { distance } from '../../../src/core/maths.ts';
import { below, fraction, seeded } from '../../../src/core/random.ts';
import { Run } from '../../../src/core/run.ts';
import { definition as bounceBall } from '../../../src/games/bounce-ball/rules/definition.ts';
import { TOUCH, within } from '../../../src/games/bounce-ball/rules/cluster.ts';
import { traceShot } from '../../../src/games/bounce-ball/rules/flight.ts';
import { FULL_POWER, tierOf, WIDEST_ANGLE } from '../../../src/games/bounce-ball/rules/state.ts';

/** About how long a quick player takes to aim. */
const TICKS_TO_AIM = 60;
const MOST_SHOTS = 500;

/** Level 0 is endless play. */
export function begin(level, seed = 'bot') {
  const setup = level ? { mode: 'levels', level } : { mode: 'endless', seed };
  return Run.begin(bounceBall, 'bot', { setup, seed, options: {} });
}

export const randomShot = (dice) => ({
  type: 'shoot',
  angle: below(dice, 2 * WIDEST_ANGLE + 1) - WIDEST_ANGLE,
  power: below(dice, FULL_POWER + 1),
});

export const randomBot = (_, dice) => [randomShot(dice)];

/** How good it looks to put `value` at `place`: the cascade in plain sight, or else the company it keeps. */
function promise(state, place, value) {
  const twin = state.balls.filter((ball) => ball.value === value && within(ball, place, TOUCH));
  if (twin.length > 0) return 100 + Math.max(...twin.map((ball) => promise(state, ball, 2 * value)));
  const doubles = state.balls.filter((ball) => ball.value === 2 * value);
  const nearest = Math.min(400, ...doubles.map((ball) => distance(ball, place)));
  const ambition = state.goal === 'clear' ? 0 : 12 * tierOf(value);
  return ambition + (nearest < TOUCH ? 40 : 0) - nearest / 10;
}

/** Sweeps the guide across the board with each ball in hand, as a player can, and simulates nothing. */
export function aimingBot(state, dice) {
  let best = { worth: -Infinity, angle: 0, swap: false };
  for (let angle = -WIDEST_ANGLE; angle <= WIDEST_ANGLE; angle += 20) {
    const { lands, end: place } = traceShot(state, angle);
    for (const swap of [false, true]) {
      const value = swap ? state.next : state.loaded;
      const merges = lands && state.balls.some((ball) => ball.value === value && within(ball, place, TOUCH));
      const height = (merges ? place.y : -2 * place.y) / 20;
      const worth = (lands ? promise(state, place, value) + height : -200) + 10 * fraction(dice);
      if (worth > best.worth) best = { worth, angle, swap };
    }
  }
  const shot = { type: 'shoot', angle: best.angle, power: 50 };
  return best.swap ? [{ type: 'swap' }, shot] : [shot];
}

/** Lets time pass until the player may aim again, or the run is over. */
export function settle(run, afterEach = () => {}) {
  while (run.state.phase !== 'aim' && !run.outcome) {
    run.advance(1);
    afterEach(run.state);
  }
}

export function playOut(run, bot, seed = 'bot', afterEach = () => {}) {
  const dice = seeded(seed);
  while (!run.outcome && run.state.shots < MOST_SHOTS) {
    run.advance(TICKS_TO_AIM);
    for (const input of bot(run.state, dice))
      if (!run.play(input)) throw new Error(`The rules refused ${JSON.stringify(input)}`);
    settle(run, afterEach);
  }
  return run;
}
