import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { storageCause } from '../../src/storage/faults.ts';
import { SaveQueue } from '../../src/storage/save-queue.ts';

test('a write that fails before an earlier one has committed is still tried again, by itself', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const queue = new SaveQueue();
  let [commit, tries] = [() => {}, 0];
  const earlier = queue.write('run', () => new Promise<void>((resolve) => (commit = resolve)));
  const job = async () => assert.ok(++tries > 2, 'Full');
  await assert.rejects(queue.write('run', job));
  commit();
  await earlier.then(() => queue.retry());
  assert.deepEqual([tries, !!queue.fault], [2, true]);
  const saved = new Promise((resolve) => queue.addEventListener('change', resolve));
  t.mock.timers.tick(3000);
  await saved;
  assert.deepEqual([tries, queue.fault], [3, undefined]);
});

test('a fault is called full or blocked only if it is', () => {
  const wrapped = (name) => ({ name: 'AbortError', inner: new DOMException('No room.', name) });
  assert.deepEqual(
    [wrapped('QuotaExceededError'), wrapped('SecurityError'), new TypeError('x is not a function')].map(
      (error) => inEnglish(storageCause(error)),
    ),
    [
      'This device’s storage is full.',
      'This browser blocks storage.',
      'Storage failed (TypeError: x is not a function).',
    ],
  );
  const denied = new DOMException('The user denied permission to access the database.', 'UnknownError');
  assert.equal(inEnglish(storageCause(denied)), 'This browser blocks storage.');
});
