// Snapshots and replays, and how they are written. The readers are far larger, and load only when needed.
import type { Origin } from './game.ts';
import type { LogEntry, Run } from './run.ts';

export const FORMAT = 1;

/** What snapshots and replays share: how a run began, and all that was done in it. */
export interface Recording<Input = unknown> {
  format: number;
  game: string;
  /** The rules version that the run began under. */
  rules: number;
  origin: Origin;
  tick: number;
  log: LogEntry<Input>[];
}

/** A run as plain JSON. It holds the board itself, so it resumes even after the rules change. */
export interface Snapshot extends Recording {
  id: string;
  /** The rules version that wrote `state`. */
  stateVersion: number;
  state: unknown;
}

export interface Replay<Input = unknown> extends Recording<Input> {
  /** What the replay claims. Playing it back checks the claim. */
  score: number;
}

/** Shares its log and state with the run: copy it before keeping it. */
export const snapshotOf = ({ game, rules, data }: Run): Snapshot => ({
  format: FORMAT,
  game: game.tag,
  stateVersion: rules.version,
  ...data,
});

/** Shares its log and board with the run. */
export function replayOf(run: Run): Replay {
  const { rules, origin, tick, log, state } = run.data;
  const { score } = run.report();
  // A board of the player's own is in the setup already.
  const board = origin.setup.puzzle === undefined ? run.rules.board?.of(state) : undefined;
  return { format: FORMAT, game: run.game.tag, rules, origin: { ...origin, board }, score, tick, log };
}

export const formatReplay = (run: Run): string => JSON.stringify(replayOf(run));
