import { expect } from '@open-wc/testing';
import { lookLoaders as balls } from '../../src/games/bounce-ball/looks/loaders.ts';
import { drawBall } from '../../src/games/bounce-ball/view/art/ball.ts';
import { materials as ballMaterials } from '../../src/games/bounce-ball/view/art/materials.ts';
import { INK } from '../../src/games/bounce-ball/view/art/palette.ts';
import { lookLoaders as bubbles } from '../../src/games/number-nexus/looks/loaders.ts';
import { drawBubble } from '../../src/games/number-nexus/view/art/bubble.ts';
import { materials as bubbleMaterials } from '../../src/games/number-nexus/view/art/materials.ts';
import { swatchOf } from '../../src/games/number-nexus/view/art/palette.ts';
import { Batch } from '../../src/render/batch.ts';
import { contrast } from '../../src/render/colour.ts';
import { loadGlyphs } from '../../src/render/glyphs.ts';
import { clearDisplays, createDisplay } from '../render/display.ts';

const [CELL, RADIUS] = [112, 44];
const VALUES = Array.from({ length: 12 }, (_, tier) => 2 ** (tier + 1));
const FACE = Array.from({ length: CELL * CELL }, (_, index) => [
  index % CELL,
  Math.floor(index / CELL),
]).filter(([x, y]) => Math.hypot(x - CELL / 2, y - CELL / 2) < RADIUS * 0.85);

const SETS = [
  {
    loaders: bubbles.bubbleSet,
    materials: bubbleMaterials,
    draw: (batch, value, pose) =>
      drawBubble(batch, { ...pose, value, alpha: 1, highlight: 1 }, swatchOf('cosmic', value), 0),
    inkOf: (value) => swatchOf('cosmic', value).ink,
  },
  { loaders: balls.ballSet, materials: ballMaterials, draw: drawBall, inkOf: () => INK },
];

const colourAt = (picture, x, y) => picture.at(x, y).reduce((colour, channel) => (colour << 8) | channel);

describe('a number stands at 4.5:1 against every pixel behind it', () => {
  before(loadGlyphs);
  afterEach(clearDisplays);

  for (const { loaders, materials, draw, inkOf } of SETS) {
    for (const [name, load] of Object.entries(loaders)) {
      it(`on ${name}`, async () => {
        const looks = { set: (await load()).look };
        let numbered = false;
        const drawRow = (batch) => {
          batch.label = (text, x, y, size) =>
            Batch.prototype.label.call(batch, text, x, numbered ? y : -CELL, size);
          for (const [place, value] of VALUES.entries())
            draw(batch, value, { x: (place + 0.5) * CELL, y: CELL / 2, radius: RADIUS });
        };
        const display = createDisplay(drawRow, { width: CELL * VALUES.length, height: CELL, materials });
        const bare = display.picture({ looks });
        numbered = true;
        const whole = display.picture({ looks });
        for (const [place, value] of VALUES.entries()) {
          const [ink, left] = [inkOf(value), place * CELL];
          const inked = FACE.filter(([x, y]) => colourAt(whole, left + x, y) === ink);
          const worst = Math.min(...inked.map(([x, y]) => contrast(ink, colourAt(bare, left + x, y))));
          expect(inked.length, `pixels of ${value}`).to.be.above(20);
          expect(worst, `contrast of ${value}`).to.be.at.least(4.5);
        }
      });
    }
  }
});
