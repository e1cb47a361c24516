import assert from 'node:assert/strict';
import { test } from 'node:test';
import { casualBot, plannerBot, randomBot, winRate } from './strategies.ts';

/** The mean win rate over each third of the levels. */
const byThird = (bot, tries) =>
  [0, 20, 40].map(
    (before) =>
      Array.from({ length: 20 }, (_, index) => winRate(before + index + 1, bot, tries)).reduce(
        (sum, rate) => sum + rate,
      ) / 20,
  );

test('Constellations gets harder for bots of two skills, and planning pays', () => {
  const [planner, casual, random] = [byThird(plannerBot, 3), byThird(casualBot, 8), byThird(randomBot, 3)];
  const rates = JSON.stringify({ planner, casual, random });
  assert.ok(casual[0] > casual[1] && casual[1] > casual[2] && casual[2] > 0.35, rates);
  assert.ok(planner[0] > planner[2] && planner[2] > casual[2], rates);
  assert.ok(
    planner.every((rate, third) => rate > 2 * random[third]),
    rates,
  );
});
