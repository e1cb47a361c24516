import assert from 'node:assert/strict';
import { after } from 'node:test';
import type { Page } from 'playwright-core';
import { launchBlind, SMALL_PHONE } from '../support/browser.ts';
import { HOLD_TIME } from '../support/frames.ts';
import { start, whenReady } from '../support/game.ts';
import { waitOutDoubleTap } from '../support/gestures.ts';
import { openHost } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGame, pause, runOf, showSeed } from './games.ts';

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

const WATCH_STORAGE = `{
  const { open } = IDBFactory.prototype;
  Object.assign(window, { connections: [], heard: [] });
  IDBFactory.prototype.open = function (...args) {
    if (sessionStorage.blocked) throw new DOMException('Access is denied.', 'SecurityError');
    const request = open.apply(this, args);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
  addEventListener('game-error', ({ detail }) => heard.push(detail.code));
}`;

/** The stored records of a run, after `changes` are made to them. */
const savesOf = (page: Page, id: string, changes = {}) =>
  page.evaluate(
    ([run, fields]) =>
      new Promise<object[]>((resolve) => {
        const database = (window as unknown as { connections: IDBDatabase[] }).connections.at(-1)!;
        const store = database.transaction('saves', 'readwrite').objectStore('saves');
        const request = store.getAll(IDBKeyRange.bound([run], [run, []]));
        request.addEventListener('success', () => {
          for (const save of request.result) store.put(Object.assign(save, fields));
          resolve(request.result);
        });
      }),
    [id, changes] as const,
  );

forEachGame('storage that fails', async (t, subject) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await context.addInitScript(HOLD_TIME + WATCH_STORAGE);
  const { page, game, errors } = await openHost(context, site, embedOf(subject, 'muted'));
  const heard = () => page.evaluate<string[]>('heard.splice(0)');

  async function play(seed: string, mishap: () => Promise<unknown> = async () => {}) {
    await showSeed(game, seed);
    await start(game);
    await mishap();
    await waitOutDoubleTap(page);
    await assertTakesMove(subject, game);
    await pause(game);
    return runOf(game);
  }
  async function assertSaved(seed: string, run: unknown): Promise<void> {
    for (const each of ['elsewhere', seed]) await showSeed(game, each);
    assert.deepEqual(await runOf(game), run);
  }
  async function dismiss(text: RegExp): Promise<void> {
    await game.getByRole('alert').getByText(text).waitFor();
    await waitOutDoubleTap(page);
    await game.getByRole('button', { name: 'Dismiss' }).tap();
    await game.locator('.notice').waitFor({ state: 'detached' });
  }

  await t.test('when the connection closes mid-game, the next move reopens it and saves', async () => {
    await assertSaved(
      'closed',
      await play('closed', () => page.evaluate('connections.forEach((each) => each.close())')),
    );
    assert.deepEqual(await heard(), []);
  });

  for (const [what, changes, cause] of [
    ['is damaged', { state: { broken: true } }, /damaged/],
    ['comes from a newer version', { format: 99 }, /newer version/],
  ] as const) {
    await t.test(`a record that ${what} is kept, and the others load`, async () => {
      const [sound, odd] = [await play(`sound ${what}`), await play(what)];
      await assertSaved(`sound ${what}`, sound);
      const kept = await savesOf(page, odd.id, changes);
      await assertSaved(what, await play(what, () => dismiss(cause)));
      await dismiss(cause);
      assert.equal(kept.length, 1);
      assert.deepEqual(await savesOf(page, odd.id), kept);
      assert.deepEqual(new Set(await heard()), new Set(['damaged-save']));
    });
  }

  await t.test('a new version upgrades the database beside it, with no hang and no loss', async () => {
    const before = await play('before');
    const upgrade = `new Promise((resolve) => {
      const request = indexedDB.open(connections[0].name, 1000);
      request.onupgradeneeded = () => request.result.createObjectStore('novelties');
      request.onsuccess = () => resolve();
    })`;
    await assertSaved('during', await play('during', () => page.evaluate(upgrade)));
    await assertSaved('before', before);
    assert.deepEqual(await heard(), []);
  });

  const failures = {
    'the quota is full': () =>
      page.evaluate(
        `void (IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError') })`,
      ),
    async 'IndexedDB throws'() {
      await page.evaluate('sessionStorage.blocked = true');
      await page.reload();
      await whenReady(game);
    },
  };
  for (const [what, fail] of Object.entries(failures)) {
    await t.test(
      `when ${what} it plays, and says that it cannot save for as long as that lasts`,
      async () => {
        await fail();
        await play(what, () => dismiss(/not being saved.*(storage is full|blocks storage)/));
        await play(`still ${what}`);
        await showSeed(game, 'elsewhere');
        assert.deepEqual(
          [
            await heard(),
            await game.getByRole('alert').textContent(),
            await game.locator('.label').textContent(),
          ],
          [['storage-unavailable'], '', 'Not being saved'],
        );
      },
    );
  }
  assert.deepEqual(errors, []);
});
