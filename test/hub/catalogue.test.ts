import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { pwaOptions } from '../../scripts/pwa.ts';
import { TAGS } from '../../scripts/project.ts';
import { catalogue } from '../../src/hub/catalogue.ts';
import { gameHash } from '../../src/hub/route.ts';

test('the catalogue lists every game', () => {
  assert.deepEqual(catalogue.map(({ tag }) => tag).sort(), [...TAGS].sort());
});

for (const listing of catalogue) {
  test(`${listing.tag} agrees with its definition, and has artwork and a shortcut`, async () => {
    const { tag, title } = await listing.loadDefinition();
    assert.deepEqual([listing.tag, listing.title], [tag, title]);
    assert.ok(existsSync(new URL(listing.art)));
    const shortcut = pwaOptions.manifest.shortcuts.find(({ name }) => name === title);
    assert.equal(shortcut?.url, `./${gameHash(tag)}`);
  });
}
