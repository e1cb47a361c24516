import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../../src/core/maths.ts';
import { map } from '../../../../src/games/bounce-ball/haunts/map/map.ts';
import { LEVELS as AUTHORED } from '../../../../src/games/bounce-ball/haunts/rules/layout.ts';
import { LAST_LEVEL } from '../../../../src/games/bounce-ball/haunts/rules/state.ts';
import { lessonOf } from '../../../../src/games/bounce-ball/haunts/view/feedback.ts';
import { info } from '../../../../src/games/bounce-ball/rules/info.ts';
import { partnerOf } from '../../../../src/games/bounce-ball/rules/merge.ts';
import { DIAMETER, RADIUS } from '../../../../src/games/bounce-ball/rules/state.ts';
import { assertGolden, byLevel } from '../../../support/golden.ts';
import { overlapAt } from '../boards.ts';
import { playOut, randomBot } from '../strategies.ts';
import { begin, casualBot, LEVELS, planningBot, stretchesOf, survey } from './strategies.ts';

const states = LEVELS.map((level) => begin(level).state);

test('the levels are as they were released', () => {
  assert.deepEqual([AUTHORED.length, info.modes.haunts.lastLevel], [LAST_LEVEL, LAST_LEVEL]);
  assertGolden(
    new URL('levels.golden.json', import.meta.url),
    byLevel(states.map((state) => JSON.stringify(state))),
  );
});

test('each level has its own layout, a goal, room for its pieces, and no merge waiting to happen', () => {
  assert.equal(new Set(AUTHORED.map(([, , , rows]) => rows)).size, LAST_LEVEL);
  for (const state of states) {
    const { level, balls, portals, boss, goal, wisps } = state;
    assert.ok(goal === 'reach' || wisps > 0 || boss, `Level ${level}`);
    for (const ball of balls) {
      assert.equal(partnerOf(balls, ball), undefined, `Level ${level}`);
      assert.ok(
        portals.every((portal) => distance(portal, ball) > DIAMETER - 0.01),
        `Level ${level}`,
      );
      assert.ok(!boss || distance(boss, ball) >= boss.radius + RADIUS, `Level ${level}`);
    }
  }
});

test('each piece and boss has a lesson and a landmark where it first appears', () => {
  const ideas = [
    ({ bumpers }) => bumpers.length,
    ({ balls }) => balls.some(({ holds }) => holds === 'bomb'),
    ({ portals }) => portals.length,
    ({ ghostEvery }) => ghostEvery,
    ({ whirlpools }) => whirlpools.length,
    ({ tidal }) => tidal,
  ];
  const firsts = [...ideas.map((has) => states.find(has)), ...states.filter(({ boss }) => boss)];
  assert.ok(firsts.every(lessonOf));
  assert.deepEqual(
    firsts.map(({ level }) => level).toSorted((a, b) => a - b),
    Object.keys(map.landmarks).map(Number),
  );
});

test('a bot that sees only the guide wins every level at its first try, and no balls overlap', () => {
  for (const level of LEVELS) {
    const run = playOut(begin(level), planningBot, 'bot', (state) => {
      if (state.phase === 'aim')
        for (const ball of state.balls) assert.ok(overlapAt(state, ball) < 0.1, `Level ${level}`);
    });
    assert.equal(run.outcome, 'won', `Level ${level}`);
  }
});

test('planning wins over twice as often as random shooting, and needs more shots in each place', () => {
  const places = stretchesOf(30).map((levels) =>
    [planningBot, randomBot].map((bot) => survey(bot, levels, 1)),
  );
  for (const [index, [planned, random]] of places.entries()) {
    assert.ok(planned.wins >= 2 * random.wins, `${planned.wins} against ${random.wins}`);
    assert.ok(index === 0 || planned.shots > places[index - 1][0].shots);
  }
});

test('a casual player wins less often as the levels go on, and meets no wall', () => {
  const [first, , last] = stretchesOf(30).map((levels) => survey(casualBot, levels, 2));
  assert.ok(first.wins > last.wins && last.wins > 0.6, `${first.wins}, then ${last.wins}`);
  for (const level of LEVELS)
    assert.ok(
      ['a', 'b', 'c', 'd', 'e'].some((seed) => playOut(begin(level), casualBot, seed).outcome === 'won'),
      `Level ${level}`,
    );
});
