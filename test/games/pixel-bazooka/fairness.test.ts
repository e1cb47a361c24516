import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { distance } from '../../../src/core/maths.ts';
import { CAMPAIGN_LENGTH } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { battleOf } from '../../../src/games/pixel-bazooka/rules/rules.ts';
import type { Body, State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { type BazookaRun, begin, fight, standExposed } from './bots.ts';

const levels = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

const CAMPAIGN = levels(1, CAMPAIGN_LENGTH);
const SEEDED = levels(CAMPAIGN_LENGTH + 1, 50);

const bodiesOf = ({ blocks, barrels, enemies }: State): Body[] => [...blocks, ...barrels, ...enemies];

/** A quick win could come before the first shot, so the bot shows itself and lets the enemy open fire. */
function underFire(level: number): BazookaRun {
  const run = begin(level);
  run.play('raise');
  run.play('lower');
  while (run.state.projectiles.length === 0) {
    assert.ok(run.data.tick < 10 * TICKS_PER_SECOND, `Nobody fires in level ${level}`);
    run.advance(1);
  }
  return run;
}

test('a bot that heeds warnings 300 ms late wins the campaign unhurt, in two ways, one of them within par', () => {
  for (const level of CAMPAIGN) {
    const runs = (['marksman', 'sapper'] as const).map((tactic) => fight(underFire(level), tactic));
    for (const { outcome, state } of runs)
      assert.deepEqual([outcome, state.tally.wounds], ['won', 0], `Level ${level}`);
    assert.notDeepEqual(runs[0].data.log, runs[1].data.log, `Level ${level}`);
    assert.ok(
      runs.some((run) => run.report().stars === 3),
      `Level ${level} took ${runs.map(({ state }) => state.tally.shots).join(' and ')} shots`,
    );
  }
});

test('it wins the 50 seeded fortresses that follow', () => {
  for (const level of SEEDED) assert.equal(fight(underFire(level)).outcome, 'won', `Level ${level}`);
});

test('a bot that stands exposed loses every level', () => {
  for (const level of [...CAMPAIGN, ...SEEDED])
    assert.equal(standExposed(begin(level)).outcome, 'lost', `Level ${level}`);
});

test('while the enemies hold fire, every level stands unchanged for a minute', () => {
  const sceneOf = (state: State): unknown => [
    bodiesOf(state).map(({ x, y, angle }) => [x, y, angle]),
    state.blocks.map(({ health }) => health),
    structuredClone([state.ground, state.walls, state.player]),
  ];
  for (const level of [...CAMPAIGN, ...SEEDED]) {
    const run = begin(level);
    const before = sceneOf(run.state);
    run.advance(60 * TICKS_PER_SECOND);
    assert.deepEqual(sceneOf(run.state), before, `Level ${level}`);
  }
});

// Bodies start asleep, and would pass the test above even in mid-air.
test('a level bears its own weight when every body is woken, however full it is', () => {
  const full = { enemies: '10', tnt: '10', plain: '10' };
  for (const run of [...[...CAMPAIGN, ...SEEDED.slice(0, 12)].map((level) => begin(level)), begin(1, full)]) {
    const { physics } = battleOf(run.state, () => {});
    const bodies = bodiesOf(run.state);
    const before = structuredClone(bodies);
    for (const body of bodies) physics.push(body, 0, 0);
    run.advance(2 * TICKS_PER_SECOND);
    assert.equal(bodiesOf(run.state).length, bodies.length, run.state.level.name);
    const sway = Math.max(...bodies.map((body, index) => distance(body, before[index])));
    assert.ok(sway < 8, `${run.state.level.name} moved ${sway} pixels`);
  }
});
