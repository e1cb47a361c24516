import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BARRIER, RECOIL_TICKS, WARNING_TICKS } from '../../../src/games/pixel-bazooka/rules/state.ts';
import { aimAt, BYSTANDER, campaign, optionsWith, scenario } from './scenarios.ts';

const SKY = { angle: 700, power: 100 };
const duel = (weapon, options = {}, cover = '') =>
  scenario(`${cover}\nenemy bare ${weapon} peek 260 280`, { accuracy: 100, ...options });

test('the weakest bazooka under the strongest gravity still reaches the far top corner', () => {
  const { run, state } = scenario('block stone fixed 304 32 16 8\nenemy bare bow stand 312 32', {
    power: 0.5,
    gravity: 2,
  });
  run.play(aimAt(state, state.enemies[0]));
  run.advance(400);
  assert.equal(run.outcome, 'won');
});

test('the bazooka fires only once reloaded, and an aim can be cancelled', () => {
  const { run, state } = scenario(BYSTANDER, { reload: 2 });
  assert.deepEqual(
    ['lower', 'raise', 'raise', 'lower'].map((input) => run.play(input as never)),
    [false, true, false, true],
  );
  assert.equal(state.tally.shots, 0);
  assert.ok(run.play(SKY));
  run.advance(119);
  assert.ok(!run.play(SKY));
  run.advance(1);
  assert.ok(run.play(SKY));
  run.advance(RECOIL_TICKS);
  assert.equal(state.player.recoil, 0);
});

for (const weapon of ['slingshot', 'bow', 'gun']) {
  test(`a ${weapon} holds fire until the first aim, warns, and then wounds a player who stays up`, () => {
    const { run, heard } = duel(weapon);
    run.advance(1200);
    assert.deepEqual(heard('warn'), []);
    run.play('raise');
    run.advance(3000);
    assert.equal(heard('shoot')[0].tick - heard('warn')[0].tick, WARNING_TICKS);
    assert.deepEqual([heard('shoot').length, heard('hurt').length, run.outcome], [3, 3, 'lost']);
  });
}

test('the barrier keeps a crouching player safe until it is worn away', () => {
  const { run, heard } = duel('gun', { fireRate: 'fast' });
  run.play('raise');
  run.play('lower');
  run.advance(6000);
  assert.equal(heard('barrier-hit').length, BARRIER.health / 2 - 1);
  assert.ok(heard('hurt')[0].tick > heard('barrier-broken')[0].tick);
});

test('an enemy shoots through a window, and not through a wall', () => {
  const shots = ['window', 'solid'].map((form) => {
    const { run, heard } = duel(
      'gun',
      {},
      `block stone solid 240 264 8 16\nblock stone ${form} 240 240 8 24`,
    );
    run.play('raise');
    run.advance(400);
    return heard('warn').length > 0;
  });
  assert.deepEqual(shots, [true, false]);
});

test('lower accuracy misses more, and a faster rate or a volley shoots more', () => {
  const fire = (options, behaviour = 'peek') => {
    const { run, heard } = scenario(`enemy bare gun ${behaviour} 260 280`, options);
    for (let shields = 0; shields < 100; shields++) run.grant('shield');
    run.play('raise');
    run.advance(6000);
    return { shots: heard('shoot').length, share: heard('shielded').length / heard('shoot').length };
  };
  const [poor, fair, perfect] = [0, 70, 100].map((accuracy) => fire({ accuracy, fireRate: 'fast' }).share);
  assert.ok(poor < fair && fair < 0.8 && perfect > 0.95, `${poor}, ${fair}, ${perfect}`);
  const [slow, medium, fast] = ['slow', 'medium', 'fast'].map((fireRate) => fire({ fireRate }).shots);
  assert.ok(slow < medium && medium < fast);
  assert.ok(fire({}, 'volley').shots > 1.7 * medium);
});

test('a missile collects a crate on its way, for bigger blasts, a faster reload or a shield', () => {
  const after = (kind) => {
    const scene = scenario(`power-up ${kind} 100 264\n${BYSTANDER}`);
    scene.run.play({ angle: 0, power: 100 });
    scene.run.advance(90);
    assert.deepEqual(scene.state.powerUps, []);
    scene.run.play({ angle: 0, power: 50 });
    scene.run.advance(60);
    return { radii: scene.heard('blast').map(({ radius }) => radius), ...scene.state.player };
  };
  const [explosive, rapid, shield] = ['explosive', 'rapid', 'shield'].map(after);
  assert.ok(explosive.radii[1] > 1.4 * explosive.radii[0]);
  assert.deepEqual([rapid.reloadTime, shield.reloadTime, shield.shield], [30, 90, 3]);
});

test('stars are for winning, keeping to par and staying unhurt', () => {
  const stars = (wasted, wounds) => {
    const { run, state } = scenario('par 1\nenemy bare gun stand 260 280', { accuracy: 100 });
    if (wounds) run.play('raise');
    while (state.tally.wounds < wounds) run.advance(1);
    if (wasted) run.play({ angle: -450, power: 0 });
    run.advance(90);
    run.play(aimAt(state, state.enemies[0]));
    run.advance(300);
    return run.report().stars;
  };
  assert.deepEqual([stars(false, 0), stars(false, 1), stars(true, 1)], [3, 2, 1]);
});

test('edit mode takes effect in the middle of a run, and leaves it unranked', () => {
  const { run, state, blast, heard } = campaign(1);
  run.play('raise');
  run.advance(10);
  const gear = {
    armour1: 'on',
    armour2: 'off',
    weapon: 'bow',
    weapon3: 'gun',
    hearts: 10,
    explosions: 2,
    power: 2,
  };
  assert.ok(run.applyOptions(optionsWith(gear)));
  assert.deepEqual(
    state.enemies.slice(0, 2).map(({ armour }) => armour),
    [2, 0],
  );
  assert.deepEqual(
    state.enemies.map(({ weapon }) => weapon),
    ['bow', 'bow', 'gun', 'bow', 'bow'],
  );
  blast(60, 40);
  assert.deepEqual([state.player.hearts, heard('blast')[0].radius, run.ranked], [10, 68, false]);

  run.applyOptions(optionsWith({ enemies: '10', tnt: '10', plain: '0' }));
  run.advance(10);
  assert.equal(state.enemies.length, 10);
  assert.deepEqual(
    state.barrels.map(({ kind }) => kind),
    Array(10).fill('tnt'),
  );
});
