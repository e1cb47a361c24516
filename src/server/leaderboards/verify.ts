// Runs in a worker thread.
import { deflateRawSync } from 'node:zlib';
import { formatReplay, type Replay } from '../../core/formats.ts';
import { rulesFor, type Setup } from '../../core/game.ts';
import { parseReplay, Playback } from '../../core/replay.ts';
import { type Report, Run } from '../../core/run.ts';
import { sum } from '../../progress/collections.ts';
import { type Day, dayOfSetup } from '../../progress/days.ts';
import type { CheckCosts } from '../../progress/game-manifest.ts';
import { leaderboardsOf } from '../../progress/leaderboards.ts';
import { canonicalJson } from '../../progress/merge.ts';
import { levelKeyOf } from '../../progress/stats/scoring.ts';
import { hashOf } from '../accounts/secrets.ts';
import { ApiError, unranked } from '../errors.ts';
import type { LoadedGame } from '../games.ts';
import { initialStateOf } from '../initial-state.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';
import { type OpenDailies, requireOpen } from './calendar.ts';

export interface ReplayToVerify {
  replay: string;
  dailies: OpenDailies;
}

/** What came out of playing a replay again. */
export interface VerifiedRun {
  setup: Setup;
  daily?: Day;
  pack?: string;
  report: Report;
  /** The same for two copies of a run, however their JSON is laid out. */
  fingerprint: string;
  /** Two players are unlikely to have made this same run independently. */
  distinctive: boolean;
  /** Deflated, in base 64. It is written anew from the run, so it passes on nothing else that the sender put in. */
  replay: string;
}

/** The most time that one check may be expected to take. */
export const BUDGET_SECONDS = 20;
/** A check can be interrupted after this many ticks. */
const TICKS_A_STEP = 20;
/** A puzzle has one solution, so only timing tells solvers apart, and a single stroke has too little of it. */
const DISTINCTIVE_INPUT_TICKS = 4;

function secondsToCheck({ tick, line, resume = line }: CheckCosts, replay: Replay): number {
  return (replay.tick * tick + sum(replay.log.map(([, kind]) => (kind === 'resume' ? resume : line)))) / 1e6;
}

function identify({ game, rules, data }: Run): Pick<VerifiedRun, 'fingerprint' | 'distinctive'> {
  const inputs = data.log.filter(([, kind]) => kind === 'input');
  const { setup, seed } = data.origin;
  const level = levelKeyOf({ setup, pack: game.modes[setup.mode].pack });
  // Most levels ignore the run's seed, so a copy could carry any.
  const identity = JSON.stringify([game.tag, data.rules, setup.seed ?? level ?? seed, inputs]);
  const inputTicks = new Set(inputs.map(([tick]) => tick)).size;
  return {
    fingerprint: hashOf(identity),
    distinctive: inputTicks >= (rules.tick ? 1 : DISTINCTIVE_INPUT_TICKS),
  };
}

/** Plays a replay through the rules. The cheap checks come first, before a board is dealt. */
export function* verifyReplay(
  { definition, manifest }: LoadedGame,
  { replay: text, dailies }: ReplayToVerify,
): Generator<void, VerifiedRun> {
  const replay = parseReplay(definition, text);
  const { setup } = replay.origin;
  const rules = rulesFor(definition, setup);
  const served = rules.version;
  if (replay.rules !== served)
    throw new ApiError(422, 'other-rules', leaderboardErrors.otherRules({ played: replay.rules, served }));
  const costs = manifest.expansionCheckCosts?.[manifest.expansionOf?.(setup) ?? ''] ?? manifest.checkCosts;
  const seconds = Math.ceil(secondsToCheck(costs, replay));
  if (seconds > BUDGET_SECONDS)
    throw new ApiError(422, 'over-budget', leaderboardErrors.overBudget({ seconds, limit: BUDGET_SECONDS }));
  const daily = dayOfSetup(manifest, setup);
  if (leaderboardsOf(manifest, { setup, day: daily }, dailies.last).length === 0)
    throw unranked(leaderboardErrors.noLeaderboard);
  if (!new Run(definition, { ...replay, id: '', state: undefined }).ranked)
    throw unranked(leaderboardErrors.assisted);
  if (daily) requireOpen(daily, dailies);

  // The board in a replay cannot be trusted, so it is dealt again and compared.
  const { board, ...origin } = replay.origin;
  const run = Run.from(definition, 'submission', origin, initialStateOf(definition, origin));
  if (board && canonicalJson(board) !== canonicalJson(rules.board?.of(run.state)))
    throw unranked(leaderboardErrors.wrongBoard);
  const playback = new Playback(run, replay);
  do {
    yield;
    playback.advance(rules.tick ? TICKS_A_STEP : Infinity, 1);
  } while (!playback.finished);
  if (!run.outcome) throw unranked(leaderboardErrors.unfinished);
  const deflated = deflateRawSync(formatReplay(run)).toString('base64');
  const { pack } = definition.modes[setup.mode];
  return { setup, daily, pack, report: run.report(), ...identify(run), replay: deflated };
}
