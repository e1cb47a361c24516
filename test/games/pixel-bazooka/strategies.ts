// Players that go through the real rules, and see only what the screen shows.
import { type Setup, TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf, type Settings } from '../../../src/core/settings.ts';
import type { FrontierState } from '../../../src/games/pixel-bazooka/frontier/rules/state.ts';
import { definition as pixelBazooka } from '../../../src/games/pixel-bazooka/rules/definition.ts';
import type { BazookaEvent } from '../../../src/games/pixel-bazooka/rules/events.ts';
import { isMissile } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import type { Input, State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { nextShot, type Tactic } from './gunner.ts';

export { nextShot } from './gunner.ts';

export type BazookaRun = Run<State, Input, BazookaEvent>;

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

const isUnderFire = ({ enemies, projectiles, bosses = [] }: State & Partial<FrontierState>): boolean =>
  [...enemies, ...bosses].some(({ phase }) => phase === 'warning') ||
  projectiles.some((shot) => !isMissile(shot));

/** The last shot has done its work, so that the next is not wasted on the dead. */
export const isSettled = ({ projectiles, barrels, enemies, blocks }: State): boolean =>
  !blocks.some((block) => 'burning' in block) &&
  !projectiles.some(isMissile) &&
  barrels.every(({ fuse }) => fuse === 0) &&
  enemies.every(({ phase }) => phase !== 'down');

interface Duellist {
  /** Seconds from a warning until it ducks. */
  reaction: number;
  /** Seconds that it stands before each shot, as a player would to aim. */
  aiming: number;
  shoot(): unknown;
  /** Asked at each warning. */
  heeds?(): boolean;
}

/** Fights to the end. After a warning, it stays down until the shot has passed. */
export function duel(run: BazookaRun, player: Duellist): BazookaRun {
  const { state } = run;
  const seen: boolean[] = [];
  let heeded: boolean | undefined;
  for (let stood = 0; !run.outcome && seen.length < LONGEST_BATTLE; run.advance(1)) {
    heeded = isUnderFire(state) ? (heeded ?? player.heeds?.() ?? true) : undefined;
    seen.push(heeded ?? false);
    const isSafe = seen.at(-1 - player.reaction * TICKS_PER_SECOND) === false;
    const wantsUp = isSafe && state.player.reload === 0 && isSettled(state);
    if (wantsUp !== state.player.aiming) run.play(wantsUp ? 'raise' : 'lower');
    stood = state.player.aiming ? stood + 1 : 0;
    if (stood > player.aiming * TICKS_PER_SECOND) player.shoot();
  }
  return run;
}

export const fight = (run: BazookaRun, tactic?: Tactic): BazookaRun =>
  duel(run, { reaction: 0.3, aiming: 0.5, shoot: () => run.play(nextShot(run.state, tactic)) });

/** Stands up, and neither fires nor ducks. */
export function standExposed(run: BazookaRun): BazookaRun {
  run.play('raise');
  run.advance(LONGEST_BATTLE);
  return run;
}

export const finishedRun = (setup: Setup | number, options?: Settings): BazookaRun =>
  fight(begin(setup, options));
