import { expect } from '@open-wc/testing';
import { SHIP } from '../../src/games/asteroid-dodger/view/art/sprites.ts';
import { findManifest } from '../../src/games/index.ts';
import { PLAIN_LOOK } from '../../src/progress/records.ts';
import { PRICES } from '../../src/progress/stats/prices.ts';
import { clearDisplays, createDisplay } from '../render/display.ts';

describe('each look in the shop', () => {
  afterEach(clearDisplays);

  for (const tag of ['number-nexus', 'bounce-ball', 'asteroid-dodger', 'zig-zag']) {
    it(`of ${tag} has a price, leaves the rules alone, and paints a picture of its own`, async () => {
      const { shelves } = await import(`../../src/games/${tag}/looks/shelves.ts`);
      const { definition } = await findManifest(tag).loadRules();
      for (const { key, setting, loaders, sample } of shelves) {
        expect(definition.settings[key]).to.equal(setting);
        expect([setting.default, setting.affectsRules, setting.section]).to.eql([
          PLAIN_LOOK,
          undefined,
          undefined,
        ]);
        const values = Object.keys(setting.choices);
        expect(values).to.eql([PLAIN_LOOK, ...Object.keys(loaders)]);
        expect(values).to.have.length(PRICES.looks.length);

        const display = createDisplay(sample.draw, { materials: sample.materials, atlas: sample.atlas });
        display.view.world = sample.world;
        const pictures = new Set();
        for (const value of values) {
          const { look } = (await loaders[value]?.()) ?? {};
          if (look?.shader) expect(sample.materials, value).to.include(look.shader.replaces);
          if (look?.hull)
            expect([look.hull.width, look.hull.height], value).to.eql([SHIP.width, SHIP.height]);
          pictures.add(display.picture({ theme: 'dark', looks: { [key]: look } }).reds.join());
        }
        expect(pictures.size, key).to.equal(values.length);
      }
    });
  }
});
