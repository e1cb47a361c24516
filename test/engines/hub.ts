import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { catalogue } from '../../src/hub/catalogue.ts';
import { playerOf, snapshotOf } from '../support/game.ts';
import { tap } from '../support/gestures.ts';
import type { Tab } from './tab.ts';

/** A logic game, so that it has a worker and stands still between moves. */
const TAG = 'zig-zag';
const CARD = `a[href^="#/${TAG}"]`;

/** Runs in the page. A reload may cut short a write that is under way. */
function isMoveStored(): Promise<boolean> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('pocket-arcade/default');
    opening.addEventListener('success', () => {
      const heads = opening.result.transaction('heads').objectStore('heads').getAll();
      heads.addEventListener('success', () => resolve(heads.result.some(({ report }) => report.moves > 0)));
      opening.result.close();
    });
  });
}

export async function checkHub(t: TestContext, tab: Tab): Promise<void> {
  const game = tab.locate(TAG);
  const whenPlaying = () => tab.until(`document.querySelector('${TAG}')?.status === 'playing'`);

  await t.test('lists every game, and a click starts one', async () => {
    await tab.engine.open(tab.site.url);
    for (const { title } of catalogue) await tab.until(`document.body.innerText.includes('${title}')`);
    const card = tab.locate(CARD);
    await card.evaluate((link) => link.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const { x, y, width, height } = (await card.boundingBox())!;
    await tap(tab.engine.mouse, { x: x + width / 2, y: y + height / 2 });
    await whenPlaying();
  });

  await t.test('has its board from the worker', async () => {
    assert.ok((await tab.evaluate<number>('probe.workerAnswers')) > 0);
  });

  await t.test('resumes after a reload', async () => {
    await (await playerOf(TAG)).move(game, tab.engine.mouse);
    const { id, state } = await snapshotOf(game);
    await tab.until(`await (${String(isMoveStored)})()`);
    assert.deepEqual(await tab.errors(), []);
    await tab.engine.reload();
    await whenPlaying();
    const resumed = await snapshotOf(game);
    assert.deepEqual([resumed.id, resumed.state], [id, state]);
  });

  assert.deepEqual(await tab.errors(), []);
}
