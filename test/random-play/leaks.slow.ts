import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { TAGS } from '../../scripts/project.ts';
import { launchBlind } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { type Allowance, findLeaks, MEASURES, type Memory } from './growth.ts';
import { measureMemory } from './memory.ts';
import { type GamePage, withGamePage } from './page.ts';
import { playShortRun, reattach, reopen, setProperties } from './steps.ts';

/** How many more times each step has run at each measurement than at the one before. */
const REPEATS = 4;
/** The second visit finds a save, which the first does not. */
const WARM_UP_VISITS = 2;
/** Pixel art is painted when first drawn, which can add several pictures in each of two stages. A leak goes on. */
const LAST_STAGE = 4;

/** Each count is under `REPEATS`, so one a repeat is too many. */
const ALLOWANCE: Allowance = { objects: 3, bytes: 2000, nodes: 3, listeners: 3 };

/** A seed makes the runs alike, and keeps them out of the player's statistics, which grow by design. */
const PROPERTIES = { seed: 'leaks', settings: { musicVolume: 0 } };

const [browser, site] = await Promise.all([launchBlind(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** Stage 0 is the warm-up. Each step would free what a later one leaks, so they do not alternate. */
async function playStage(gamePage: GamePage, stage: number): Promise<void> {
  for (let count = 0; count < (stage === 0 ? WARM_UP_VISITS : REPEATS); count++) {
    await reopen(gamePage);
    await setProperties(gamePage, PROPERTIES);
    await playShortRun(gamePage);
  }
  // The element is new at each stage, so a leak inside it shows only if each stage uses it for longer.
  const uses = 1 + stage * REPEATS;
  for (let count = 0; count < uses; count++) await reattach(gamePage);
  for (let count = 0; count < uses; count++) await playShortRun(gamePage);
}

/** `plant` is a script that adds a leak to the page. */
const checkForLeaks = (tag: string, plant = '') =>
  withGamePage(browser, { url: site.url, tag, seed: 'leaks' }, async (gamePage) => {
    await gamePage.page.evaluate(plant);
    const series: Memory[] = [];
    for (let stage = 0; stage <= LAST_STAGE; stage++) {
      await playStage(gamePage, stage);
      series.push(await measureMemory(gamePage));
      // A leak grows at every stage, so later ones could not change this verdict.
      if (stage > 0 && Object.keys(findLeaks(series, ALLOWANCE)).length === 0) break;
    }
    assert.deepEqual(gamePage.errors, []);
    return findLeaks(series, ALLOWANCE);
  });

/** Four leaks. Each exceeds the allowance of one measure only, and by more than its kind can fall by chance. */
const PLANTED_LEAKS = `{
  const kept = [];
  const listener = () => {};
  addEventListener('hashchange', ({ newURL }) => {
    if (newURL.endsWith('#/nowhere')) return;
    kept.push({ newURL });
    kept.push(new TextDecoder().decode(new Uint8Array(4000).fill(65 + kept.length)));
    document.head.append('', '');
    for (const capture of [false, true]) addEventListener('unused-' + kept.length, listener, capture);
  });
}`;

describe('repeated runs, dialogs and visits to a game', { concurrency: 2 }, () => {
  for (const tag of TAGS)
    test(`leak nothing in ${tag}`, async () => assert.deepEqual(await checkForLeaks(tag), {}));

  test('reveal a leak of one object, 4 kB, two nodes and two listeners a visit', async () => {
    assert.deepEqual(Object.keys(await checkForLeaks(TAGS[0], PLANTED_LEAKS)), MEASURES);
  });
});
