import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { runReplay } from '../../../src/core/replay.ts';
import { formatReplay, snapshotOf } from '../../../src/core/formats.ts';
import { resumeSnapshot } from '../../../src/core/snapshot.ts';
import { definition as asteroidDodger } from '../../../src/games/asteroid-dodger/rules/definition.ts';
import { beltSpeed, rowInterval } from '../../../src/games/asteroid-dodger/rules/difficulty.ts';
import { stateSchema } from '../../../src/games/asteroid-dodger/rules/schemas.ts';
import type { DodgerEvent } from '../../../src/games/asteroid-dodger/rules/state.ts';
import { begin, fly, GLANCE, look, Pilot } from './pilot.ts';

/** Drops boulders, which are as wide as the ship, at these distances to its right and ahead. */
function drop(...places: [aside: number, ahead: number][]) {
  const run = begin('drop');
  const events: DodgerEvent[] = [];
  run.listen((event) => events.push(event));
  run.state.untilRow = 999;
  places.forEach(([aside, ahead], slot) =>
    Object.assign(run.state.rocks[slot], { live: true, x: run.state.ship.x + aside, ahead }),
  );
  run.advance(300);
  return { run, types: events.map(({ type }) => type) };
}

test('70% of the ship and of a rock collide', () => {
  assert.deepEqual(drop([11.1, 30]).types, ['hit']);
  assert.deepEqual(drop([-11.3, 30]).types, ['graze', 'pass']);
  assert.deepEqual(drop([17, 30]).types, ['pass']);
});

test('a rock scores one point, and one that hits scores none', () => {
  assert.equal(drop([13, 30], [40, 30]).run.report().score, 2);
  assert.equal(drop([0, 30]).run.report().score, 0);
});

test('near misses make a streak only in quick succession', () => {
  assert.deepEqual(drop([13, 30], [-13, 60], [13, 300]).run.report().metrics, { grazes: 3, streak: 2 });
});

test('each point makes the belt faster and denser, up to a cap', () => {
  const { state } = begin('pace');
  const at = (score: number) => [beltSpeed({ ...state, score }), -rowInterval({ ...state, score })];
  assert.ok(at(1).every((value, index) => value > at(0)[index]));
  assert.deepEqual(at(300), at(100_000));
});

test('a tap within one tick still nudges, and the ship stops at the edge', () => {
  const run = begin('nudge');
  run.play(1);
  assert.equal(run.play(1), false);
  run.play(0);
  run.advance(10);
  assert.ok(run.state.ship.x > 68 && run.state.ship.speed === 0);
  run.play(-1);
  run.advance(60);
  assert.equal(run.state.ship.x, 8);
});

test('every state of a run is one that a save admits', () => {
  for (const run of [begin('saves'), begin('saves', 'storm')]) {
    const pilot = new Pilot();
    for (; run.data.tick < 6000 && !run.outcome; run.advance(GLANCE)) {
      run.play(pilot.decide(look(run.state)));
      assert.equal(v.safeParse(stateSchema, run.state).issues?.[0].message, undefined);
    }
  }
});

test('a run resumed in mid-flight goes on as it would have, and so does its replay', () => {
  const run = fly(begin('resume', 'storm'), 20);
  const resumed = resumeSnapshot(asteroidDodger, JSON.parse(JSON.stringify(snapshotOf(run))));
  for (const each of [run, resumed]) each.advance(3600);
  assert.deepEqual(resumed.state, run.state);
  assert.deepEqual(runReplay(asteroidDodger, formatReplay(resumed)).state, run.state);
});

test('a save with a short pool or an unknown wave is refused', () => {
  const { state } = begin('damage');
  assert.equal(v.is(stateSchema, { ...state, rocks: state.rocks.slice(1) }), false);
  assert.equal(v.is(stateSchema, { ...state, wave: 99 }), false);
});
