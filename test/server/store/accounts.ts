import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OWNED } from '../../../src/server/store/tables.ts';
import { type Fixture, score, setting, times } from './fixture.ts';

const GONE = { name: 'ApiError', code: 'signed-out' };
const device = (account: string, id: string, created = 1) => ({
  tokenHash: `hash-${id}`,
  id,
  account,
  name: `${id}'s phone`,
  created,
});

export const writesTo = (id: string, via: Fixture['store']) => [
  () => via.accounts.addDevice(device(id, id)),
  () => via.accounts.setCode({ kind: 'recovery', account: id, hash: `code-${id}`, expires: null }),
  () => via.accounts.update(id, { nickname: 'Bob' }),
  () => via.progress.merge(id, { settings: [setting('theme')] }),
  () =>
    via.scores.claim({
      fingerprint: `run-${id}`,
      account: id,
      game: 'zig-zag',
      day: '2027-01-01',
      removed: 0,
    }),
  () => via.boards.putIfBetter(`board-${id}`, id, () => score(1)),
];

export function accountContract({ store, clock, either, signUp, tablesWith }: Fixture): void {
  const { accounts } = store;

  test('a nickname is kept as the text that it is', async () => {
    const id = await signUp();
    for (const nickname of ['007', '$where', `'); --`, 'Zoë 🎮']) {
      await accounts.update(id, { nickname });
      assert.equal((await accounts.get(id))?.nickname, nickname);
    }
    assert.equal(await accounts.get('nobody'), undefined);
  });

  test('a device is found by its hash, and only its own account signs it out', async () => {
    const [id, stranger] = [await signUp(), await signUp()];
    const [early, late] = [device(id, 'early', 1), device(id, 'late', 2)];
    for (const one of [late, early]) await accounts.addDevice(one);
    assert.deepEqual(await accounts.devices(id), [early, late]);
    assert.equal(await accounts.removeDevice(stranger, 'late'), false);
    assert.deepEqual(await accounts.findDevice('hash-late'), await accounts.get(id));
    assert.equal(await accounts.removeDevice(id, 'late'), true);
    assert.equal(await accounts.findDevice('hash-late'), undefined);
  });

  test('a join code or an invitation lets in one of many who try it at once, until it expires', async () => {
    const [id, stranger] = [await signUp(), await signUp()];
    for (const [kind, account] of [
      ['join', id],
      ['invite', null],
    ] as const) {
      const code = (hash: string) => ({ kind, account, hash: kind + hash, expires: clock.now + 1000 });
      const once = code('once');
      await accounts.setCode(once);
      assert.equal(await accounts.setCode({ ...once, account: stranger }), false);
      assert.equal(await accounts.redeemCode('recovery', once.hash), undefined);
      const tries = await Promise.all(times(8, (i) => either(i).accounts.redeemCode(kind, once.hash)));
      assert.deepEqual(tries.filter(Boolean), [once]);

      await accounts.setCode(code('late'));
      clock.now += 1000;
      assert.equal(await accounts.redeemCode(kind, `${kind}late`), undefined);
      assert.equal(await accounts.setCode({ ...code('late'), account: stranger }), true);
    }
  });

  test('a recovery code works until it is replaced', async () => {
    const id = await signUp();
    const set = (hash: string) => accounts.setCode({ kind: 'recovery', account: id, hash, expires: null });
    await set('old');
    for (const i of [0, 1])
      assert.equal((await either(i).accounts.redeemCode('recovery', 'old'))?.account, id);
    await set('new');
    assert.equal(await accounts.redeemCode('recovery', 'old'), undefined);
    assert.equal((await accounts.redeemCode('recovery', 'new'))?.account, id);
  });

  test('a counter misses no guess, and starts again when its time is up', async () => {
    const counts = await Promise.all(times(20, (i) => either(i).count('guesses', 500)));
    assert.deepEqual(
      counts.map(({ count }) => count).toSorted((a, b) => a - b),
      times(20, (i) => i + 1),
    );
    clock.now += 499;
    assert.deepEqual(await store.count('guesses', 500, -1), { count: 19, expires: clock.now + 1 });
    clock.now += 1;
    assert.deepEqual(await store.count('guesses', 500), { count: 1, expires: clock.now + 500 });
  });

  test("deleting an account takes all of its data, and nobody else's", async () => {
    const [id, kept] = [await signUp(), await signUp()];
    for (const write of [...writesTo(id, store), ...writesTo(kept, store)]) await write();
    await accounts.delete(id);
    for (const write of writesTo(id, store)) await assert.rejects(write(), GONE);
    assert.deepEqual([await tablesWith(id), await tablesWith(kept)], [[], [...OWNED, 'accounts']]);
  });

  test('writes that race with a deletion leave nothing behind', async () => {
    for (let round = 0; round < 6; round++) {
      const id = await signUp();
      const writes = writesTo(id, either(0)).map(async (write) => {
        for (let wait = 0; wait < round; wait++) await accounts.get(id);
        await write().catch((error) => assert.equal(error.code, GONE.code));
      });
      await Promise.all([accounts.delete(id), ...writes]);
      assert.deepEqual(await tablesWith(id), []);
    }
  });
}
