import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHandler } from '../../src/board/worker/handler.ts';
import type { Message } from '../../src/core/catalogue.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { arrowEscape } from '../../src/games/arrow-escape/puzzle/kit.ts';
import { handle } from '../../src/games/arrow-escape/worker.ts';

const { generate } = arrowEscape;
const failToLoad = () => Promise.reject(new Error('offline'));

test('a level is generated without loading the methods or the packs', async () => {
  const offline = createHandler(generate, failToLoad, failToLoad);
  assert.deepEqual(await offline([7, 'generate', [{ level: 3 }]]), [7, generate({ level: 3 })]);
  await assert.rejects(offline([8, 'check', ['>*']]), /offline/);
  await assert.rejects(offline([9, 'generate', [{ pack: 'locks', level: 3 }]]), /offline/);
});

test("the worker deals a pack's level as the kit does", async () => {
  const order = { pack: 'locks', level: 12 };
  assert.deepEqual(await handle([1, 'generate', [order]]), [1, generate(order)]);
});

test('a text comes back tidy, or with a reason that can be posted', async () => {
  assert.deepEqual(await handle([1, 'check', ['R@\r\n']]), [1, '> *']);
  for (const [text, english] of [
    [
      '>**<',
      'This board cannot be cleared: the arrows at row 1, column 2 and at row 1, column 3 block each other.',
    ],
    ['>*\n.*', 'Line 2: "*" in column 2 is a head with no body leading into it.'],
  ]) {
    const [id, value, failure] = structuredClone(await handle([2, 'check', [text]]));
    assert.deepEqual([id, value, inEnglish(failure as Message)], [2, undefined, english]);
  }
});
