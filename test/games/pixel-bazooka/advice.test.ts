import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { adviceFor, adviceOnDefeat } from '../../../src/games/pixel-bazooka/view/advice.ts';
import { type BazookaRun, begin, standExposed } from './strategies.ts';

function adviceIn({ state, data }: BazookaRun): string {
  const advice = adviceFor(state, data.origin.setup);
  return advice ? inEnglish(advice) : '';
}

const behind = (ground: string): BazookaRun =>
  begin({ mode: 'custom', puzzle: `bazooka-level 1 ground ${ground} enemy bare bow peek 240 280 end` });

test('a typed level says so if it has a cliff that no blast digs', () => {
  assert.match(adviceIn(behind('32 280 36 96 68 96 72 280')), /cliff/);
  assert.equal(adviceIn(behind('28 280 68 240 108 280')), '');
  assert.equal(adviceIn(behind('72 280 76 96 108 280')), '');
});

test('a wound in the first levels, and any defeat, explain how to duck', () => {
  assert.equal(adviceIn(begin(1)), '');
  const [novice, veteran] = [1, 4].map((level) => standExposed(begin(level)));
  assert.match(adviceIn(novice), /duck/);
  assert.equal(adviceIn(veteran), '');
  assert.match(inEnglish(adviceOnDefeat(veteran.state)), /duck/);
  veteran.state.player.barrier = 0;
  assert.match(inEnglish(adviceOnDefeat(veteran.state)), /Sandbags/);
});
