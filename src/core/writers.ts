// Apart from the readers, which are far larger and which an element loads only when it needs them.
import type { Replay } from './replay.ts';
import type { Run } from './run.ts';
import type { Snapshot } from './snapshot.ts';

export const FORMAT = 1;

/** Shares its log and state with the run: copy it before keeping it. */
export const snapshotOf = ({ game, data }: Run): Snapshot => ({
  format: FORMAT,
  game: game.tag,
  stateVersion: game.rules.version,
  ...data,
});

export function formatReplay(run: Run): string {
  const { rules, origin, tick, log } = run.data;
  const { score } = run.report();
  const replay: Replay = { format: FORMAT, game: run.game.tag, rules, origin, score, tick, log };
  return JSON.stringify(replay);
}
