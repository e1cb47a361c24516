// The Cloud page's actions in Node, against the real server unless a test gives the reply.
import assert from 'node:assert/strict';
import { after, beforeEach, type TestContext, test } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { identityOf } from '../../src/hub/cloud/session.ts';
import { startServer } from '../server/harness.ts';

const server = await startServer();
const url = await server.listen();
after(server.stop);

const kept = new Map<string, string>();
for (const [name, value] of Object.entries({
  localStorage: {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  },
  document: { querySelector: () => null },
  navigator: { onLine: true, userAgent: 'iPhone Safari' },
  location: { protocol: 'http:' },
  matchMedia: () => ({ matches: false }),
  addEventListener() {},
}))
  Object.defineProperty(globalThis, name, { value, configurable: true });
const { connection } = await import('../../src/hub/cloud/connection.ts');
const { account } = await import('../../src/hub/cloud/account.ts');

beforeEach(() => {
  connection.signOut();
  connection.nameServer(url);
});

const answerWith = (t: TestContext, status: number, body: object) =>
  t.mock.method(globalThis, 'fetch', async () => Response.json(body, { status }));
const identity = () => identityOf(connection.session!);
const statusFor = async (token: string) => (await server.call('GET /api/account', { token })).statusCode;

test('turning sync off asks nothing of the server, and going back is the same device under a new bookmark', async (t) => {
  await account.create('Ada');
  const [before, { token }] = [identity(), connection.session!];
  const { mock } = t.mock.method(globalThis, 'fetch');
  await account.turnOff();
  assert.deepEqual([mock.callCount(), kept.has('pocket-arcade/default:sync')], [0, false]);
  await account.checkSignUps();
  assert.equal(new Headers(mock.calls[0].arguments[1]!.headers).has('authorization'), false);

  await account.goBack();
  assert.deepEqual(
    [connection.session?.token, identity().account, account.devices?.length, connection.dormant],
    [token, before.account, 1, undefined],
  );
  assert.notEqual(identity().device, before.device);
});

test('forgetting the account signs the device out for good', async () => {
  await account.create('Ada');
  const { token } = connection.session!;
  await account.turnOff();
  await account.forget();
  assert.deepEqual([await statusFor(token), [...kept.values()].join().includes(token)], [401, false]);
});

test('a device that cannot go back keeps its sign-in, unless it was signed out meanwhile', async (t) => {
  await account.create('Ada');
  const { token, device } = connection.session!;
  await account.turnOff();
  const { mock } = answerWith(t, 403, { code: 'banned', message: 'This account is banned.' });
  const { message, failed } = await account.goBack();
  assert.deepEqual([inEnglish(message!), failed], ['This account is banned.', true]);
  assert.deepEqual([connection.session, connection.dormant?.token], [undefined, token]);
  mock.restore();
  await server.call(`DELETE /api/account/devices/${device}`, { token });
  await account.goBack();
  assert.deepEqual(
    [connection.session, connection.dormant, connection.dismissed],
    [undefined, undefined, true],
  );
});

test('the leaderboards are off until chosen, here or on another device, and each joining is a new one', async () => {
  await account.create('Ada');
  const seen = [identity().joined];
  for (const leaderboards of [true, false]) {
    await account.chooseLeaderboards(leaderboards);
    seen.push(identity().joined);
  }
  await server.call('PATCH /api/account', { token: connection.session!.token, body: { leaderboards: true } });
  await account.refresh();
  assert.deepEqual([...seen, identity().joined], [undefined, 1, undefined, 2]);
});

test('a refused sign-up shows whether the server wants an invitation or is closed', async (t) => {
  for (const signUps of ['invite', 'closed']) {
    const guarded = await startServer({ env: { SIGN_UPS: signUps } });
    t.after(guarded.stop);
    connection.nameServer(await guarded.listen());
    assert.deepEqual([(await account.create('Ada')).failed, account.signUps], [true, signUps]);
  }
});

test('a server can be named while its health is 503', async (t) => {
  const health = { name: 'pocket-arcade', status: 'writes-failing', signUps: 'invite' };
  answerWith(t, 503, { ...health, code: 'writes-failing', message: 'Writes are failing.' });
  await account.nameServer('arcade.example');
  assert.deepEqual([connection.server, account.signUps], ['https://arcade.example/', 'invite']);
});
