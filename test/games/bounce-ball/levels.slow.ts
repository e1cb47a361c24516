import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { briefingOf } from '../../../src/games/bounce-ball/view/feedback.ts';
import { TOUCH, within } from '../../../src/games/bounce-ball/rules/cluster.ts';
import { traceShot } from '../../../src/games/bounce-ball/rules/flight.ts';
import { overlapAt } from './boards.ts';
import { aimingBot, begin, playOut, randomBot } from './strategies.ts';

const levels = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

const randomWins = (tried) =>
  tried.filter((level, i) => playOut(begin(level), randomBot, `random ${i}`).outcome === 'won').length /
  tried.length;

test('a bot that sees only the guide wins levels 1 to 200 at its first try', () => {
  const lost = levels(1, 200).filter((level) => playOut(begin(level), aimingBot).outcome !== 'won');
  assert.deepEqual(lost, []);
});

test('random shooting wins the first levels often, and those past 30 rarely', () => {
  assert.ok(randomWins(levels(1, 10)) >= 0.7);
  assert.ok(randomWins(levels(31, 200, 4)) <= 0.1);
});

test('a briefing gives the goal, the value that bursts and, in the first six levels, a lesson', () => {
  const briefing = (level) => briefingOf(begin(level).state).map(inEnglish);
  assert.deepEqual(briefing(0), ['Stay above the line']);
  assert.deepEqual(briefing(6), ['Make 256', 'Misses bring down a new row']);
  assert.deepEqual(briefing(7), ['Make 128']);
  assert.deepEqual(briefing(9), ['Clear the board', 'Balls burst at 32']);
});

test('every board is its own, with no overlap and no merge waiting to happen', () => {
  const tried = [...levels(1, 200), 1_000_000];
  const boards = tried.map((level) => {
    const { state } = begin(level);
    for (const ball of state.balls) {
      assert.ok(overlapAt(state, ball) < 0.01, `Level ${level}`);
      const equals = state.balls.filter((other) => other.value === ball.value && within(ball, other, TOUCH));
      assert.deepEqual(equals, [ball], `Level ${level}`);
    }
    return JSON.stringify(state.balls);
  });
  assert.equal(new Set(boards).size, tried.length);
});

test('a level is the same for everyone, and endless play follows its seed', () => {
  assert.deepEqual(begin(40, 'one').state, begin(40, 'two').state);
  assert.notDeepEqual(begin(0, 'one').state.balls, begin(0, 'two').state.balls);
});

test('in a clearing level, a ball in hand can always merge along the guide', () => {
  const canMerge = (state) =>
    levels(-780, 780, 10).some((angle) => {
      const { lands, end } = traceShot(state, angle);
      const inHand = state.balls.filter(({ value }) => value === state.loaded || value === state.next);
      return lands && inHand.some((ball) => within(ball, end, TOUCH));
    });
  for (const level of levels(9, 200, 21))
    playOut(begin(level), randomBot, 'deal', (state) => {
      if (state.phase === 'aim') assert.ok(canMerge(state), `Level ${level}, shot ${state.shots}`);
    });
});
