// Runs in a worker thread.
import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { formatReplay, type Replay } from '../../core/formats.ts';
import { parseReplay, Playback } from '../../core/replay.ts';
import { type Report, Run } from '../../core/run.ts';
import type { Setup } from '../../core/game.ts';
import { boardsOf } from '../../progress/boards.ts';
import { dayOfSetup } from '../../progress/career/days.ts';
import type { Day } from '../../progress/career/types.ts';
import { canonical } from '../../progress/merge.ts';
import { type Costs, GAMES } from '../games.ts';
import { openingOf } from '../opening.ts';
import { Refused } from '../refusal.ts';
import { type OpenDailies, requireOpen } from './calendar.ts';

export interface Case {
  game: string;
  replay: string;
  dailies: OpenDailies;
}

/** What came out of playing a replay again. */
export interface Verdict {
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
const MOMENTS_THAT_TELL_SOLVERS_APART = 4;

function secondsToCheck(costs: Costs, { tick, log }: Replay): number {
  const lines = log.reduce(
    (sum, [, kind]) => sum + (kind === 'resume' ? (costs.resume ?? costs.line) : costs.line),
    0,
  );
  return (lines + tick * costs.tick) / 1e6;
}

function identify({ game, data }: Run): Pick<Verdict, 'fingerprint' | 'distinctive'> {
  const inputs = data.log.filter(([, kind]) => kind === 'input');
  const { setup, seed } = data.origin;
  // Most levels ignore the run's seed, so a copy could carry any.
  const essence = JSON.stringify([game.tag, data.rules, setup.seed ?? setup.level ?? seed, inputs]);
  const moments = new Set(inputs.map(([tick]) => tick)).size;
  return {
    fingerprint: createHash('sha256').update(essence).digest('base64url'),
    distinctive: moments >= (game.rules.tick ? 1 : MOMENTS_THAT_TELL_SOLVERS_APART),
  };
}

export const unranked = (reason: string): Refused =>
  new Refused(422, 'unranked', `This run is not ranked, because ${reason}.`);

/** All that can be refused by reading the replay is refused before a board is dealt. */
export function* judge({ game, replay: text, dailies }: Case): Generator<void, Verdict> {
  const { definition, manifest, costs } = GAMES[game];
  const replay = parseReplay(definition, text);
  const { setup } = replay.origin;
  if (replay.rules !== definition.rules.version) {
    const versions = `version ${replay.rules} of the rules, and this server has version ${definition.rules.version}`;
    throw new Refused(422, 'other-rules', `This run was played under ${versions}.`);
  }
  const seconds = Math.ceil(secondsToCheck(costs, replay));
  if (seconds > BUDGET_SECONDS)
    throw new Refused(
      422,
      'over-budget',
      `This run would take ${seconds.toLocaleString('en')} s to check, and the limit is ${BUDGET_SECONDS} s.`,
    );
  const daily = dayOfSetup(manifest, setup);
  if (boardsOf(manifest, { setup, day: daily }, dailies.last).length === 0)
    throw unranked('its mode or its board has no leaderboard');
  if (!new Run(definition, { ...replay, id: '', state: undefined }).ranked)
    throw unranked('it used custom settings or a bought power-up');
  if (daily) requireOpen(daily, dailies);

  // The board that a replay carries is only its sender's word.
  const { board, ...origin } = replay.origin;
  const run = Run.from(definition, 'submission', origin, openingOf(definition, origin));
  if (board && canonical(board) !== canonical(definition.rules.board?.of(run.state)))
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
