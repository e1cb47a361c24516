import assert from 'node:assert/strict';
import { test } from 'node:test';
import { common } from '../../src/core/messages/common.ts';
import { serverAddress } from '../../src/hub/cloud/address.ts';
import { withUniqueNames } from '../../src/hub/cloud/device-names.ts';
import { CloudError } from '../../src/hub/cloud/error.ts';
import { RetryScheduler, retryDelay } from '../../src/hub/cloud/retry-scheduler.ts';

test('a server’s address reads the same however it is typed or pasted', () => {
  for (const typed of [
    'Arcade.Example/play',
    ' \u200Bhttps://arcade.example/play/\n',
    'https://arcade.example/play/index.html?a#/cloud',
  ])
    assert.equal(serverAddress(typed, 'https:'), 'https://arcade.example/play/');
  assert.equal(serverAddress('localhost:4173', 'https:'), 'http://localhost:4173/');
});

test('an address that cannot work is refused with the cause', () => {
  for (const [typed, cause] of [
    ['my server', /not a web address/],
    ['ftp://arcade.example', /starts with/],
    ['https://ada:secret@arcade.example', /password/],
    ['http://arcade.example', /only an https/],
  ] as const)
    assert.throws(() => serverAddress(typed, 'https:'), cause);
});

test('a secure page that cannot reach http://localhost says why', async (t) => {
  Object.assign(globalThis, {
    localStorage: { getItem: () => null },
    document: { querySelector: () => null },
    location: { protocol: 'https:' },
    navigator: { onLine: true },
    addEventListener() {},
  });
  // As Safari does, which counts it as mixed content.
  t.mock.method(globalThis, 'fetch', () => Promise.reject(new TypeError('Load failed')));
  const { request } = await import('../../src/hub/cloud/api.ts');
  const health = (server: string) => request('GET /api/health', { server });
  await assert.rejects(
    health('http://localhost:4173/'),
    /Safari .* Open the arcade at http:\/\/localhost:4173\//,
  );
  await assert.rejects(health('https://arcade.example/'), { message: 'arcade.example cannot be reached.' });
});

test('retries back off to five minutes, and wait as long as the server asks', () => {
  assert.deepEqual(
    [1, 2, 3, 9, 2000].map((failures) => retryDelay(failures, new Error('Down'), 0)),
    [2000, 4000, 8000, 300_000, 300_000],
  );
  assert.equal(
    retryDelay(1, new CloudError('too-many-requests', common.verbatim({ text: 'Wait' }), 429, 40), 1),
    40_000,
  );
});

test('what only the server’s owner can mend is tried again after half an hour at the soonest', () => {
  for (const error of [
    new CloudError('banned', common.verbatim({ text: 'No' }), 403),
    new CloudError('server-full', common.verbatim({ text: 'Full' }), 507),
  ])
    assert.equal(retryDelay(1, error, 1), 1_800_000);
});

test('no two devices show under one name', () => {
  const names = ['Phone', 'Laptop', 'Phone', 'Phone (2)'];
  const devices = names.map((name, created) => ({ id: `${created}`, name, created }));
  assert.deepEqual(
    withUniqueNames(devices.toReversed()).map(({ name }) => name),
    ['Phone (1)', 'Laptop', 'Phone (3)', 'Phone (2)'],
  );
});

test('changes share one run, do not hurry a retry, and are not lost during a run', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  t.mock.method(Math, 'random', () => 0);
  let [runs, down] = [0, true];
  const pacer = new RetryScheduler(() =>
    ++runs && down ? Promise.reject(new Error('Down')) : Promise.resolve(),
  );
  const runsAfter = async (milliseconds: number) => {
    await new Promise(setImmediate);
    t.mock.timers.tick(milliseconds);
    await new Promise(setImmediate);
    return runs;
  };
  pacer.soon(100);
  pacer.soon(100);
  assert.equal(await runsAfter(100), 1);
  pacer.soon(100);
  assert.deepEqual([await runsAfter(1999), await runsAfter(1), await runsAfter(3999)], [1, 2, 2]);
  down = false;
  pacer.now();
  pacer.soon(100);
  assert.deepEqual([runs, await runsAfter(100), await runsAfter(1e6)], [3, 4, 4]);
});
