// Players that go through the real rules, and see only what the screen shows.
import { type Setup, TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf, type Settings } from '../../../src/core/settings.ts';
import { definition as pixelBazooka } from '../../../src/games/pixel-bazooka/rules/definition.ts';
import type { BazookaEvent } from '../../../src/games/pixel-bazooka/rules/events.ts';
import { isMissile } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import type { Input, State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { nextShot, type Tactic } from './gunner.ts';

export { nextShot } from './gunner.ts';

export type BazookaRun = Run<State, Input, BazookaEvent>;

/** 300 ms. */
const REACTION = 0.3 * TICKS_PER_SECOND;
/** A bot stands this long before each shot, as a player would to aim. */
const AIMING_TICKS = 0.5 * TICKS_PER_SECOND;
const LONGEST_BATTLE = 180 * TICKS_PER_SECOND;

/** A number stands for that level. */
export function begin(setup: Setup | number, options: Settings = {}, seed = 'bot'): BazookaRun {
  const chosen = typeof setup === 'number' ? { mode: 'levels', level: setup } : setup;
  return Run.begin(pixelBazooka, 'bot', {
    setup: chosen,
    seed: chosen.seed ?? seed,
    options: { ...optionsOf(pixelBazooka.settings), ...options },
  });
}

const isUnderFire = ({ enemies, projectiles }: State): boolean =>
  enemies.some(({ phase }) => phase === 'warning') || projectiles.some((shot) => !isMissile(shot));

/** The last shot has done its work, so that the next is not wasted on the dead. */
export const isSettled = ({ projectiles, barrels, enemies }: State): boolean =>
  !projectiles.some(isMissile) &&
  barrels.every(({ fuse }) => fuse === 0) &&
  enemies.every(({ phase }) => phase !== 'down');

/** Fights to the end, and ducks 300 ms after it sees a warning. It stays down until the shot has passed. */
export function fight(run: BazookaRun, tactic?: Tactic): BazookaRun {
  const { state } = run;
  const seen: boolean[] = [];
  for (let stood = 0; !run.outcome && seen.length < LONGEST_BATTLE; run.advance(1)) {
    seen.push(isUnderFire(state));
    const wantsUp = seen.at(-1 - REACTION) === false && state.player.reload === 0 && isSettled(state);
    if (wantsUp !== state.player.aiming) run.play(wantsUp ? 'raise' : 'lower');
    stood = state.player.aiming ? stood + 1 : 0;
    if (stood > AIMING_TICKS) run.play(nextShot(state, tactic));
  }
  return run;
}

/** Stands up, and neither fires nor ducks. */
export function standExposed(run: BazookaRun): BazookaRun {
  run.play('raise');
  run.advance(LONGEST_BATTLE);
  return run;
}

export const finishedRun = (setup: Setup | number, options?: Settings): BazookaRun =>
  fight(begin(setup, options));
