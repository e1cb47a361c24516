import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hasCurrentRules, parseReplay, Playback } from '../../src/core/replay.ts';
import { type LogEntry, Run } from '../../src/core/run.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { openDailies } from '../../src/server/leaderboards/calendar.ts';
import { verifyReplay } from '../../src/server/leaderboards/verify.ts';
import { halfPlayedRun, nameOf, rulesOf, sampleRun, type TestedGame } from '../support/all-games.ts';
import { fuzz, requireReason } from './fuzz.ts';
import { damagedData, damagedJson } from './mutations.ts';

const TICKS_PLAYED = 90;

/** Tries the moves of another run of the game. Some are legal here, and the rules must turn down the rest. */
export function playOn(run: Run, moves: LogEntry[]): void {
  for (const [, kind, input] of moves.slice(-6)) {
    if (kind === 'input') run.play(input);
    run.advance(TICKS_PLAYED / 6);
  }
  const { score, stars, time } = run.report();
  assert.ok([score, stars, time].every(Number.isFinite));
  formatReplay(run);
}

export function fuzzRecordings(subject: TestedGame): void {
  const { tag, mode, definition: game } = subject;
  const name = nameOf(subject);
  const snapshot = JSON.stringify(snapshotOf(halfPlayedRun(tag, mode)));
  const replay = formatReplay(sampleRun(tag, mode));
  const { log } = JSON.parse(replay);
  // Under other rules the moves are not checked, so they are a way in for anything.
  const ofOtherRules = (text: string) => JSON.stringify({ ...JSON.parse(text), rules: 99 });

  fuzz(`snapshots of ${name}`, {
    inputs: damagedData(snapshot, snapshot, snapshot, ofOtherRules(snapshot)),
    runs: 80,
    read: (json) => resumeSnapshot(game, JSON.parse(json)),
    use(run) {
      const written = JSON.stringify(snapshotOf(run));
      assert.equal(JSON.stringify(snapshotOf(resumeSnapshot(game, JSON.parse(written)))), written);
      playOn(run, log);
    },
  });

  fuzz(`replays of ${name}`, {
    inputs: damagedJson(replay, replay, ofOtherRules(replay)),
    runs: 50,
    read: (text) => parseReplay(game, text),
    use(read) {
      const written = JSON.stringify(read);
      assert.equal(JSON.stringify(parseReplay(game, written)), written);
      if (!hasCurrentRules(game, read)) return;
      // Only playing it back shows whether the moves are legal.
      try {
        const run = Run.begin(game, 'fuzz', read.origin);
        new Playback(run, read).advance(run.rules.tick ? TICKS_PLAYED : Infinity);
      } catch (error) {
        requireReason(error);
      }
    },
  });

  if (!rulesOf(subject).tick) return;
  test(`a tiny replay of ${name} that claims billions of ticks is never played through`, () => {
    const claiming = (tick: number) => JSON.stringify({ ...JSON.parse(replay), log: [], tick });
    assert.throws(
      () => verifyReplay(subject, { replay: claiming(2e9), dailies: openDailies(0) }).next(),
      /s to check/,
    );
    assert.throws(() => parseReplay(game, claiming(4e9)), /tick/);
  });
}
