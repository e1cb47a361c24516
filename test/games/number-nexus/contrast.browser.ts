import { expect } from '@open-wc/testing';
import { drawBubble } from '../../../src/games/number-nexus/view/art/bubble.ts';
import { materials } from '../../../src/games/number-nexus/view/art/materials.ts';
import { swatchOf } from '../../../src/games/number-nexus/view/art/palette.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { Batch } from '../../../src/render/batch.ts';
import { contrast } from '../../../src/render/colour.ts';
import { loadGlyphs } from '../../../src/render/glyphs.ts';
import { clearDisplays, createDisplay } from '../../render/display.ts';

const SIZE = 120;
const PIXELS = Array.from({ length: SIZE * SIZE }, (_, index) => [index % SIZE, Math.floor(index / SIZE)]);
const VALUES = Array.from({ length: 20 }, (_, tier) => 2 ** (tier + 1));

const colourAt = (picture, [x, y]) => picture.at(x, y).reduce((colour, channel) => (colour << 8) | channel);

describe('the number on a bubble', () => {
  before(loadGlyphs);
  afterEach(clearDisplays);

  for (const scheme of Object.keys(numberNexus.settings.scheme.choices)) {
    it(`stands at 4.5:1 against every pixel behind it, in ${scheme}`, () => {
      const pose = { x: SIZE / 2, y: SIZE / 2, radius: 50, value: 2, alpha: 1, highlight: 1 };
      let numbered;
      const draw = (batch) => {
        // With its number moved out of the picture, the bubble shows what lies behind it.
        batch.label = (text, x, y, size) =>
          Batch.prototype.label.call(batch, text, x, numbered ? y : -SIZE, size);
        drawBubble(batch, pose, swatchOf(scheme, pose.value), 0);
      };
      const display = createDisplay(draw, { width: SIZE, height: SIZE, materials });
      const face = PIXELS.filter(([x, y]) => Math.hypot(x - pose.x, y - pose.y) < pose.radius * 0.85);

      for (pose.value of VALUES) {
        numbered = false;
        const glass = display.picture();
        numbered = true;
        const whole = display.picture();
        const { ink } = swatchOf(scheme, pose.value);
        const inked = face.filter((pixel) => colourAt(whole, pixel) === ink);
        const worst = Math.min(...inked.map((pixel) => contrast(ink, colourAt(glass, pixel))));
        expect(inked.length, `pixels of ${pose.value}`).to.be.above(100);
        expect(worst, `contrast of ${pose.value}`).to.be.at.least(4.5);
      }
    });
  }
});
