import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LOWEST_GROUND } from '../../../src/games/pixel-bazooka/level/types.ts';
import { aimAt, BYSTANDER, scenario, resumed } from './scenarios.ts';

const causes = ({ heard }) => heard('kill').map(({ cause }) => cause);

test('an unarmoured enemy dies of one blast, as a ragdoll that flies off in one piece', () => {
  const { run, state, blast } = scenario(`enemy bare bow peek 200 280\n${BYSTANDER}`);
  const [enemy] = state.enemies;
  blast(185, 276);
  run.advance(30);
  assert.equal(enemy.phase, 'dead');
  assert.ok(enemy.x > 230 && enemy.y < 250, `it is at ${enemy.x}, ${enemy.y}`);
  assert.equal(enemy.limbs.length, 6);
  for (const { x, y } of enemy.limbs) assert.ok(Math.hypot(x - enemy.x, y - enemy.y) < 14);
  run.advance(200);
  assert.deepEqual(enemy.limbs, []);
});

test('armour cracks, then shatters into 4 to 6 pieces, and a survivor gets up without it', () => {
  const { run, state, blast, heard } = scenario('enemy armoured bow peek 160 280');
  const [enemy] = state.enemies;
  blast(132, 262);
  run.advance(60);
  assert.deepEqual([enemy.armour, enemy.limbs.length, heard('armour-crack').length], [1, 0, 1]);

  const stood = enemy.x;
  blast(stood - 28, 262);
  assert.deepEqual([enemy.armour, enemy.phase], [0, 'down']);
  assert.ok(state.shards.length >= 4 && state.shards.length <= 6);
  run.advance(300);
  assert.equal(heard('get-up').length, 1);
  assert.ok(enemy.x > stood + 16);
  assert.ok(Math.abs(enemy.y - 264) < 1);
  assert.deepEqual([enemy.limbs, state.shards, run.outcome], [[], [], undefined]);
});

test('a direct hit only cracks whole armour, and kills through cracked armour', () => {
  const scene = scenario('enemy armoured bow stand 160 280');
  const { run, state } = scene;
  for (const expected of [[], ['direct']]) {
    run.play(aimAt(state, { x: state.enemies[0].x - 6, y: 260 }));
    run.advance(120);
    assert.deepEqual(causes(scene), expected);
  }
  assert.equal(scene.heard('armour-shatter').length, 1);
});

test('a hard landing kills, and a short drop does not', () => {
  for (const [y, expected] of [
    [136, ['fall']],
    [256, []],
  ] as const) {
    const scene = scenario(`block wood fixed 160 ${y} 16 8\nenemy armoured bow peek 168 ${y}`);
    scene.blast(168, y + 27);
    scene.run.advance(300);
    assert.deepEqual([scene.state.blocks, causes(scene)], [[], expected]);
  }
});

test('a wall that holds shields the enemy behind it', () => {
  const fates = ['block stone fixed 184 216 16 64', ''].map((wall) => {
    const scene = scenario(`${wall}\nenemy bare bow peek 206 280`);
    scene.blast(175, 264);
    return causes(scene);
  });
  assert.deepEqual(fates, [[], ['blast']]);
});

test('barrels go off one after another, and TNT reaches further than a plain barrel', () => {
  const chainOf = (kind, xs) => {
    const { run, blast, heard } = scenario(
      `barrel ${kind} ${xs.map((x) => `${x} 280`).join(' ')}\n${BYSTANDER}`,
    );
    blast(xs[0] - 30, 270);
    run.advance(200);
    assert.equal(run.report().metrics.bestChain, heard('blast').length - 1);
    return heard('blast').slice(1);
  };
  const chain = chainOf('tnt', [120, 175, 230, 285]);
  assert.deepEqual(
    chain.map((link) => link.chain),
    [1, 2, 3, 4],
  );
  assert.ok(chain.every((link, index) => index === 0 || link.tick > chain[index - 1].tick + 6));
  assert.equal(chainOf('plain', [120, 175, 230, 285]).length, 1);
  assert.equal(chainOf('plain', [120, 150, 180]).length, 3);
});

test('a blast that breaks wood only cracks stone, and a beam loses only its near end', () => {
  const { state, blast } = scenario(
    `block wood fixed 136 160 16 16\nblock stone fixed 184 160 16 16\n${BYSTANDER}`,
  );
  blast(168, 168);
  assert.deepEqual(
    state.blocks.map(({ material }) => material),
    ['stone', 'stone'],
  );
  assert.ok(state.blocks[0].health < 0.5);

  const beam = scenario('block wood solid 120 272 96 8\nenemy bare bow peek 310 280');
  beam.blast(118, 270);
  assert.deepEqual(
    beam.state.blocks.map(({ x, width }) => [Math.round(x), width]),
    [[192, 48]],
  );
});

test('a crater lowers the ground, and what stood there drops into it', () => {
  const { run, state, blast } = scenario(`block stone solid 184 248 24 32\n${BYSTANDER}`);
  for (const x of [188, 204]) blast(x, 304);
  run.advance(240);
  assert.ok(state.ground[49] > 300 && state.ground[49] <= LOWEST_GROUND);
  assert.deepEqual([state.ground[40], state.ground[60]], [280, 280]);
  const [block] = state.blocks;
  assert.ok(block.y > 274 && !block.awake, `it rests at ${block.y}`);
});

const HOUSE = `block wood solid 160 184 8 24 160 208 8 24 160 232 8 24 160 256 8 24
block wood solid 184 184 8 24 184 208 8 24 184 232 8 24 184 256 8 24
block stone solid 160 176 32 8 168 160 16 16
wall wood 160 184 32 96\n${BYSTANDER}`;

test('a tower stands exactly still until it is hit, then falls with its back wall', () => {
  const { run, state, blast, heard } = scenario(HOUSE);
  const before = structuredClone(state.blocks);
  blast(90, 280);
  run.advance(600);
  assert.deepEqual(state.blocks, before);

  blast(176, 262);
  run.advance(300);
  assert.ok(state.blocks.every(({ y, form }) => form === 'fixed' || y > 220));
  assert.deepEqual([state.walls, heard('collapse').length], [[], 1]);
});

test('a tower saved in the tick that its legs went still falls', () => {
  const { run, state } = scenario(HOUSE);
  run.play(aimAt(state, { x: 160, y: 262 }));
  while (state.projectiles.length > 0) run.advance(1);
  const copy = resumed(run);
  copy.advance(300);
  assert.ok(copy.state.blocks.every(({ y, form }) => form === 'fixed' || y > 200));
});

test('a falling block crushes an enemy that the blast never reached', () => {
  const scene = scenario(
    'block wood fixed 176 160 8 8\nblock stone solid 168 136 24 24\nenemy bare bow peek 180 280',
  );
  scene.blast(180, 190);
  assert.deepEqual(causes(scene), []);
  scene.run.advance(300);
  assert.deepEqual(causes(scene), ['crush']);
  assert.deepEqual([scene.run.outcome, scene.run.report().metrics.crushed], ['won', 1]);
});

for (const kind of ['water', 'spikes', 'lava']) {
  test(`${kind} kills an armoured enemy that drops in`, () => {
    const scene = scenario(
      `hazard ${kind} 120 264 120\nblock wood fixed 168 232 16 8\nenemy armoured bow peek 176 232`,
    );
    scene.blast(176, 260);
    scene.run.advance(200);
    assert.deepEqual(causes(scene), [kind]);
  });
}

test('water puts a missile out', () => {
  const { run, state, heard } = scenario(`hazard water 120 264 120\n${BYSTANDER}`);
  run.play(aimAt(state, { x: 180, y: 264 }));
  run.advance(200);
  assert.deepEqual([heard('splash').length, heard('blast').length], [1, 0]);
});

test('an enemy thrown out of the world, or buried in it, does not hold the level up', () => {
  const thrown = scenario('enemy armoured bow peek 312 280');
  for (let hit = 0; hit < 2; hit++) thrown.blast(286, 262);
  thrown.run.advance(300);
  assert.deepEqual([causes(thrown), thrown.run.outcome], [['lost'], 'won']);

  const buried = scenario('enemy armoured bow peek 200 320');
  buried.blast(200, 280);
  buried.run.advance(300);
  assert.equal(buried.run.outcome, 'won');
});
