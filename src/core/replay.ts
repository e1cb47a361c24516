import * as v from 'valibot';
import type { Message } from './catalogue.ts';
import { parseOrThrow, parseJsonOrThrow, GameError } from './errors.ts';
import type { Replay } from './formats.ts';
import { type Game, type GameDefinition, type GameEvent, rulesFor } from './game.ts';
import { MAX_DEPTH, measureJson } from './json-limits.ts';
import { damage, recordingErrors } from './messages/recordings.ts';
import { parseRecording, LONGEST_LOG } from './recording.ts';
import { Run } from './run.ts';
import { wholeNumber } from './schemas.ts';

export const LONGEST_REPLAY = 32_000_000;
/** Room for the longest log of moves like `[0,"input",[[1,1]]]`, and for a board. Longer moves come in shorter logs. */
const MOST_CONTAINERS = 3 * LONGEST_LOG + 100_000;
const MOST_VALUES = 8 * LONGEST_LOG;
const { damagedReplay } = recordingErrors;

function refuse(reason: Message): never {
  throw new GameError('bad-replay', reason);
}

const refuseAsDamaged = (cause: Message): never => refuse(damagedReplay({ cause }));

/** Parsed, a text can take 30 times its size, so one that no game wrote is refused before that. */
export function checkReplaySize(replay: string): void {
  const { length } = parseOrThrow(v.string(), replay, 'bad-replay', damagedReplay);
  if (length > LONGEST_REPLAY) refuse(recordingErrors.tooLarge);
  const { depth, longestList, emptyLists, containers, values } = measureJson(replay);
  if (longestList > LONGEST_LOG) refuse(recordingErrors.tooLong({ kind: 'replay' }));
  if (emptyLists > LONGEST_LOG) refuseAsDamaged(damage.emptyEntries);
  // A move may nest as deep as any record, and lies three levels down.
  if (depth > MAX_DEPTH + 3) refuseAsDamaged(damage.tooDeep({ depth: MAX_DEPTH }));
  if (containers > MOST_CONTAINERS || values > MOST_VALUES) refuseAsDamaged(damage.tooManyValues);
}

export function parseReplayJson(replay: string): unknown {
  checkReplaySize(replay);
  return parseJsonOrThrow(replay, 'bad-replay', damagedReplay);
}

/** Also reads a replay of other rules, whose setup and score still hold. */
export function parseReplayData<Input>(game: Game<unknown, Input>, data: unknown): Replay<Input> {
  const recording = parseRecording(game, data, 'replay');
  return {
    ...recording,
    ...parseOrThrow(v.object({ score: wholeNumber() }), data, 'bad-replay', damagedReplay),
  };
}

export const parseReplay = <Input>(game: Game<unknown, Input>, replay: string): Replay<Input> =>
  parseReplayData(game, parseReplayJson(replay));

export const hasCurrentRules = (game: Game, { rules, origin }: Replay): boolean =>
  rules === rulesFor(game, origin.setup).version;

export function requireCurrentRules(game: Game, replay: Replay): void {
  if (!hasCurrentRules(game, replay))
    throw new GameError('other-rules', recordingErrors.otherRules({ score: replay.score }));
}

/** A checked replay, which can be played from its start any number of times. */
export interface Playable<Input = unknown> {
  readonly replay: Replay<Input>;
  playOn(run: Run<unknown, Input>): Playback<Input>;
}

/** Feeds a replay's log to a fresh run, at the caller's pace. */
export class Playback<Input = unknown> implements Playable<Input> {
  constructor(
    private readonly run: Run<unknown, Input>,
    readonly replay: Replay<Input>,
  ) {}

  get finished(): boolean {
    const { data } = this.run;
    return data.tick === this.replay.tick && data.log.length === this.replay.log.length;
  }

  playOn(run: Run<unknown, Input>): Playback<Input> {
    return new Playback(run, this.replay);
  }

  /** Stops sooner once it has entered `lines` lines of the log. Throws where the rules contradict the replay. */
  advance(ticks: number, lines = Infinity): void {
    const { run, replay } = this;
    const until = Math.min(run.data.tick + ticks, replay.tick);
    for (
      let next = replay.log[run.data.log.length];
      next?.[0] <= until;
      next = replay.log[run.data.log.length]
    ) {
      if (lines-- === 0) return;
      run.advance(next[0] - run.data.tick);
      if (!run.enter(next)) refuseAsDamaged(damage.illegalMove({ number: run.data.log.length + 1 }));
    }
    run.advance(until - run.data.tick);
    if (run.data.tick < until) refuseAsDamaged(damage.pastTheEnd);
    if (this.finished && run.report().score !== replay.score) refuseAsDamaged(damage.wrongScore);
  }
}

/** Plays a replay to its end at full speed. */
export function runReplay<State, Input, Event extends GameEvent>(
  game: GameDefinition<State, Input, Event>,
  replayText: string,
): Run<State, Input, Event> {
  const replay = parseReplay(game, replayText);
  requireCurrentRules(game, replay);
  const run = Run.begin(game, 'replay', replay.origin);
  new Playback(run, replay).advance(replay.tick);
  return run;
}
