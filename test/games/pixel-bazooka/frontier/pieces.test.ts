import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay, snapshotOf } from '../../../../src/core/formats.ts';
import { runReplay } from '../../../../src/core/replay.ts';
import { resumeSnapshot } from '../../../../src/core/snapshot.ts';
import { BOSSES } from '../../../../src/games/pixel-bazooka/frontier/rules/bosses.ts';
import { trajectories } from '../../../../src/games/pixel-bazooka/frontier/rules/flight.ts';
import { frontierSimulationOf } from '../../../../src/games/pixel-bazooka/frontier/rules/rules.ts';
import { CHOICES } from '../../../../src/games/pixel-bazooka/frontier/rules/state.ts';
import { explode } from '../../../../src/games/pixel-bazooka/rules/blast.ts';
import { definition } from '../../../../src/games/pixel-bazooka/rules/definition.ts';
import { BYSTANDER, scenario } from '../scenarios.ts';
import { frontier, interruptedFrontier } from './players.ts';

const FLAT = { angle: 0, power: 100 };
/** It comes down at about x = 205. */
const LOB = { angle: 600, power: 32 };

/** A level of format 2, with two of each missile. */
function range(text: string) {
  const { run, state, heard } = scenario(`${text} missile cluster 2 missile drill 2 missile fire 2`, {}, 2);
  return {
    run,
    state,
    heard,
    shoot(choice, aim, ticks = 200) {
      run.play(choice);
      assert.ok(run.play(aim));
      run.advance(ticks);
    },
    blast: (x, y) =>
      explode(
        frontierSimulationOf(state, () => {}),
        'missile',
        { x, y },
      ),
  };
}

/** How many die of one shot. */
function kills(text: string, choice, aim, ticks?) {
  const { shoot, heard } = range(`${text} ${BYSTANDER}`);
  shoot(choice, aim, ticks);
  return heard('kill').length;
}

test('a cluster clears a line of enemies that a plain missile cannot, and counts as one hit', () => {
  const line = 'enemy bare bow peek 160 280, 205 280, 250 280';
  assert.deepEqual([kills(line, 'plain', LOB), kills(line, 'cluster', LOB)], [1, 3]);
  const { shoot, state } = range(line);
  shoot('cluster', LOB);
  assert.equal(state.tally.hits, 1);
});

test('steel neither breaks nor lets a blast through, but a drill passes it', () => {
  const wall = (material) => `block ${material} fixed 120 232 8 48 enemy bare bow stand 135 280`;
  assert.deepEqual([kills(wall('stone'), 'plain', FLAT), kills(wall('steel'), 'plain', FLAT)], [1, 0]);
  assert.equal(kills(wall('steel'), 'drill', FLAT), 1);
  const { blast, state } = range(`block steel fixed 120 232 8 48 barrel tnt 137 280 ${BYSTANDER}`);
  blast(119, 270);
  assert.deepEqual([state.blocks[0].health, state.barrels[0].fuse], [1, 0]);
});

test('fire runs along wood and rubber to an armoured enemy, and stops at stone', () => {
  const trail = (link) =>
    `block wood fixed 120 240 8 40, 128 272 48 8 block ${link} fixed 176 272 32 8 block wood fixed 208 272 48 8 enemy armoured bow peek 248 272`;
  const shots = [
    ['wood', 'plain'],
    ['wood', 'fire'],
    ['rubber', 'fire'],
    ['stone', 'fire'],
  ];
  assert.deepEqual(
    shots.map(([link, choice]) => kills(trail(link), choice, FLAT, 300)),
    [0, 1, 1, 0],
  );
});

test('rubber banks a missile on to an enemy that it flew over', () => {
  const yard = (material) => `block ${material} fixed 200 200 8 80 enemy bare bow stand 140 280`;
  const shot = { angle: 140, power: 70 };
  assert.deepEqual([kills(yard('steel'), 'plain', shot), kills(yard('rubber'), 'plain', shot)], [0, 1]);
});

test('a fan lifts a missile until it is broken', () => {
  const { state, blast } = range(`machine fan 120 280 ${BYSTANDER}`);
  const reach = () => trajectories(state, { angle: 100, power: 40 })[0].x;
  const lifted = reach();
  blast(120, 263);
  assert.ok(lifted > reach() + 100, `${lifted} against ${reach()}`);
});

test('a generator shields the enemies in its range, and no others', () => {
  const { state, blast } = range('machine generator 300 280 enemy bare bow peek 200 280, 100 280');
  const phases = () => state.enemies.map(({ phase }) => phase === 'dead');
  for (const x of [200, 100]) blast(x, 246);
  assert.deepEqual(phases(), [false, true]);
  for (const x of [300, 200]) blast(x, 252);
  assert.deepEqual(phases(), [true, true]);
});

test('a burst balloon drops its deck, which crushes an enemy through a shield', () => {
  const { run, blast, heard } = range(
    'block steel fixed 176 160 48 8 machine balloon 200 96 machine generator 300 280 enemy bare bow peek 200 280',
  );
  blast(120, 84);
  run.advance(90);
  assert.deepEqual(heard('kill'), []);
  blast(186, 84);
  run.advance(90);
  assert.deepEqual(
    heard('kill').map(({ cause }) => cause),
    ['crush'],
  );
});

test('the juggernaut is hurt only from behind, rages at half health, and its fall wins the battle', () => {
  const { run, state, blast, heard } = range('boss juggernaut 200 280');
  const [boss] = state.bosses;
  for (const [x, y] of [
    [163, 260],
    [200, 239],
  ])
    blast(x, y);
  assert.equal(boss.health, BOSSES.juggernaut.health);
  while (boss.health > 0) {
    assert.equal(boss.behaviour === 'volley', boss.health <= BOSSES.juggernaut.health / 2);
    blast(boss.x + 25, boss.y - 12.5);
    run.advance(21);
  }
  run.advance(200);
  assert.deepEqual([run.outcome, run.report().metrics.kills, heard('end').length], ['won', 1, 1]);
});

test('the airship’s envelope turns a missile away, but not fire', () => {
  const loss = (choice) => {
    const { state, shoot } = range('boss airship 150 280');
    shoot(choice, { angle: 200, power: 100 }, 30);
    return BOSSES.airship.health - state.bosses[0].health;
  };
  assert.deepEqual([loss('plain'), loss('fire')], [0, 2]);
});

test('either boss beats a player who only stands', () => {
  for (const boss of ['juggernaut 200 280', 'airship 200 140']) {
    const { run } = range(`boss ${boss}`);
    run.play('raise');
    run.advance(3600);
    assert.equal(run.outcome, 'lost', boss);
  }
});

test('a missile that has run out cannot be chosen, and two plain shots bring it back', () => {
  const { run, state, shoot } = range(BYSTANDER);
  for (let shot = 0; shot < 2; shot++) shoot('drill', FLAT, 100);
  assert.deepEqual([state.chosen, run.play('drill')], ['plain', false]);
  shoot('plain', FLAT, 100);
  assert.equal(state.stock.drill, 0);
  shoot('plain', FLAT, 100);
  assert.deepEqual(state.stock, { cluster: 2, drill: 1, fire: 2 });
});

test('every missile flies the path that its aiming line shows', () => {
  const aims = fc.record({
    angle: fc.integer({ min: -100, max: 800 }),
    power: fc.integer({ min: 20, max: 100 }),
  });
  const property = fc.property(
    fc.constantFrom(11, 15, 18),
    fc.constantFrom(...CHOICES),
    aims,
    (level, choice, aim) => {
      const run = frontier(level);
      // An enemy that rises is a larger target than the line allowed for.
      for (const enemy of run.state.enemies) enemy.behaviour = 'stand';
      run.play(choice);
      const [first, ...bomblets] = trajectories(run.state, aim);
      run.play(aim);
      const flown = () =>
        run.state.projectiles.filter(({ kind }) => kind === 'missile').map(({ x, y }) => ({ x, y }));
      for (const point of first.points.slice(0, -1)) {
        assert.deepEqual(flown(), [point]);
        run.advance(1);
      }
      // The first bomblet to land changes what the others meet.
      for (
        let tick = 0;
        tick < Math.min(...bomblets.map(({ points }) => points.length - 1), bomblets.length * 600);
        tick++
      ) {
        assert.deepEqual(
          flown(),
          bomblets.map(({ points }) => points[tick]),
        );
        run.advance(1);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a run that is resumed with each missile in the air replays to the same state', () => {
  const run = interruptedFrontier(24);
  assert.equal(run.state.tally.shots, 4);
  assert.deepEqual(runReplay(definition, formatReplay(run)).state, run.state);
});

test('a snapshot that the rules would trip over is refused', () => {
  const damages = [
    (state) => (state.level.bosses = []),
    (state) => (state.bosses[0].phase = 'down'),
    (state) => (state.blocks[0].material = 'glass'),
    (state) => Object.assign(state, { chosen: 'fire', stock: { ...state.stock, fire: 0 } }),
  ];
  for (const damage of damages) {
    const snapshot = structuredClone(snapshotOf(frontier(12)));
    damage(snapshot.state);
    assert.throws(() => resumeSnapshot(definition, snapshot), /This snapshot is damaged/);
  }
});
