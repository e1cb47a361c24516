import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../src/core/maths.ts';
import { starsFor } from '../../../src/games/bounce-ball/rules/state.ts';
import { board, ofType, shoot } from './boards.ts';
import { aimingBot, begin } from './strategies.ts';

const valuesOf = ({ state }) => state.balls.map(({ value }) => value).toSorted((a, b) => a - b);

test('equal balls merge and cascade, each merge worth more than the last', () => {
  const run = board('...3/...2/...1');
  const merges = ofType(shoot(run), 'merge');
  assert.deepEqual(
    merges.map(({ value, chain, points }) => [value, chain, points]),
    [
      [4, 1, 4],
      [8, 2, 16],
      [16, 3, 48],
    ],
  );
  assert.deepEqual(valuesOf(run), [16]);
  assert.equal(run.state.score, 68);
});

test('an unequal ball sticks where it lands, and a hard shot shoves what it hits', () => {
  const [soft, hard] = [0, 100].map((power) => {
    const run = board('...3');
    const [land] = ofType(shoot(run, 0, power), 'land');
    return { land, struck: run.state.balls[0], shot: run.state.balls[1] };
  });
  assert.equal(distance(soft.shot, soft.land), 0);
  assert.equal(soft.struck.x, 280);
  assert.ok(hard.struck.x < 240, `Shoved only to ${hard.struck.x}`);
});

test('a ball that loses its hold rises to close the gap', () => {
  const run = board('...2/...1/....5');
  const hanging = run.state.balls[2];
  const before = hanging.y;
  shoot(run, -50);
  assert.deepEqual(valuesOf(run), [8, 32]);
  assert.ok(hanging.y < before - 60);
});

test('a bank shot scores double', () => {
  const run = board('...1');
  const events = shoot(run, 345);
  assert.equal(ofType(events, 'bounce').length, 1);
  assert.equal(ofType(events, 'merge')[0].points, 8);
  assert.equal(run.report().metrics.banks, 1);
});

test('the ceiling bounces a shot once, then catches it', () => {
  const run = board('3');
  const events = shoot(run);
  assert.deepEqual(
    ofType(events, 'bounce').map(({ y }) => Math.round(y)),
    [40, 940],
  );
  assert.equal(Math.round(ofType(events, 'land')[0].y), 40);
});

test('hits crack and then break a breakable obstacle, but never a solid one', () => {
  for (const [cell, left] of Object.entries({ s: 0, h: 0, S: 1, H: 1 })) {
    const run = board(`3///...${cell}`);
    const events = shoot(run);
    assert.equal(run.state.obstacles.length, left, cell);
    assert.equal(ofType(events, 'crack').length, 1 - left, cell);
    assert.equal(ofType(events, 'break').length, 1 - left, cell);
  }
});

test('a swap is free, and nothing is accepted while a shot is out', () => {
  const run = board('3');
  assert.ok(run.play({ type: 'swap' }));
  assert.deepEqual([run.state.loaded, run.state.next, run.state.shots], [4, 2, 0]);
  run.play({ type: 'shoot', angle: 0, power: 0 });
  const before = structuredClone(run.state);
  assert.ok(!run.play({ type: 'swap' }) && !run.play({ type: 'shoot', angle: 0, power: 0 }));
  assert.deepEqual(run.state, before);
});

test('a row comes after the counted misses; merges and waiting bring none', () => {
  const run = board('...1', { patience: 2 });
  shoot(run);
  run.advance(100_000);
  assert.equal(run.state.misses, 0);
  const rowsAfterMiss = (loaded) => {
    run.state.loaded = loaded;
    return ofType(shoot(run), 'row').length;
  };
  assert.deepEqual([128, 256, 512, 1024].map(rowsAfterMiss), [0, 1, 0, 1]);
});

test('reaching the number wins; in a clearing level it bursts, and an empty board wins', () => {
  const reach = board('3..1', { target: 4 });
  shoot(reach);
  assert.equal(reach.outcome, 'won');
  for (const [rows, outcome] of [
    ['1..1', undefined],
    ['...1', 'won'],
  ]) {
    const clear = board(rows, { goal: 'clear', target: 4 });
    assert.equal(ofType(shoot(clear), 'burst').length, 1);
    assert.equal(clear.outcome, outcome);
  }
});

test('stars go by shots', () => {
  assert.deepEqual(
    [10, 11, 15, 16].map((shots) => starsFor(10, shots)),
    [3, 2, 2, 1],
  );
});

test('endless play reports each new highest ball from 128, and never runs out of balls', () => {
  const run = board('...6', { goal: 'score', target: 128, loaded: 64 });
  const events = shoot(run);
  assert.deepEqual(ofType(events, 'milestone'), [{ type: 'milestone', name: 'highest', value: 128 }]);
  assert.ok(run.state.balls.length >= 10);
});

test('the lessons teach what they are for', () => {
  const firstShot = (level) => {
    const run = begin(level);
    const inputs = aimingBot(run.state, { random: 1 });
    if (inputs.length > 1) run.play(inputs[0]);
    return shoot(run, inputs.at(-1).angle);
  };
  assert.equal(ofType(firstShot(2), 'merge').length, 6);
  assert.ok(ofType(firstShot(3), 'burst').length > 0);
  assert.ok(ofType(firstShot(4), 'merge')[0].bank);
  assert.ok(ofType(shoot(begin(5)), 'break').length > 0);
  assert.equal(ofType(firstShot(6), 'row').length, 1);
});
