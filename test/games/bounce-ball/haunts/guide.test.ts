import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../../src/core/maths.ts';
import { seeded } from '../../../../src/core/random.ts';
import { guideFor, MOST_STOPS, plotRoute } from '../../../../src/games/bounce-ball/haunts/rules/route.ts';
import { rules } from '../../../../src/games/bounce-ball/haunts/rules/rules.ts';
import { STOP_KINDS } from '../../../../src/games/bounce-ball/haunts/rules/state.ts';
import { RADIUS, SHOOTER, WIDEST_ANGLE } from '../../../../src/games/bounce-ball/rules/state.ts';
import { overlapAt } from '../boards.ts';
import { randomShot, settle } from '../strategies.ts';
import { begin, LEVELS } from './strategies.ts';

const TURNS = 4;
const SHOTS_A_TURN = 22;
/** Few levels have a boss, so those get this many times more shots. */
const BOSS_WEIGHT = 8;

/** Calls `check` with a copy of the state and a random shot, on the first few turns of every level. */
function forRandomShots(shotsATurn, check) {
  const dice = seeded('guide');
  for (const level of LEVELS) {
    const run = begin(level);
    for (let turn = 0; turn < TURNS && !run.outcome; turn++) {
      const saved = JSON.stringify(run.state);
      for (let shot = 0; shot < shotsATurn * (run.state.boss ? BOSS_WEIGHT : 1); shot++)
        check(JSON.parse(saved), randomShot(dice));
      run.play(randomShot(dice));
      settle(run);
    }
  }
}

/** Flies a shot tick by tick, up to its first merge if that comes at once. */
function eventsOf(state, shot) {
  const events = [];
  const emit = (event) => events.push(event);
  rules.apply(state, shot, emit);
  while (state.phase === 'fly') rules.tick(state, emit);
  if (events.at(-1).type === 'land') rules.tick(state, emit);
  return events;
}

/** Where each thing happened to the shot, as the player sees and hears it. */
function happenings(events, { shot }) {
  const landed = events.findIndex(({ type }) => type === 'land');
  return events
    .slice(0, landed < 0 ? undefined : landed + 1)
    .flatMap(({ type, x, y, toX, toY, fromX, fromY, value }) => {
      if (type === 'bounce' || type === 'swirl') return [[type, x, y]];
      if (type === 'bump' || type === 'land' || type === 'vanish') return [[type, x, y, value]];
      if (type === 'warp') return [[type, x, y, toX, toY]];
      if (type === 'merge') return [[type, fromX, fromY, value / 2]];
      return type === 'hurt' ? [[type, shot.x, shot.y]] : [];
    });
}

/** The same, as a guide foretells it. */
const foretold = (stops) =>
  stops.flatMap(({ kind, x, y, value }, index) => {
    const before = stops[index - 1];
    if (kind === 'wall' || kind === 'block' || kind === 'repelled') return [['bounce', x, y]];
    if (kind === 'curve') return before?.kind === 'curve' ? [] : [['swirl', x, y]];
    if (kind === 'exit') return [['warp', before.x, before.y, x, y]];
    if (kind === 'boss') return [['hurt', x, y]];
    const type = { bumper: 'bump', land: 'land', fade: 'vanish', possess: 'merge' }[kind];
    return type ? [[type, x, y, value]] : [];
  });

test('the guide is the flight to the last bit, through every piece, and names the ball that merges', () => {
  const seen = Object.fromEntries(STOP_KINDS.map((kind) => [kind, 0]));
  let shots = 0;
  forRandomShots(SHOTS_A_TURN, (state, shot) => {
    const { stops, end, match } = guideFor(state, shot.angle);
    const where = `Level ${state.level}, angle ${shot.angle}`;
    const expected = foretold(stops);
    const events = eventsOf(state, shot);
    const actual = happenings(events, state);
    const isWhole = STOP_KINDS.indexOf(end.kind) >= STOP_KINDS.indexOf('land');
    // Strict deep equality compares numbers with Object.is.
    assert.deepEqual(isWhole ? actual : actual.slice(0, expected.length), expected, where);

    const merge = events.find(({ type }) => type === 'merge');
    if (isWhole) assert.equal(!!merge, !!match, where);
    if (match)
      assert.ok(merge.id === match.id || (merge.fromX === match.x && merge.fromY === match.y), where);
    for (const { kind } of stops) seen[kind]++;
    shots++;
  });
  assert.ok(shots > 10_000, `Only ${shots} shots`);
  for (const [kind, count] of Object.entries(seen))
    assert.ok(count >= 20, `Only ${count} stops of the kind ${kind}`);
});

test('a route passes through nothing solid, and plotting it changes nothing', () => {
  forRandomShots(2, (state, { angle }) => {
    const before = JSON.stringify(state);
    const route = plotRoute(state, angle);
    assert.equal(JSON.stringify(state), before);

    const solid = {
      balls: state.loadedGhost ? [] : state.balls,
      obstacles: state.obstacles.filter(({ hits }) => !hits),
    };
    const posts = [...state.bumpers, ...(state.boss && state.boss.kind !== 'lady' ? [state.boss] : [])];
    for (const [index, to] of route.entries()) {
      const from = route[index - 1] ?? SHOOTER;
      if (to.kind === 'portal' || to.kind === 'exit') continue;
      assert.ok(Math.abs(distance(from, to) - to.distance) < 1e-9, `Level ${state.level}, angle ${angle}`);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        const depth = Math.max(
          overlapAt(solid, point),
          ...posts.map((post) => post.radius + RADIUS - distance(post, point)),
        );
        assert.ok(depth < 0.1, `Level ${state.level}, angle ${angle}: ${depth} deep`);
      }
    }
  });
});

test('every route ends, even among portals that face each other and whirlpools that overlap', () => {
  const { state } = begin(1);
  state.balls = [];
  state.portals = [300, 700].map((y) => ({ x: SHOOTER.x, y }));
  for (const whirlpools of [[], Array.from({ length: 8 }, () => ({ x: 300, y: 520, spin: 1 }))])
    for (let angle = -WIDEST_ANGLE; angle <= WIDEST_ANGLE; angle += 10) {
      const route = plotRoute({ ...state, whirlpools }, angle);
      assert.equal(route.at(-1).kind, 'land');
      assert.ok(route.length <= MOST_STOPS);
    }
});
