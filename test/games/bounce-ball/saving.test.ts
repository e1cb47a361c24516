import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runReplay } from '../../../src/core/replay.ts';
import { formatReplay, snapshotOf } from '../../../src/core/formats.ts';
import { resumeSnapshot } from '../../../src/core/snapshot.ts';
import { definition as bounceBall } from '../../../src/games/bounce-ball/rules/definition.ts';
import { aimingBot, begin, playOut, randomBot } from './strategies.ts';

const stored = (run) => JSON.parse(JSON.stringify(snapshotOf(run)));

test('a replay gives the same state, in both modes', () => {
  for (const run of [playOut(begin(33), aimingBot), playOut(begin(0), randomBot)])
    assert.equal(JSON.stringify(runReplay(bounceBall, formatReplay(run)).state), JSON.stringify(run.state));
});

test('a run resumed at any tick goes on exactly as the original does', () => {
  const run = begin(6);
  const phases = new Set();
  let resumed;
  playOut(run, aimingBot, 'resume', (state) => {
    phases.add(state.phase);
    resumed?.advance(1);
    if (resumed) assert.deepEqual(stored(resumed).state, stored(run).state);
    resumed = resumeSnapshot(bounceBall, stored(run));
    if (state.phase === 'aim') resumed = undefined;
  });
  assert.deepEqual(phases, new Set(['fly', 'settle', 'descend', 'aim', 'won']));
});

test('a state that would break the game is refused, with the cause', () => {
  const damages = [
    [(state) => (state.balls[0].value = 6), /power of two/],
    [(state) => (state.balls[0].x = -1), /balls\.0\.x/],
    [(state) => (state.balls[0].vy = 500), /balls\.0\.vy/],
    [(state) => (state.balls[0].id = state.balls[1].id), /own id/],
    [(state) => (state.obstacles[0].shape = 'star'), /obstacles\.0\.shape/],
    [(state) => (state.shot.dy = 0), /direction/],
    [(state) => (state.phase = 'waiting'), /phase/],
  ];
  for (const [damage, message] of damages) {
    const snapshot = stored(begin(5));
    damage(snapshot.state);
    assert.throws(() => resumeSnapshot(bounceBall, snapshot), { code: 'bad-snapshot', message });
  }
});

test('an accepted board, even one heaped on a single spot, plays to its end and saves again', () => {
  for (const spot of [
    { x: 0, y: 0 },
    { x: 320, y: 400 },
    { x: 320, y: 940 },
  ]) {
    const snapshot = stored(begin(40));
    for (const ball of snapshot.state.balls) Object.assign(ball, spot, { loose: true });
    const run = playOut(resumeSnapshot(bounceBall, snapshot), randomBot);
    assert.ok(resumeSnapshot(bounceBall, stored(run)).outcome);
  }
});
