import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { info } from '../../../../src/games/asteroid-dodger/rules/info.ts';
import { SHIP_Y } from '../../../../src/games/asteroid-dodger/rules/state.ts';
import { NEAR, SAFE_TICKS } from '../../../../src/games/asteroid-dodger/voyage/rules/contact.ts';
import { laneAt } from '../../../../src/games/asteroid-dodger/voyage/rules/lane.ts';
import { LEGS } from '../../../../src/games/asteroid-dodger/voyage/rules/legs.ts';
import * as paths from '../../../../src/games/asteroid-dodger/voyage/rules/paths.ts';
import { TOUR_LEVEL } from '../../../../src/games/asteroid-dodger/voyage/rules/route.ts';
import { rules } from '../../../../src/games/asteroid-dodger/voyage/rules/rules.ts';
import {
  CHARGE_TICKS,
  multiplierOf,
  targetOf,
} from '../../../../src/games/asteroid-dodger/voyage/rules/scoring.ts';
import { blankBody } from '../../../../src/games/asteroid-dodger/voyage/rules/spawn.ts';
import {
  HAZARDS,
  type Kind,
  POOL,
  type State,
} from '../../../../src/games/asteroid-dodger/voyage/rules/state.ts';
import { assertGolden, byLevel } from '../../../support/golden.ts';
import { begin, LEVELS, steerBy, type Voyage } from './pilot.ts';

/** Flies by the lane alone, blind to every hazard. */
const followLane = (run: Voyage, watch = (_state: State) => {}) =>
  steerBy(run, (state) => {
    watch(state);
    const off = laneAt(state, state.clock + 4) - state.ship.x - 2 * state.ship.speed;
    return Math.abs(off) < 2.5 ? 0 : off < 0 ? -1 : 1;
  });

/** A run in which the course sends no hazard, so that a test can send its own. */
function emptySky(): Voyage {
  const run = begin(1);
  run.state.untilRow = 999;
  return run;
}

/** Drops a body past the ship, `gap` pixels to its right. */
function drop(run: Voyage, kind: Kind, gap: number): void {
  const { ship, clock, bodies } = run.state;
  const body = { ...blankBody(), live: true, kind, size: 8, speed: 4, at: clock + 6 };
  bodies[0] = { ...body, x: ship.x + paths.SHIP_REACH + paths.radiusOf(body, 0) + gap };
  run.advance(12);
}

test('the mode lists as many levels as the route has', () => {
  assert.deepEqual([info.modes.voyage.lastLevel, LEGS.length + 1], [TOUR_LEVEL, TOUR_LEVEL]);
});

test('each level deals the course that it was released with', () => {
  const courses = LEVELS.map((level) => JSON.stringify(followLane(begin(level)).data));
  assertGolden(new URL('levels.golden.json', import.meta.url), byLevel(courses));
});

test('a ship that keeps to the lane is never hit, whatever the seed', () => {
  for (const seed of [undefined, 'a', 'b', 'c']) {
    for (const level of LEVELS) {
      const run = begin(level, seed);
      run.listen(({ type }) => assert.notEqual(type, 'damage', `level ${level}, seed ${seed}`));
      assert.equal(followLane(run).outcome, 'won');
    }
  }
});

test('every hazard shows for over a second before it arrives, and the pool always has room', () => {
  const kinds = new Set<Kind>();
  for (const level of LEVELS.slice(0, -1)) {
    const shownAt = new Map<string, number>();
    followLane(begin(level), (state) => {
      const live = state.bodies.filter((body) => body.live);
      assert.ok(live.length < POOL - 8);
      if (state.clock % 300 === 0) v.parse(rules.stateSchema, state);
      for (const body of live) {
        const left = body.at - state.clock;
        const key = `${body.at} ${state.bodies.indexOf(body)}`;
        const marked = body.kind === 'comet' || body.kind === 'flare';
        if (!shownAt.has(key) && (marked || paths.bodyY(body, left) >= 0)) shownAt.set(key, left);
        if (left <= 0) assert.ok(shownAt.get(key)! >= 80, `${body.kind} in level ${level}`);
        kinds.add(body.kind);
      }
    });
  }
  assert.deepEqual(
    HAZARDS.filter((kind) => !kinds.has(kind)),
    [],
  );
});

test('every three near misses raise the multiplier, which pays for the next and stops at eight', () => {
  const run = emptySky();
  drop(run, 'rock', NEAR + 0.1);
  assert.equal(run.state.score, 0);
  for (let count = 0; count < 4; count++) drop(run, 'rock', NEAR - 0.1);
  assert.deepEqual([run.state.score, multiplierOf(run.state)], [3 * 20 + 40, 2]);
  for (let count = 0; count < 30; count++) drop(run, 'rock', 1);
  assert.deepEqual([multiplierOf(run.state), run.report().metrics], [8, { grazes: 34, streak: 34 }]);
});

test('the multiplier falls a step at a time without near misses', () => {
  const run = emptySky();
  for (let count = 0; count < 7; count++) drop(run, 'rock', 1);
  const steps = [0, CHARGE_TICKS, CHARGE_TICKS].map((ticks) => (run.advance(ticks), multiplierOf(run.state)));
  assert.deepEqual(steps, [3, 2, 1]);
});

test('a hit costs a heart and the multiplier, the next moments are safe, and the third ends the run', () => {
  const run = emptySky();
  for (let count = 0; count < 3; count++) drop(run, 'rock', 1);
  for (let count = 0; count < 3; count++) drop(run, 'rock', -1);
  assert.deepEqual([run.state.hull, multiplierOf(run.state), run.state.grazes], [2, 1, 3]);
  for (let count = 0; count < 2; count++) {
    run.advance(SAFE_TICKS);
    drop(run, 'rock', -1);
  }
  assert.deepEqual([run.outcome, run.report().stars], ['lost', 0]);
  v.parse(rules.stateSchema, run.state);
});

test('a shield saves the hull and the multiplier once, and a heart mends the hull but not the record', () => {
  const run = emptySky();
  for (let count = 0; count < 3; count++) drop(run, 'rock', 1);
  for (const kind of ['shield', 'rock'] as const) drop(run, kind, -1);
  assert.deepEqual([run.state.hull, multiplierOf(run.state), run.state.shielded], [3, 2, false]);
  run.advance(SAFE_TICKS);
  for (const kind of ['rock', 'repair', 'repair'] as const) drop(run, kind, -1);
  assert.deepEqual([run.state.hull, run.state.damage], [3, 1]);
});

test('a ram breaks what it hits, for points', () => {
  const run = emptySky();
  for (const kind of ['ram', 'rock'] as const) drop(run, kind, -1);
  assert.deepEqual([run.state.hull, run.state.score, run.state.charge], [3, 50 + 20, 1]);
});

test('wind and a well each move a ship that does not steer', () => {
  const windy = begin(11);
  windy.advance(120);
  assert.ok(windy.state.ship.x > 80);
  const pulled = emptySky();
  drop(pulled, 'well', 10);
  assert.ok(pulled.state.ship.x > 72 && paths.bodyY(pulled.state.bodies[0], -6) > SHIP_Y);
});

test('arriving, an unhit hull and the target each earn a star', () => {
  const { state } = followLane(begin(1));
  const starsWith = (changes: Partial<State>) => rules.standing({ ...state, ...changes }).stars;
  const score = targetOf(state);
  assert.deepEqual(
    [{ score: score - 1, damage: 1 }, { score: score - 1 }, { score, damage: 1 }, { score }].map(starsWith),
    [1, 2, 2, 3],
  );
});

test('the Grand Tour flies the last leg of each sector', () => {
  const legs = new Set<number>();
  followLane(begin(TOUR_LEVEL), ({ leg }) => void legs.add(leg + 1));
  assert.deepEqual([...legs], [3, 6, 9, 12, 15, 18]);
});
