import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { manifests } from '../../src/games/index.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { pwaOptions } from '../../scripts/pwa.ts';
import { cardArtUrl } from '../../src/hub/games.ts';
import { gameHash } from '../../src/hub/route.ts';

for (const manifest of manifests) {
  test(`${manifest.tag} agrees with its definition, and has artwork and a shortcut`, async () => {
    const { tag, title } = (await manifest.loadRules()).definition;
    assert.deepEqual([manifest.tag, manifest.title], [tag, title]);
    assert.ok(existsSync(new URL(cardArtUrl(tag))));
    const shortcut = pwaOptions.manifest.shortcuts.find(({ name }) => name === inEnglish(title));
    assert.equal(shortcut?.url, `./${gameHash(tag)}`);
  });
}
