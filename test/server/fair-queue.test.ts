import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { ALLOWANCES, FairQueue } from '../../src/server/fair-queue.ts';
import { times } from './store/fixture.ts';

/** A queue whose jobs end when the test says so. */
function queueOf() {
  const clock = { now: 0 };
  const warnings: string[] = [];
  const queue = new FairQueue(
    () => clock.now,
    (line) => warnings.push(line),
  );
  const running: { account: string; end: (milliseconds: number) => void }[] = [];
  const send = (account: string, address = account, bytes = 0) =>
    queue
      .run({ account, address }, bytes, async (charge) =>
        charge(await new Promise((end) => running.push({ account, end }))),
      )
      .then(
        () => 'done',
        ({ statusCode, retrySeconds }) => `${statusCode} ${retrySeconds}`,
      );
  async function finish(account: string, milliseconds = 1) {
    await settle();
    running
      .splice(
        running.findIndex((job) => job.account === account),
        1,
      )[0]
      .end(milliseconds);
    await settle();
  }
  const busyWith = async () => (await settle(), running.map(({ account }) => account));
  return { queue, clock, warnings, send, finish, busyWith };
}

test('an account has one turn at a time, and an address a few, so others start at once', async () => {
  const { send, busyWith } = queueOf();
  for (const account of ['a', 'a', 'a', 'b', 'c', 'd']) void send(account, 'school');
  void send('e', 'home');
  assert.deepEqual(await busyWith(), ['a', 'b', 'c', 'e']);
});

test('the next turn goes to whoever has used the least', async () => {
  const { send, finish, busyWith } = queueOf();
  for (const account of ['a', 'b', 'c', 'a', 'a', 'honest']) void send(account, 'school');
  await finish('a', 5600);
  assert.deepEqual(await busyWith(), ['b', 'c', 'honest']);
});

test('an account that has used its share is told how long to wait, and is served then', async () => {
  const { send, finish, clock, warnings } = queueOf();
  const [first, second] = [send('a'), send('a')];
  await finish('a', ALLOWANCES.account.burstMilliseconds + 2000);
  assert.deepEqual([await first, await second, await send('a')], ['done', '429 20', '429 20']);
  assert.match(warnings[0], /Account a has used up its share/);
  clock.now += 20_000;
  const third = send('a');
  await finish('a');
  assert.equal(await third, 'done');
});

test('new accounts give an address no more time', async () => {
  const { send, finish } = queueOf();
  for (const account of 'abcde') {
    void send(account, 'one');
    await finish(account, 25_000);
  }
  assert.match(await send('f', 'one'), /^429/);
});

test('a sender who fills their own queue starves nobody, and a crowd does', async () => {
  const { queue, send, clock } = queueOf();
  assert.equal(await times(60, () => send('a')).at(-1), '503 5');
  clock.now += 20_000;
  assert.equal(queue.starved, false);
  for (const account of 'bcdefghi') void send(account);
  assert.equal(queue.starved, false);
  clock.now += 20_000;
  assert.equal(queue.starved, true);
});
