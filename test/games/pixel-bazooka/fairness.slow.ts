import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Setup, TICKS_PER_SECOND } from '../../../src/core/game.ts';
import { distance } from '../../../src/core/maths.ts';
import { CAMPAIGN_LENGTH } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { simulationOf } from '../../../src/games/pixel-bazooka/rules/rules.ts';
import type { Body, State } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { type BazookaRun, begin, fight, standExposed } from './strategies.ts';

const level = (number: number): Setup => ({ mode: 'levels', level: number });
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

const CAMPAIGN = times(CAMPAIGN_LENGTH, (index) => level(index + 1));
/** The last four are the four plans at their fiercest. */
const SEEDED = [
  ...times(46, (index): Setup => ({ mode: 'skirmish', seed: `${index}` })),
  ...times(4, (index) => level(100 + index)),
];

const nameOf = (setup: Setup): string => JSON.stringify(setup);

const bodiesOf = ({ blocks, barrels, enemies }: State): Body[] => [...blocks, ...barrels, ...enemies];

/** A quick win could come before the first shot, so the bot shows itself and lets the enemy open fire. */
function underFire(setup: Setup): BazookaRun {
  const run = begin(setup);
  run.play('raise');
  run.play('lower');
  while (run.state.projectiles.length === 0) {
    assert.ok(run.data.tick < 10 * TICKS_PER_SECOND, `Nobody fires in ${nameOf(setup)}`);
    run.advance(1);
  }
  return run;
}

test('a bot that heeds warnings 300 ms late wins the campaign unhurt, in two ways, one of them within par', () => {
  for (const setup of CAMPAIGN) {
    const runs = (['marksman', 'sapper'] as const).map((tactic) => fight(underFire(setup), tactic));
    for (const { outcome, state } of runs)
      assert.deepEqual([outcome, state.tally.wounds], ['won', 0], nameOf(setup));
    assert.notDeepEqual(runs[0].data.log, runs[1].data.log, nameOf(setup));
    assert.ok(
      runs.some((run) => run.report().stars === 3),
      `${nameOf(setup)} took ${runs.map(({ state }) => state.tally.shots).join(' and ')} shots`,
    );
  }
});

test('it wins 50 seeded fortresses', () => {
  for (const setup of SEEDED) assert.equal(fight(underFire(setup)).outcome, 'won', nameOf(setup));
});

test('a bot that stands exposed loses every level', () => {
  for (const setup of [...CAMPAIGN, ...SEEDED])
    assert.equal(standExposed(begin(setup)).outcome, 'lost', nameOf(setup));
});

test('while the enemies hold fire, every level stands unchanged for a minute', () => {
  const entitiesOf = (state: State): unknown => [
    bodiesOf(state).map(({ x, y, angle }) => [x, y, angle]),
    state.blocks.map(({ health }) => health),
    structuredClone([state.ground, state.walls, state.player]),
  ];
  for (const setup of [...CAMPAIGN, ...SEEDED]) {
    const run = begin(setup);
    const before = entitiesOf(run.state);
    run.advance(60 * TICKS_PER_SECOND);
    assert.deepEqual(entitiesOf(run.state), before, nameOf(setup));
  }
});

// Bodies start asleep, and would pass the test above even in mid-air.
test('a level bears its own weight when every body is woken', () => {
  const full = { enemies: '10', tnt: '10', plain: '10' };
  for (const run of [...[...CAMPAIGN, ...SEEDED.slice(-12)].map((setup) => begin(setup)), begin(1, full)]) {
    const { physics } = simulationOf(run.state, () => {});
    const bodies = bodiesOf(run.state);
    const before = structuredClone(bodies);
    for (const body of bodies) physics.push(body, 0, 0);
    run.advance(2 * TICKS_PER_SECOND);
    assert.equal(bodiesOf(run.state).length, bodies.length, run.state.level.name);
    const sway = Math.max(...bodies.map((body, index) => distance(body, before[index])));
    assert.ok(sway < 8, `${run.state.level.name} moved ${sway} pixels`);
  }
});
