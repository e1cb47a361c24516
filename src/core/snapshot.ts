import * as v from 'valibot';
import { admit, GameError } from './errors.ts';
import type { Game, GameEvent } from './game.ts';
import { admitRecording, type Recording } from './recording.ts';
import { Run } from './run.ts';
import { text, whole } from './schemas.ts';

/** A run as plain JSON. It holds the board itself, so it resumes even after the rules change. */
export interface Snapshot extends Recording {
  id: string;
  /** The rules version that wrote `state`. */
  stateVersion: number;
  state: unknown;
}

const stateHolder = v.object({ id: text(64), stateVersion: whole(1), state: v.unknown() });

/** A snapshot stays its owner's, who may change it or wrap it in proxies. Schemas have copied its objects. */
const copyArrays = <T>(value: T): T => (Array.isArray(value) ? (value.map(copyArrays) as T) : value);

export function resumeSnapshot<State, Input, Event extends GameEvent>(
  game: Game<State, Input, Event>,
  snapshot: unknown,
): Run<State, Input, Event> {
  const lead = 'This snapshot is damaged';
  const { origin, rules, tick, log } = admitRecording(game, snapshot, 'bad-snapshot', 'snapshot');
  const { id, stateVersion, state: stored } = admit(stateHolder, snapshot, 'bad-snapshot', lead);
  if (stateVersion > game.rules.version) {
    throw new GameError('bad-snapshot', 'This snapshot comes from a newer version of the game.');
  }
  let migrated: unknown;
  try {
    if (stateVersion < game.rules.version) migrated = game.rules.migrate?.(stored, stateVersion);
  } catch {
    // No schema guards an older shape, so damage shows only when the migration trips on it.
    throw new GameError('bad-snapshot', `${lead} (its state is not one that version ${stateVersion} wrote).`);
  }
  const state = admit(game.rules.stateSchema, migrated ?? stored, 'bad-snapshot', lead);
  return new Run(game, { id, origin, rules, tick, log: copyArrays(log), state }, true);
}
