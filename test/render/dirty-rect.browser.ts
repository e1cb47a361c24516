import { expect } from '@open-wc/testing';
import { below, fraction, seeded } from '../../src/core/random.ts';
import { DirtyRectTracker } from '../../src/render/dirty-rect.ts';
import { loadGlyphs } from '../../src/render/glyphs.ts';
import { clearDisplays, createDisplay, flat, setPixelRatio } from './display.ts';

const SHAPES = [
  (batch, { x, y, size }) => batch.circle(x, y, size),
  (batch, { x, y, size }) => batch.box(x, y, 3 * size, size),
  (batch, { x, y, size }) => batch.glow(x, y, size).additive(),
  (batch, { x, y, size, text }) => batch.label(text, x, y, size),
];

describe('painting only what has changed', () => {
  before(loadGlyphs);
  afterEach(clearDisplays);

  for (const [ratio, zoom] of [
    [1, 1],
    [1.5, 1.3],
  ]) {
    it(`gives the picture that painting it all gives, at a ratio of ${ratio} and a zoom of ${zoom}`, () => {
      setPixelRatio(ratio);
      const random = seeded('damage');
      const text = () => String(10 + below(random, 3) ** 7);
      const thing = () => ({
        shape: below(random, SHAPES.length),
        x: 100 * fraction(random),
        y: 100 * fraction(random),
        size: 4 + 12 * fraction(random),
        angle: 6 * fraction(random),
        colour: below(random, 0x1000000),
        text: text(),
      });
      const things = Array.from({ length: 30 }, thing);
      const draw = (batch) => {
        for (const each of things) SHAPES[each.shape](batch, each).rotate(each.angle).tint(each.colour, 0.8);
      };
      const panZoom = { x: 50, y: 50, zoom };
      const displays = [
        createDisplay(draw, { panZoom }),
        createDisplay(draw, { panZoom, dirtyRect: new DirtyRectTracker() }),
      ];
      const resize = (y) => {
        for (const { renderer } of displays)
          renderer.resize({ width: 100, height: 100 }, { x: 0.5, y, width: 99, height: 100 - 2 * y });
      };
      const changes = [
        (index) => things.splice(index, 0, thing()),
        (index) => things.splice(index, 1),
        (index) => things.push(...things.splice(index, 1)),
        (index) => things.push({ ...things[index] }),
        (index) => (things[index].x += 3),
        () => (things.find(({ shape }) => shape === 3).text = text()),
        () => {},
      ];
      resize(5);
      for (let frame = 0; frame < 70; frame++) {
        changes[frame % changes.length](below(random, things.length));
        if (frame === 20) panZoom.x = 55;
        if (frame === 35) resize(9);
        if (frame === 50) displays[0].backdrop = displays[1].backdrop = flat([0.3, 0, 0]);
        const [whole, patched] = displays.map((display) => display.picture().reds);
        expect(whole.filter((red, index) => red !== patched[index]).length, `frame ${frame}`).equal(0);
      }
    });
  }

  it('leaves alone all but the old and new places of what has moved', () => {
    let x = 20;
    const draw = (batch) => batch.box(50, 90, 100, 20).box(x, 30, 10, 10).circle(90, 10, 5);
    const display = createDisplay(draw, { dirtyRect: new DirtyRectTracker() });
    display.draw();
    x = 30;
    display.draw();
    expect([...display.gl.getParameter(display.gl.SCISSOR_BOX)]).eql([13, 63, 24, 14]);
  });
});
