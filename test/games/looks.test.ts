import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { PLAIN_LOOK } from '../../src/progress/records.ts';
import { PRICES } from '../../src/progress/stats/prices.ts';
import { SHIP } from '../../src/games/asteroid-dodger/view/art/sprites.ts';
import { ALL_GAMES } from '../support/all-games.ts';

for (const { tag, definition } of ALL_GAMES) {
  const file = new URL(`../../src/games/${tag}/looks/shelves.ts`, import.meta.url);
  const { shelves } = existsSync(file) ? await import(file.href) : { shelves: [] };
  for (const { key, setting, loaders, sample } of shelves) {
    test(`each ${key} of ${tag} has a price and art that fits, and leaves the rules alone`, async () => {
      assert.equal(definition.settings[key], setting);
      assert.deepEqual(
        [setting.default, setting.affectsRules, setting.section],
        [PLAIN_LOOK, undefined, undefined],
      );
      assert.deepEqual(Object.keys(setting.choices), [PLAIN_LOOK, ...Object.keys(loaders)]);
      assert.equal(Object.keys(setting.choices).length, PRICES.looks.length);
      for (const [value, load] of Object.entries(loaders)) {
        const { shader, hull } = (await load()).look;
        if (shader) assert.ok(sample.materials.includes(shader.replaces), value);
        else assert.deepEqual([hull.width, hull.height], [SHIP.width, SHIP.height], value);
      }
    });
  }
}
