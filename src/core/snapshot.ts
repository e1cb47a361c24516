import * as v from 'valibot';
import { parseOrThrow, GameError } from './errors.ts';
import { type Game, type GameEvent, rulesFor } from './game.ts';
import { damage, recordingErrors } from './messages/recordings.ts';
import { parseRecording } from './recording.ts';
import { Run } from './run.ts';
import { text, wholeNumber } from './schemas.ts';

const stateHolder = v.object({ id: text(64), stateVersion: wholeNumber(1), state: v.unknown() });

/** The page may change its snapshot later, or wrap it in proxies. The schemas copy objects, but not the log's arrays. */
const copyArrays = <T>(value: T): T => (Array.isArray(value) ? (value.map(copyArrays) as T) : value);

export function resumeSnapshot<State, Input, Event extends GameEvent>(
  game: Game<State, Input, Event>,
  snapshot: unknown,
): Run<State, Input, Event> {
  const { damagedSnapshot, tooNew } = recordingErrors;
  const { origin, rules, tick, log } = parseRecording(game, snapshot, 'snapshot');
  const {
    id,
    stateVersion,
    state: stored,
  } = parseOrThrow(stateHolder, snapshot, 'bad-snapshot', damagedSnapshot);
  const current = rulesFor(game, origin.setup);
  if (stateVersion > current.version) {
    throw new GameError('bad-snapshot', tooNew({ kind: 'snapshot' }));
  }
  let migrated: unknown;
  try {
    if (stateVersion < current.version) migrated = current.migrate?.(stored, stateVersion);
  } catch {
    // No schema guards an older shape, so damage shows only when the migration trips on it.
    throw new GameError(
      'bad-snapshot',
      damagedSnapshot({ cause: damage.wrongState({ version: stateVersion }) }),
    );
  }
  const state = parseOrThrow(current.stateSchema, migrated ?? stored, 'bad-snapshot', damagedSnapshot);
  return new Run(game, { id, origin, rules, tick, log: copyArrays(log), state }, true);
}
