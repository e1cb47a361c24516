// `test/bench/frontier.ts` plays more levels, with more seeds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../../src/core/maths.ts';
import {
  AUTHORED_LEVELS,
  LEVELS_PER_LANDSCAPE,
} from '../../../../src/games/pixel-bazooka/frontier/level/choose.ts';
import { frontierSimulationOf } from '../../../../src/games/pixel-bazooka/frontier/rules/rules.ts';
import { expert, frontier, novice, scatterer } from './players.ts';

const AUTHORED = Array.from({ length: AUTHORED_LEVELS }, (_, index) => index + 1);
const sum = (values: number[]) => values.reduce((total, value) => total + value);
const shotsOf = (run) => run.state.tally.shots;

const experts = AUTHORED.map((level) => expert(frontier(level)));

test('the expert wins every authored level unhurt and within par', () => {
  for (const run of experts)
    assert.equal(run.report().stars, 3, `${run.state.level.name} took ${shotsOf(run)} shots`);
});

test('each landscape takes the expert more shots than the last, and no level twice as many as any before', () => {
  const shots = experts.map(shotsOf);
  const totals = [0, 1, 2, 3].map((place) =>
    sum(shots.slice(place * LEVELS_PER_LANDSCAPE, (place + 1) * LEVELS_PER_LANDSCAPE)),
  );
  assert.deepEqual(
    totals,
    totals.toSorted((a, b) => a - b),
  );
  for (let index = 1; index < shots.length; index++)
    assert.ok(shots[index] < 2 * Math.max(...shots.slice(0, index)), `Level ${index + 1}`);
});

test('a novice wins an early, a middle and a late level, each in more shots', () => {
  const runs = [2, 16, 23].map((level) => novice(frontier(level)));
  assert.deepEqual(
    runs.map(({ outcome }) => outcome),
    ['won', 'won', 'won'],
  );
  assert.ok(
    shotsOf(runs[0]) < shotsOf(runs[1]) && shotsOf(runs[1]) < shotsOf(runs[2]),
    `${runs.map(shotsOf).join()}`,
  );
});

test('firing at random takes over twice the shots', () => {
  for (const level of [4, 9])
    assert.ok(shotsOf(scatterer(frontier(level))) > 2 * shotsOf(experts[level - 1]), `Level ${level}`);
});

test('the expert wins endless fortresses, early and late', () => {
  for (const level of [25, 100, 1000]) assert.equal(expert(frontier(level)).outcome, 'won', `Level ${level}`);
});

test('a level bears its own weight when every body is woken', () => {
  for (let level = 1; level <= AUTHORED_LEVELS + 11; level++) {
    const run = frontier(level);
    const { physics } = frontierSimulationOf(run.state, () => {});
    const bodies = [...run.state.blocks, ...run.state.barrels, ...run.state.enemies];
    const before = structuredClone(bodies);
    for (const body of bodies) physics.push(body, 0, 0);
    run.advance(120);
    const sway = Math.max(...bodies.map((body, index) => distance(body, before[index])));
    assert.ok(sway < 8, `${run.state.level.name} moved ${sway} pixels`);
  }
});
