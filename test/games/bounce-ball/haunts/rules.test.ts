import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay, snapshotOf } from '../../../../src/core/formats.ts';
import { runReplay } from '../../../../src/core/replay.ts';
import { resumeSnapshot } from '../../../../src/core/snapshot.ts';
import { blastReaches } from '../../../../src/games/bounce-ball/haunts/rules/bosses.ts';
import { guideFor } from '../../../../src/games/bounce-ball/haunts/rules/route.ts';
import { BOSS_RADIUS, BUMPER_RADIUS } from '../../../../src/games/bounce-ball/haunts/rules/state.ts';
import { addBall } from '../../../../src/games/bounce-ball/rules/cluster.ts';
import { definition } from '../../../../src/games/bounce-ball/rules/definition.ts';
import { ofType, shoot } from '../boards.ts';
import { playOut } from '../strategies.ts';
import { begin, planningBot } from './strategies.ts';

/** A run with a 2 loaded, these `[x, y, value, holds]` balls, and a wisp out of the way to keep it going. */
function scene(balls, changes = {}) {
  const run = begin(1);
  Object.assign(run.state, { balls: [], target: 256, loaded: 2, next: 4 }, changes);
  for (const [x, y, value, holds] of [[40, 40, 128, 'wisp'], ...balls])
    Object.assign(addBall(run.state, x, y, value), holds && { holds });
  return run;
}

const valuesOf = ({ state }) => state.balls.slice(1).map(({ value }) => value);
const bumperAt = (x, y) => ({ x, y, radius: BUMPER_RADIUS });
const stored = (run) => JSON.parse(JSON.stringify(snapshotOf(run)));

function bossOf(kind, value = 2) {
  const stations = [320, 520].map((x) => ({ x, y: 110 }));
  return {
    ...stations[0],
    radius: BOSS_RADIUS,
    kind,
    health: 3,
    fullHealth: 3,
    stations,
    station: 0,
    value,
    hurt: false,
  };
}

test('a merge frees a wisp, and the last one wins, even with the last shot', () => {
  const run = scene([[320, 40, 2, 'wisp']], { limit: 1 });
  delete run.state.balls[0].holds;
  assert.deepEqual(
    ofType(shoot(run), 'free').map(({ left }) => left),
    [0],
  );
  assert.equal(run.outcome, 'won');
});

test('a run is lost when the shots run out', () => {
  const run = scene([[320, 40, 8]], { limit: 2 });
  shoot(run);
  assert.equal(run.outcome, undefined);
  shoot(run);
  assert.equal(run.outcome, 'lost');
});

test('a bumper doubles a shot once, and never to the target', () => {
  const bumps = (loaded) => ofType(shoot(scene([], { loaded, bumpers: [bumperAt(320, 500)] })), 'bump');
  assert.ok(bumps(2).length > 1);
  assert.deepEqual(new Set(bumps(2).map(({ value }) => value)), new Set([4]));
  assert.deepEqual(new Set(bumps(128).map(({ value }) => value)), new Set([128]));
});

test('a bomb goes off only when it merges, and sets off the bombs that it reaches', () => {
  const balls = [
    [320, 40, 2, 'bomb'],
    [400, 40, 8, 'bomb'],
    [520, 40, 16, 'wisp'],
    [600, 40, 32],
  ];
  assert.deepEqual(ofType(shoot(scene(balls, { loaded: 64 })), 'blast'), []);
  const run = scene(balls);
  const events = shoot(run);
  assert.deepEqual(
    ofType(events, 'blast').map(({ x }) => x),
    [320, 400],
  );
  assert.equal(ofType(events, 'free').length, 1);
  assert.deepEqual(valuesOf(run), [32]);
});

test('a portal sends a shot out of its twin, steered by where it entered', () => {
  const portals = [
    { x: 320, y: 600 },
    { x: 480, y: 300 },
  ];
  const run = scene([[480, 40, 2]], { portals });
  const afterExit = (angle) => guideFor(run.state, angle).stops[3].x;
  assert.ok(afterExit(-40) > 520 && afterExit(40) < 440);
  shoot(run);
  assert.deepEqual(valuesOf(run), [4]);
});

test('a ball that rests on a portal falls in', () => {
  const run = scene([[480, 160, 8]], {
    portals: [
      { x: 320, y: 600 },
      { x: 480, y: 300 },
    ],
  });
  assert.equal(ofType(shoot(run), 'vanish').length, 1);
  assert.deepEqual(valuesOf(run), [8]);
});

test('a ghost passes through other balls to its equal, and fades if it has none', () => {
  const column = [
    [320, 40, 2],
    [320, 120, 8],
    [320, 200, 16],
  ];
  const [matched, unmatched] = [2, 32].map((loaded) => scene(column, { loaded, loadedGhost: true }));
  const [merge] = ofType(shoot(matched), 'merge');
  assert.deepEqual([merge.y, merge.value], [40, 4]);
  assert.equal(ofType(shoot(unmatched), 'vanish').length, 1);
  assert.deepEqual(valuesOf(unmatched), [2, 8, 16]);
});

test('a swap keeps a ghost for later', () => {
  const run = scene([], { loadedGhost: true });
  run.play({ type: 'swap' });
  assert.deepEqual([run.state.loadedGhost, run.state.nextGhost, run.state.next], [false, true, 2]);
});

test('a whirlpool bends a shot the way it spins, and the tide reverses it', () => {
  const run = scene([], { whirlpools: [{ x: 320, y: 600, spin: 1 }], tidal: true });
  const firstWall = () => ofType(shoot(run), 'bounce')[0].x;
  assert.deepEqual([firstWall(), firstWall()].map(Math.round), [600, 40]);
});

test('only a blast hurts the king, who then leaps away with a new bomb', () => {
  assert.deepEqual(ofType(shoot(scene([], { boss: bossOf('king') })), 'hurt'), []);
  const run = scene([[320, 230, 2, 'bomb']], { boss: bossOf('king') });
  shoot(run);
  const { boss, balls } = run.state;
  assert.deepEqual([boss.health, boss.x], [2, 520]);
  assert.ok(balls.some((ball) => ball.holds === 'bomb' && blastReaches(boss, ball)));
});

test('only a shot from a portal hurts the lady, who moves after every shot', () => {
  const portals = [600, 400].map((y) => ({ x: 320, y }));
  const [direct, warped] = [[], portals].map((given) => scene([], { boss: bossOf('lady'), portals: given }));
  for (const run of [direct, warped]) shoot(run);
  assert.deepEqual([direct.state.boss.health, direct.state.boss.x, warped.state.boss.health], [3, 520, 2]);
});

test('only its own number hurts the kraken, which then takes another', () => {
  const [wrong, right] = [4, 2].map((value) => scene([], { boss: bossOf('kraken', value) }));
  for (const run of [wrong, right]) shoot(run);
  assert.deepEqual([wrong.state.boss.health, right.state.boss.health], [3, 2]);
  assert.notEqual(right.state.boss.value, 2);
});

test('a replay gives the same state, and a run resumed at any tick goes on as the original does', () => {
  for (const level of [15, 45, 90]) {
    const run = begin(level);
    let resumed;
    playOut(run, planningBot, 'resume', (state) => {
      if (state.shots > 3) return;
      resumed?.advance(1);
      if (resumed) assert.deepEqual(stored(resumed).state, stored(run).state);
      resumed = state.phase === 'aim' ? undefined : resumeSnapshot(definition, stored(run));
    });
    assert.deepEqual(runReplay(definition, formatReplay(run)).state, run.state);
  }
});

test('a state that would break the game is refused, with the cause', () => {
  const damages = [
    [(state) => state.portals.pop(), /pairs/],
    [(state) => (state.boss.stations = []), /boss\.stations/],
    [(state) => (state.boss.health = 9), /full health/],
    [(state) => (state.balls[0].holds = 'gold'), /balls\.0\.holds/],
    [(state) => (state.level = 91), /level/],
  ];
  for (const [damage, message] of damages) {
    const snapshot = stored(begin(60));
    damage(snapshot.state);
    assert.throws(() => resumeSnapshot(definition, snapshot), { code: 'bad-snapshot', message });
  }
});
