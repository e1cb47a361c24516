import * as v from 'valibot';
import { admit, type ErrorCode, GameError } from './errors.ts';
import { type Game, type Origin, TICKS_PER_SECOND } from './game.ts';
import { isPlain, TOO_DEEP } from './nesting.ts';
import type { Entry } from './run.ts';
import { list, type Schema, text, whole } from './schemas.ts';
import { optionsOf, type Settings, settingsSchema, type SettingValue } from './settings.ts';
import { seedSchema, setupSchema } from './setup.ts';
import { FORMAT } from './writers.ts';

/** What snapshots and replays share: how a run began, and all that was done in it. */
export interface Recording<Input = unknown> {
  format: number;
  game: string;
  /** The rules version that the run began under. */
  rules: number;
  origin: Origin;
  tick: number;
  log: Entry<Input>[];
}

const LONGEST_LOG = 1_000_000;
const LONGEST_RUN = 10_000 * 3600 * TICKS_PER_SECOND;

const opaque = v.custom<SettingValue>((value) => isPlain(value), TOO_DEEP);
const labelSchema = v.object({ format: whole(1), game: text(64), rules: whole(1) });

/** Checks the shared part. Under other rules the inputs and options are opaque, and pass unread. */
export function admitRecording<Input>(
  game: Game<unknown, Input>,
  data: unknown,
  code: ErrorCode,
  noun: string,
): Recording<Input> {
  const lead = `This ${noun} is damaged`;
  const label = admit(labelSchema, data, code, lead);
  if (label.format > FORMAT)
    throw new GameError(code, `This ${noun} comes from a newer version of the game.`);
  if (label.game !== game.tag)
    throw new GameError(code, `This ${noun} is of ${label.game}, not ${game.tag}.`);

  const current = label.rules === game.rules.version;
  const standard = optionsOf(game.settings);
  const options: Schema<Settings> = current
    ? v.pipe(
        settingsSchema(game.settings),
        v.transform((given) => ({ ...standard, ...optionsOf(game.settings, given) })),
      )
    : v.record(v.string(), opaque);
  const payloads: Record<string, Schema<unknown>[]> = {
    input: [current ? game.rules.inputSchema : opaque],
    options: [options],
    extra: [text(64)],
    resume: [],
  };
  const entry = v.union(
    Object.entries(payloads).map(([kind, payload]) => v.strictTuple([whole(), v.literal(kind), ...payload])),
    'Not a move of this game',
  ) as Schema<unknown> as Schema<Entry<Input>>;
  const body = v.object({
    origin: v.object({ setup: setupSchema(game), seed: seedSchema, options }),
    tick: whole(0, LONGEST_RUN),
    log: list(entry, LONGEST_LOG),
  });

  const { origin, tick, log } = admit(body, data, code, lead);
  if (log.some(([at], index) => at > (log[index + 1]?.[0] ?? tick))) {
    throw new GameError(code, `${lead} (its moves are out of order).`);
  }
  if (origin.seed !== (origin.setup.seed ?? origin.seed)) {
    throw new GameError(code, `${lead} (its seed is not its setup's).`);
  }
  const { mode, level, size, puzzle } = origin.setup;
  const { levelled = false, takesPuzzle = false, sizes } = game.modes[mode];
  const sizeFits = sizes ? size! >= sizes.min && size! <= sizes.max : size === undefined;
  if (
    current &&
    (!sizeFits || levelled !== (level !== undefined) || takesPuzzle !== (puzzle !== undefined))
  ) {
    throw new GameError(code, `${lead} (its setup does not fit its mode).`);
  }
  return { ...label, origin, tick, log };
}
