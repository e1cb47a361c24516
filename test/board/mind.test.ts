import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serveLazyMind } from '../../src/board/mind.ts';
import * as study from '../../src/games/arrow-escape/study.ts';

const { generate } = study.kit;

test('a level is dealt without the study, which all else needs', async () => {
  const mind = serveLazyMind(generate, () => Promise.reject(new Error('offline')));
  const origin = { setup: { mode: 'levels', level: 3 }, seed: '' };
  assert.deepEqual(await mind([7, 'choose', [origin]]), [7, generate({ level: 3 })]);
  await assert.rejects(mind([8, 'check', ['>*']]), /offline/);
});

test('a text comes back tidy, or with the cause of its refusal', async () => {
  const mind = serveLazyMind(generate, () => Promise.resolve(study));
  assert.deepEqual(await mind([1, 'check', ['R@\r\n']]), [1, '> *']);
  assert.deepEqual(await mind([2, 'check', ['>**<']]), [2, undefined, 'This board has no solution.']);
});
