import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { manifests } from '../../src/games/index.ts';
import { playerOf, snapshotOf } from '../support/game.ts';
import { tap } from '../support/gestures.ts';
import type { Tab } from './tab.ts';

/** A logic game, so that it has a worker and stands still between moves. */
const TAG = 'zig-zag';

/** Runs in the page. */
const standsStill = (element: Element): boolean =>
  document.fonts.status === 'loaded' &&
  document
    .getAnimations()
    .every(
      ({ effect, playState }) =>
        playState !== 'running' || !(effect as KeyframeEffect).target?.contains(element),
    );

/** Runs in the page. A reload may cut short a write that is under way. */
function isMoveStored(): Promise<boolean> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('pocket-arcade/default');
    opening.addEventListener('success', () => {
      const saves = opening.result.transaction('saves').objectStore('saves').getAll();
      saves.addEventListener('success', () => resolve(saves.result.some(({ report }) => report.moves > 0)));
      opening.result.close();
    });
  });
}

export async function checkHub(t: TestContext, tab: Tab): Promise<void> {
  const game = tab.locate(TAG);
  const whenPlaying = (tag = TAG) => tab.until(`document.querySelector('${tag}')?.status === 'playing'`);

  await t.test('lists every game, and its first button starts one', async () => {
    await tab.engine.open(tab.site.url);
    for (const text of [...manifests.map(({ title }) => inEnglish(title)), 'Not played yet'])
      await tab.until(`document.body.innerText.includes('${text}')`);
    await tab.until(`(${String(standsStill)})(document.querySelector('.quick-play'))`);
    const { x, y, width, height } = (await tab.locate('.quick-play').boundingBox())!;
    await tap(tab.engine.mouse, { x: x + width / 2, y: y + height / 2 });
    await whenPlaying(manifests[0].tag);
  });

  await t.test('has a board made in the worker', async () => {
    await tab.evaluate(`location.assign('#/${TAG}')`);
    await whenPlaying();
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
