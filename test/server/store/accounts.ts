import assert from 'node:assert/strict';
import { test } from 'node:test';
import { progressShelf } from '../../../src/server/store/progress.ts';
import { openStore } from '../../../src/server/store/open.ts';
import { END } from '../../../src/server/store/engine.ts';
import { type Fixture, setting, times } from './fixture.ts';

const GONE = { name: 'StoreError', code: 'signed-out' };
const device = (id: string, created = 1) => ({ id, name: `${id}'s phone`, created });

export function accountContract({ store, engine, options, clock, either, signUp }: Fixture): void {
  const { accounts, boards, progress } = store;

  test('a nickname is kept as the text that it is', async () => {
    const id = await signUp();
    for (const nickname of ['007', '$where', `'); --`, 'Zoë 🎮', 'a\0b']) {
      await accounts.rename(id, nickname);
      assert.deepEqual(await accounts.get(id), { id, nickname });
    }
    assert.equal(await accounts.get('nobody'), undefined);
  });

  test('a device is found by its hash, and only its own account signs it out', async () => {
    const [id, stranger] = [await signUp(), await signUp()];
    await accounts.addDevice(id, device('late', 2), 'hash-1');
    await accounts.addDevice(id, device('early', 1), 'hash-2');
    assert.deepEqual(await accounts.devices(id), [device('early', 1), device('late', 2)]);
    assert.equal(await accounts.removeDevice(stranger, 'late'), false);
    assert.deepEqual(await accounts.findDevice('hash-1'), {
      account: { id, nickname: 'Ada' },
      device: device('late', 2),
    });
    assert.equal(await accounts.removeDevice(id, 'late'), true);
    assert.equal(await accounts.findDevice('hash-1'), undefined);
  });

  test('a join code lets in one of many who try it at once, until it expires', async () => {
    const [id, stranger] = [await signUp(), await signUp()];
    await accounts.setCode('join', id, 'once', clock.now + 1000);
    assert.equal(await accounts.setCode('join', stranger, 'once', clock.now + 1000), false);
    assert.equal(await accounts.redeemCode('recovery', 'once'), undefined);
    const tries = await Promise.all(times(8, (i) => either(i).accounts.redeemCode('join', 'once')));
    assert.deepEqual(tries.filter(Boolean), [{ id, nickname: 'Ada' }]);

    await accounts.setCode('join', id, 'late', clock.now + 1000);
    clock.now += 1000;
    assert.equal(await accounts.redeemCode('join', 'late'), undefined);
    assert.equal(await accounts.setCode('join', stranger, 'late', clock.now + 1000), true);
  });

  test('a recovery code works until it is replaced', async () => {
    const id = await signUp();
    await accounts.setCode('recovery', id, 'old');
    for (const i of [0, 1]) assert.equal((await either(i).accounts.redeemCode('recovery', 'old'))?.id, id);
    await accounts.setCode('recovery', id, 'new');
    assert.equal(await accounts.redeemCode('recovery', 'old'), undefined);
    assert.equal((await accounts.redeemCode('recovery', 'new'))?.id, id);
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

  const writesTo = (id: string, via = store) => [
    () => via.accounts.addDevice(id, device('one'), `device-${id}`),
    () => via.accounts.setCode('recovery', id, `code-${id}`),
    () => via.accounts.rename(id, 'Bob'),
    () => via.progress.merge(id, { settings: [setting('theme')] }),
    () => via.boards.claim(`run-${id}`, id),
    () => via.boards.enter(`board-${id}`, id, { figures: [1], replay: 'moves' }),
  ];

  async function assertNothingLeft(id: string): Promise<void> {
    for (const kind of ['account', 'device', 'recovery', 'claim', 'entrant'] as const)
      assert.deepEqual(await engine.facts.list(kind, id), [], kind);
    assert.deepEqual(await engine.facts.list('leaving', ''), []);
    assert.equal(
      await engine.shelves.read(progressShelf(id), (shelf) => shelf.count({ after: '', before: END })),
      0,
    );
    assert.equal(await boards.size(`board-${id}`), 0);
    assert.equal(await boards.entryOf(`board-${id}`, id), undefined);
  }

  test("deleting an account takes all of its data, and nobody else's", async () => {
    const [id, kept] = [await signUp(), await signUp()];
    for (const write of [...writesTo(id), ...writesTo(kept)]) await write();
    await store.deleteAccount(id);
    for (const write of writesTo(id)) await assert.rejects(write(), GONE);
    await assertNothingLeft(id);
    assert.equal((await accounts.findDevice(`device-${kept}`))?.account.id, kept);
    assert.deepEqual((await progress.since(kept, 0)).changes, { settings: [setting('theme')] });
    assert.equal(await boards.size(`board-${kept}`), 1);
  });

  test('writes that race with a deletion leave nothing behind', async () => {
    for (let round = 0; round < 6; round++) {
      const id = await signUp();
      const writes = writesTo(id, either(0)).map(async (write) => {
        for (let wait = 0; wait < round; wait++) await accounts.get(id);
        await write().catch((error) => assert.equal(error.code, GONE.code));
      });
      await Promise.all([store.deleteAccount(id), ...writes]);
      await assertNothingLeft(id);
    }
  });

  test('a deletion that a crash cut short is finished at the next start', async () => {
    const id = await signUp();
    for (const write of writesTo(id)) await write();
    await engine.facts.add({ kind: 'leaving', key: id, owner: '', text: '' });
    await (await openStore(options)).close();
    await assertNothingLeft(id);
  });
}
