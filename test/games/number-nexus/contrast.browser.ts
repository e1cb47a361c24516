import { expect } from '@open-wc/testing';
import { drawBubble } from '../../../src/games/number-nexus/view/art/bubble.ts';
import { materials } from '../../../src/games/number-nexus/view/art/materials.ts';
import { swatchOf } from '../../../src/games/number-nexus/view/art/palette.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { Batch } from '../../../src/render/batch.ts';
import { contrast } from '../../../src/render/colour.ts';
import { loadGlyphs } from '../../../src/render/glyphs.ts';
import { clearScenes, createScene } from '../../render/scene.ts';

const SIZE = 120;
const PIXELS = Array.from({ length: SIZE * SIZE }, (_, index) => [index % SIZE, Math.floor(index / SIZE)]);
const VALUES = Array.from({ length: 20 }, (_, tier) => 2 ** (tier + 1));

const colourAt = (picture, [x, y]) => picture.at(x, y).reduce((colour, channel) => (colour << 8) | channel);

describe('the number on a bubble', () => {
  before(loadGlyphs);
  afterEach(clearScenes);

  for (const scheme of Object.keys(numberNexus.settings.scheme.choices)) {
    it(`stands at 4.5:1 against every pixel behind it, in ${scheme}`, () => {
      const figure = { x: SIZE / 2, y: SIZE / 2, radius: 50, value: 2, alpha: 1, excited: 1 };
      let numbered;
      const draw = (batch) => {
        // With its number moved out of the picture, the bubble shows what lies behind it.
        batch.label = (text, x, y, size) =>
          Batch.prototype.label.call(batch, text, x, numbered ? y : -SIZE, size);
        drawBubble(batch, figure, swatchOf(scheme, figure.value), 0);
      };
      const scene = createScene(draw, { width: SIZE, height: SIZE, materials });
      const face = PIXELS.filter(([x, y]) => Math.hypot(x - figure.x, y - figure.y) < figure.radius * 0.85);

      for (figure.value of VALUES) {
        numbered = false;
        const glass = scene.picture();
        numbered = true;
        const whole = scene.picture();
        const { ink } = swatchOf(scheme, figure.value);
        const inked = face.filter((pixel) => colourAt(whole, pixel) === ink);
        const worst = Math.min(...inked.map((pixel) => contrast(ink, colourAt(glass, pixel))));
        expect(inked.length, `pixels of ${figure.value}`).to.be.above(100);
        expect(worst, `contrast of ${figure.value}`).to.be.at.least(4.5);
      }
    });
  }
});
