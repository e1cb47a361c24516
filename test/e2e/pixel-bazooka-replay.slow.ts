import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { interruptedSiege } from '../games/pixel-bazooka/scenarios.ts';
import { launchBlind } from '../support/browser.ts';
import { replayInBrowser } from '../support/replays.ts';

const browser = await launchBlind();
after(() => browser.close());

test('sieges with ragdolls, resumed mid-explosion, give the same state in Chromium as in Node', async () => {
  const sieges = [1, 12].map(interruptedSiege);
  assert.ok(sieges.every(({ midExplosion }) => midExplosion > 0));
  assert.deepEqual(
    await replayInBrowser(
      browser,
      'pixel-bazooka',
      sieges.map(({ replay }) => replay),
    ),
    sieges.map(({ run }) => run.state),
  );
});
