// Runs in a worker thread.
import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { formatReplay, type Replay } from '../../core/formats.ts';
import { parseReplay, Playback } from '../../core/replay.ts';
import { type Report, Run } from '../../core/run.ts';
import type { Setup } from '../../core/game.ts';
import { leaderboardsOf } from '../../progress/leaderboards.ts';
import { type Day, dayOfSetup } from '../../progress/days.ts';
import { canonicalJson } from '../../progress/merge.ts';
import { type Costs, GAMES } from '../games.ts';
import { initialStateOf } from '../initial-state.ts';
import { ApiError } from '../errors.ts';
import { type OpenDailies, requireOpen } from './calendar.ts';

export interface ReplayToVerify {
  game: string;
  replay: string;
  dailies: OpenDailies;
}

/** What came out of playing a replay again. */
export interface VerifiedRun {
  setup: Setup;
  daily?: Day;
  report: Report;
  /** The same for two copies of a run, however their JSON is laid out. */
  fingerprint: string;
  /** Two people are unlikely to have made this run each. */
  distinctive: boolean;
  /** Deflated, in base 64. It is written anew from the run, so it passes on nothing else that the sender put in. */
  replay: string;
}

/** The most time that one check may be expected to take. */
export const BUDGET_SECONDS = 20;
/** Between the points at which a check can be interrupted. */
const TICKS_A_STEP = 20;
/** A puzzle has one solution, so only timing tells solvers apart, and a single stroke has too little of it. */
const DISTINCTIVE_INPUT_TICKS = 4;

function secondsToCheck(costs: Costs, { tick, log }: Replay): number {
  const lines = log.reduce(
    (sum, [, kind]) => sum + (kind === 'resume' ? (costs.resume ?? costs.line) : costs.line),
    0,
  );
  return (lines + tick * costs.tick) / 1e6;
}

function identify({ game, data }: Run): Pick<VerifiedRun, 'fingerprint' | 'distinctive'> {
  const inputs = data.log.filter(([, kind]) => kind === 'input');
  const { setup, seed } = data.origin;
  // Most levels ignore the run's seed, so a copy could carry any.
  const essence = JSON.stringify([game.tag, data.rules, setup.seed ?? setup.level ?? seed, inputs]);
  const moments = new Set(inputs.map(([tick]) => tick)).size;
  return {
    fingerprint: createHash('sha256').update(essence).digest('base64url'),
    distinctive: moments >= (game.rules.tick ? 1 : DISTINCTIVE_INPUT_TICKS),
  };
}

export const unranked = (reason: string): ApiError =>
  new ApiError(422, 'unranked', `This run is not ranked, because ${reason}.`);

/** All that can be refused by reading the replay is refused before a board is dealt. */
export function* verifyReplay({ game, replay: text, dailies }: ReplayToVerify): Generator<void, VerifiedRun> {
  const { definition, manifest, costs } = GAMES[game];
  const replay = parseReplay(definition, text);
  const { setup } = replay.origin;
  if (replay.rules !== definition.rules.version) {
    const versions = `version ${replay.rules} of the rules, and this server has version ${definition.rules.version}`;
    throw new ApiError(422, 'other-rules', `This run was played under ${versions}.`);
  }
  const seconds = Math.ceil(secondsToCheck(costs, replay));
  if (seconds > BUDGET_SECONDS)
    throw new ApiError(
      422,
      'over-budget',
      `This run would take ${seconds.toLocaleString('en')} s to check, and the limit is ${BUDGET_SECONDS} s.`,
    );
  const daily = dayOfSetup(manifest, setup);
  if (leaderboardsOf(manifest, { setup, day: daily }, dailies.last).length === 0)
    throw unranked('its mode or its board has no leaderboard');
  if (!new Run(definition, { ...replay, id: '', state: undefined }).ranked)
    throw unranked('it used custom settings or a bought power-up');
  if (daily) requireOpen(daily, dailies);

  // The board that a replay carries is only its sender's word.
  const { board, ...origin } = replay.origin;
  const run = Run.from(definition, 'submission', origin, initialStateOf(definition, origin));
  if (board && canonicalJson(board) !== canonicalJson(definition.rules.board?.of(run.state)))
    throw unranked('its board is not the one that its setup deals');
  const playback = new Playback(run, replay);
  do {
    yield;
    playback.advance(definition.rules.tick ? TICKS_A_STEP : Infinity, 1);
  } while (!playback.finished);
  if (!run.outcome) throw unranked('it stops before the game has ended');
  return {
    setup,
    daily,
    report: run.report(),
    ...identify(run),
    replay: deflateRawSync(formatReplay(run)).toString('base64'),
  };
}
