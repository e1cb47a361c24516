import type { GameError } from '../../core/errors.ts';
import type { GameEvent, Milestone } from '../../core/game.ts';
import type { Status } from '../events.ts';
import type { ActiveRun } from './active-run.ts';

/**
 * ```
 * loading ─► idle ─► playing or watching ─► over      Any state ─► loading, when another run is asked for.
 *    │                  ▲       │                     Any state ─► failed, on a fatal error.
 *    └─► failed         └ paused ◄┘
 * ```
 */
export type RunState = SettledState | LoadingState;

export type SettledState =
  | { name: 'idle' | 'playing' | 'paused' | 'watching' | 'over'; current: ActiveRun }
  | { name: 'failed'; error: GameError; current?: ActiveRun };

interface LoadingState {
  name: 'loading';
  /** It stays on screen, paused, until the next run is ready. */
  previous?: SettledState;
  startsWhenLoaded: boolean;
}

/** What the page is told. It has no word for loading, and a replay that ends in mid-game counts as paused. */
export function statusOf(state: SettledState | undefined): Status {
  if (state?.name === 'failed') return 'error';
  return state?.name === 'over' ? (state.current.run.outcome ?? 'paused') : (state?.name ?? 'idle');
}

export interface RunUpdate {
  cause: 'input' | 'time';
  scored: boolean;
  milestones: Milestone[];
}

/** What the controllers watch. Listeners run in the order in which they were added. */
export interface RunEvents {
  /** Another run has become the current one. */
  show(current: ActiveRun): void;
  /** The run just loaded and drawn has other saved games, which the player should know. */
  otherSaves(): void;
  /** Play has started or paused. It comes before `change`. */
  toggle(current: ActiveRun): void;
  /** The current run is given up for a new one. */
  abandon(current: ActiveRun): void;
  /** The rules have announced something, in the middle of an input or a tick. */
  gameEvent(event: GameEvent, current: ActiveRun): void;
  /** An input, or a tick with events, is fully applied and logged. */
  update(current: ActiveRun, update: RunUpdate): void;
  /** Time has passed. */
  tick(current: ActiveRun): void;
  /** The state, the settings or the surroundings may have changed. */
  change(): void;
  /** These two follow `change` when theirs has changed, and for each new run. */
  status(status: Status): void;
  settings(): void;
  /** A dialog that can be closed has opened, or the last one has closed. */
  dialog(open: boolean): void;
  error(error: GameError, fatal: boolean): void;
}
