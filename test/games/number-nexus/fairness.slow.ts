import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../../src/core/maths.ts';
import {
  AREA,
  FEWEST_BUBBLES,
  GAP,
  GOAL,
  MOST_BUBBLES,
  radiusOf,
} from '../../../src/games/number-nexus/rules/state.ts';
import { begin, groupsOf, plannerBot, playOut, randomBot, sweeperBot } from './strategies.ts';

const PACES = ['slow', 'medium', 'fast'];
const EVERY_SETTING = [8, 9, 10, 11, 12, 13, 14, 15].flatMap((bubbleCount) =>
  PACES.flatMap((floatSpeed) => PACES.map((spawnRate) => ({ bubbleCount, floatSpeed, spawnRate }))),
);

function assertPlayable(state) {
  assert.ok(groupsOf(state).length > 0, 'a dead end');
  assert.ok(state.bubbles.length >= FEWEST_BUBBLES && state.bubbles.length <= MOST_BUBBLES);
}

function assertSpaced({ bubbles }) {
  bubbles.forEach((bubble, index) => {
    const radius = radiusOf(bubble.value);
    assert.ok(Math.min(bubble.x, bubble.y, AREA.width - bubble.x, AREA.height - bubble.y) >= radius);
    for (const other of bubbles.slice(0, index)) {
      assert.ok(distance(bubble, other) >= radius + radiusOf(other.value) + GAP);
    }
  });
}

test('200 seeds, across every setting, go past 2048 with no dead end', () => {
  for (let seed = 0; seed < 200; seed++) {
    const run = begin(`seed ${seed}`, 'endless', EVERY_SETTING[seed % EVERY_SETTING.length]);
    const { state } = playOut(run, plannerBot, assertPlayable);
    assert.ok(state.highest > GOAL && state.moves < 600, `seed ${seed} took ${state.moves} moves`);
  }
});

test('a player who never waits for a spawn always has a merge', () => {
  const run = begin('hasty');
  for (let move = 0; move < 3000; move++) {
    assert.ok(run.play(plannerBot(run.state)));
    assertPlayable(run.state);
  }
  assert.ok(run.state.score < Number.MAX_SAFE_INTEGER / 1e6);
});

test('in a limited game, planning scores at least 1.5 times as much as chance', () => {
  const total = (bot) => {
    const runs = Array.from({ length: 40 }, (_, seed) => playOut(begin(`seed ${seed}`, 'moves'), bot));
    return runs.reduce((sum, run) => sum + run.state.score, 0);
  };
  const planned = total(plannerBot);
  assert.ok(planned >= 1.5 * total(randomBot));
  assert.ok(planned >= 1.5 * total(sweeperBot));
});

test('on the most crowded, fastest board, bubbles stay inside and apart at every tick', () => {
  const run = begin('crowd', 'endless', { bubbleCount: 15, floatSpeed: 'fast', spawnRate: 'fast' });
  for (let tick = 0; tick < 12_000; tick++) {
    if (tick % 90 === 0) run.play(plannerBot(run.state));
    if (tick % 1000 === 0 && run.grant('shuffle')) run.play({ type: 'shuffle' });
    assertSpaced(run.state);
    run.advance(1);
    assertSpaced(run.state);
  }
});
