import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { issueCode } from '../../src/server/accounts/codes.ts';
import { startServer } from './harness.ts';
import { setting, times } from './store/fixture.ts';

const DAY = 86_400_000;
const outcome = (response) => `${response.statusCode} ${response.json().code ?? ''}`.trim();

async function serverWith(t: TestContext, env: Record<string, string>) {
  const clock = { now: Date.UTC(2030, 0) };
  const now = () => clock.now;
  const server = await startServer({ now, env: { RATE_LIMIT_SCALE: '1', LOG_LEVEL: 'warn', ...env } });
  t.after(server.stop);
  let keys = 0;
  return {
    ...server,
    clock,
    invite: () => issueCode({ store: server.store, now }, 'invite', null),
    create: (invite?: string, from?: string) =>
      server.call('POST /api/account', { from, body: { nickname: 'Ada', deviceName: 'Phone', invite } }),
    upload: (token: string, from?: string) =>
      server.call('POST /api/sync', {
        token,
        from,
        body: { changes: { settings: [setting(`${keys++}`, 'x'.repeat(600_000))] } },
      }),
    health: async () => (await server.call('GET /api/health')).json(),
  };
}

test('closed sign-ups refuse everybody', async (t) => {
  const { create, invite, health } = await serverWith(t, { SIGN_UPS: 'closed' });
  for (const code of [undefined, await invite()])
    assert.equal(outcome(await create(code)), '403 sign-ups-closed');
  assert.equal((await health()).signUps, 'closed');
});

test('an invitation makes one account, however it is typed, until it runs out', async (t) => {
  const { create, invite, clock, call } = await serverWith(t, {
    SIGN_UPS: 'invite',
    ACCOUNTS_PER_ADDRESS: '1',
  });
  const [first, second, late] = [await invite(), await invite(), await invite()];
  const blank = await call('POST /api/account', {
    body: { nickname: ' ', deviceName: 'Phone', invite: first },
  });
  const answers = [
    blank,
    await create(),
    await create(` ${first.toLowerCase()}\n`),
    await create(first),
    await create(second),
  ];
  clock.now += 30 * DAY;
  assert.deepEqual([...answers, await create(late)].map(outcome), [
    '400 bad-request',
    '403 invite-needed',
    '200',
    '403 wrong-code',
    '200',
    '403 wrong-code',
  ]);
});

test('an address makes only so many accounts in a day, and the log says so once', async (t) => {
  const { create, clock, logs } = await serverWith(t, { ACCOUNTS_PER_ADDRESS: '2' });
  const answers = await Promise.all(times(5, (i) => create(undefined, `2001:db8::${i + 1}`)));
  assert.deepEqual(
    answers.map(({ statusCode }) => statusCode).toSorted((a, b) => a - b),
    [200, 200, 429, 429, 429],
  );
  assert.equal((await create(undefined, '2001:db8::9')).headers['retry-after'], '86400');
  assert.deepEqual(
    logs.map((line) => line.includes('ACCOUNTS_PER_ADDRESS')),
    [true],
  );
  assert.equal(outcome(await create(undefined, '192.0.2.1')), '200');
  clock.now += DAY;
  assert.equal(outcome(await create(undefined, '2001:db8::9')), '200');
});

test('an address stores only so much in a day, over all its accounts, and can still read', async (t) => {
  const { signUp, upload, call, clock, logs } = await serverWith(t, { MB_PER_ADDRESS: '1' });
  const [ada, bob] = [(await signUp()).token, (await signUp()).token];
  const answers = [await upload(ada), await upload(bob), await upload(bob), await upload(bob, '192.0.2.1')];
  assert.deepEqual(answers.map(outcome), ['200', '200', '429 too-many-requests', '200']);
  assert.match(logs.join(), /127\.0\.0\.1 .*MB_PER_ADDRESS/);
  assert.equal((await call('POST /api/sync', { token: ada, body: {} })).json().changes.settings.length, 1);
  clock.now += DAY;
  assert.equal(outcome(await upload(bob)), '200');
});

test('a full server stores nothing more and is not ok, until an account is deleted', async (t) => {
  const { signUp, upload, create, call, health, clock, logs } = await serverWith(t, {
    STORAGE_LIMIT_MB: '1.2',
  });
  const [ada, bob] = [(await signUp()).token, (await signUp()).token];
  const answers = [await upload(ada), await upload(ada), await upload(bob), await create()];
  assert.deepEqual(answers.map(outcome), ['200', '200', '507 server-full', '507 server-full']);
  assert.match(logs.join(), /STORAGE_LIMIT_MB/);
  assert.equal((await health()).status, 'writes-failing');
  await call('DELETE /api/account', { token: ada });
  clock.now += 1000;
  assert.deepEqual([(await health()).status, outcome(await upload(bob))], ['ok', '200']);
});

test('health is not ok from a failed write until the next that succeeds', async (t) => {
  const { signUp, upload, health, store } = await serverWith(t, {});
  const { token } = await signUp();
  const { mock } = t.mock.method(store.records, 'change', async (id, plan) => {
    await store.records.read(id, plan);
    throw new Error('Disk full');
  });
  assert.deepEqual(
    [outcome(await upload(token)), (await health()).status],
    ['500 internal', 'writes-failing'],
  );
  mock.restore();
  assert.deepEqual([outcome(await upload(token)), (await health()).status], ['200', 'ok']);
});

test('4 MB of rubbish is refused before it is parsed', async (t) => {
  const { signUp, call } = await serverWith(t, {});
  const { token } = await signUp();
  for (const filler of ['{},', '0,', '[', '[[[[[[[[0]]]]]]]],']) {
    const body = `{"changes":{"runs":[${filler.repeat(3_999_000 / filler.length)}0]}}`;
    const response = await call('POST /api/sync', {
      token,
      body,
      headers: { 'content-type': 'application/json' },
    });
    assert.match(`${response.statusCode} ${response.json().message}`, /^413 .*200,000 values/);
  }
});
