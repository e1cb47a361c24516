import * as v from 'valibot';
import type { Message } from './catalogue.ts';
import { parseOrThrow, GameError } from './errors.ts';
import { FORMAT, type Recording } from './formats.ts';
import { type Game, rulesFor, type Setup, TICKS_PER_SECOND } from './game.ts';
import { isPlain, TOO_DEEP } from './json-limits.ts';
import { damage, recordingErrors } from './messages/recordings.ts';
import type { LogEntry } from './run.ts';
import { isWholeNumber, type Schema, text, wholeNumber } from './schemas.ts';
import { optionsOf, type Settings, settingsSchema, type SettingValue } from './settings.ts';
import { seedSchema, setupSchema } from './setup.ts';

export const LONGEST_LOG = 1_000_000;
const LONGEST_RUN = 10_000 * 3600 * TICKS_PER_SECOND;
const FIRST_FAULT = { abortEarly: true };

const opaque = v.custom<SettingValue>((value) => isPlain(value), TOO_DEEP);
const labelSchema = v.object({ format: wholeNumber(1), game: text(64), rules: wholeNumber(1) });

/**
 * A schema for a whole entry would copy each one, and a log may hold a million. So an entry whose payload
 * passes unchanged is kept as it is.
 */
function entryReader<Input>(
  input: Schema<unknown>,
  options: Schema<Settings>,
): (line: unknown) => LogEntry<Input> | undefined {
  const payloads = new Map<unknown, Schema<unknown>>(Object.entries({ input, options, extra: text(64) }));
  return (line) => {
    if (!Array.isArray(line) || !isWholeNumber(line[0])) return undefined;
    const [tick, kind, given] = line as unknown[];
    if (kind === 'resume' && line.length === 2) return line as LogEntry<Input>;
    const schema = line.length <= 3 && payloads.get(kind);
    const payload = schema && v.safeParse(schema, given, FIRST_FAULT);
    if (!payload || !payload.success) return undefined;
    return (payload.output === given ? line : [tick, kind, payload.output]) as LogEntry<Input>;
  };
}

type Kind = 'replay' | 'snapshot';

const damagedAs = (kind: Kind): typeof recordingErrors.damagedReplay =>
  kind === 'replay' ? recordingErrors.damagedReplay : recordingErrors.damagedSnapshot;

/** Checks what says which rules read the rest. */
export function parseHeader(
  game: Game,
  data: unknown,
  kind: Kind,
): { label: v.InferOutput<typeof labelSchema>; setup: Setup } {
  const code = `bad-${kind}` as const;
  const label = parseOrThrow(labelSchema, data, code, damagedAs(kind));
  if (label.format > FORMAT) throw new GameError(code, recordingErrors.tooNew({ kind }));
  if (label.game !== game.tag)
    throw new GameError(code, recordingErrors.otherGame({ kind, found: label.game, wanted: game.tag }));
  const holder = v.object({ origin: v.object({ setup: setupSchema(game) }) });
  return { label, setup: parseOrThrow(holder, data, code, damagedAs(kind)).origin.setup };
}

/**
 * Checks the shared part. Under other rules the inputs and options are opaque, and pass unread.
 * The log may share arrays with `data`.
 */
export function parseRecording<Input>(
  game: Game<unknown, Input>,
  data: unknown,
  kind: Kind,
): Recording<Input> {
  const code = `bad-${kind}` as const;
  const damaged = damagedAs(kind);
  function refuse(reason: Message): never {
    throw new GameError(code, reason);
  }
  const { label, setup } = parseHeader(game, data, kind);
  const rules = rulesFor(game, setup);

  const current = label.rules === rules.version;
  const standard = optionsOf(game.settings);
  const options: Schema<Settings> = current
    ? v.pipe(
        settingsSchema(game.settings),
        v.transform((given) => ({ ...standard, ...optionsOf(game.settings, given) })),
      )
    : v.record(v.string(), opaque);
  const board = v.optional((current && rules.board?.schema) || opaque);
  const body = v.object({
    origin: v.object({ setup: setupSchema(game), seed: seedSchema, options, board }),
    tick: wholeNumber(0, LONGEST_RUN),
    log: v.custom<unknown[]>(Array.isArray, 'Not a list of moves'),
  });

  const { origin, tick, log: lines } = parseOrThrow(body, data, code, damaged);
  if (lines.length > LONGEST_LOG) refuse(recordingErrors.tooLong({ kind }));
  const readEntry = entryReader<Input>(current ? rules.inputSchema : opaque, options);
  const log = Array.from(
    lines,
    (line, index) => readEntry(line) ?? refuse(damaged({ cause: damage.unknownMove({ index }) })),
  );
  if (log.some(([at], index) => at > (log[index + 1]?.[0] ?? tick)))
    refuse(damaged({ cause: damage.outOfOrder }));
  if (origin.seed !== (origin.setup.seed ?? origin.seed)) refuse(damaged({ cause: damage.wrongSeed }));
  const { mode, level, size, puzzle } = setup;
  const { levelled = false, lastLevel = Infinity, takesPuzzle = false, sizes } = game.modes[mode];
  const sizeFits = sizes ? size! >= sizes.min && size! <= sizes.max : size === undefined;
  const levelFits = levelled ? level! <= lastLevel : level === undefined;
  const fitsMode = sizeFits && levelFits && takesPuzzle === (puzzle !== undefined);
  if (current && !fitsMode) refuse(damaged({ cause: damage.wrongSetup }));
  return { ...label, origin, tick, log };
}
