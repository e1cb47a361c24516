import { expect } from '@open-wc/testing';
import { Atlas } from '../../src/render/pixels/atlas.ts';
import { drawFrame, drawTiled, FLIPPED, packPair, SOLID } from '../../src/render/pixels/frames.ts';
import { fromText, paint } from '../../src/render/pixels/picture.ts';
import { clearDisplays, createDisplay, setPixelRatio } from './display.ts';

const atlas = new Atlas([0, 0xff0000, 0x800000], 16);
const frame = atlas.add(fromText('12.. 12..'));
const rowOf = (draw) => createDisplay(draw, { width: 8, height: 2, atlas }).picture().row(1);

afterEach(clearDisplays);

describe('pixel art', () => {
  const rows = {
    'draws each pixel exactly': [(batch) => drawFrame(batch, frame, 4, 1), [0, 0, 255, 128, 0, 0, 0, 0]],
    flips: [(batch) => drawFrame(batch, frame, 4, 1, FLIPPED), [0, 0, 0, 0, 128, 255, 0, 0]],
    turns: [(batch) => drawFrame(batch, frame, 4, 1).rotate(Math.PI), [0, 0, 0, 0, 128, 255, 0, 0]],
    flashes: [(batch) => drawFrame(batch, frame, 4, 1, SOLID), [0, 0, 255, 255, 0, 0, 0, 0]],
    tints: [(batch) => drawFrame(batch, frame, 4, 1).tint(0x800000), [0, 0, 128, 64, 0, 0, 0, 0]],
    crops: [(batch) => drawTiled(batch, frame, 4, 1, 2, 2, packPair(1, 0)), [0, 0, 0, 128, 0, 0, 0, 0]],
    tiles: [(batch) => drawTiled(batch, frame, 4, 1, 8, 2), [255, 128, 0, 0, 255, 128, 0, 0]],
  };
  for (const [name, [draw, expected]] of Object.entries(rows)) {
    it(name, () => rowOf(draw).forEach((red, x) => expect(red).closeTo(expected[x], 2)));
  }

  it('keeps its brightness as it moves at a fractional scale, and blends one device pixel at an edge', () => {
    const dot = atlas.add(fromText('... .1. ...'));
    setPixelRatio(2.5);
    let x = 0;
    const display = createDisplay((batch) => drawFrame(batch, dot, x, 4), { width: 8, height: 8, atlas });
    for (x of [4, 4.1, 4.25, 4.33]) {
      const picture = display.picture();
      expect(picture.area()).closeTo(1, 0.03);
      expect(picture.row(4).filter((red) => red > 5 && red < 250).length).most(2);
    }
  });

  it('draws a picture that is added after the first frame', () => {
    let shown = frame;
    const display = createDisplay((batch) => drawFrame(batch, shown, 6, 6), { width: 12, height: 12, atlas });
    display.draw();
    shown = atlas.add(paint(10, 10, () => 1));
    expect(display.picture().area()).closeTo(100, 1);
  });

  it('paints a picture once, when its frame is first drawn', () => {
    let times = 0;
    const late = atlas.addOnUse(() => (times++, fromText('12.. 12..')));
    expect(times).equal(0);
    for (const _ of [1, 2])
      expect(rowOf((batch) => drawFrame(batch, late, 4, 1))).eql(
        rowOf((batch) => drawFrame(batch, frame, 4, 1)),
      );
    expect(times).equal(1);
  });

  it('names what is wrong with a picture', () => {
    expect(() => fromText('11 1')).throws('Row 2');
    expect(() => atlas.add(fromText('3'))).throws('no colour 3');
    expect(() => atlas.add(paint(15, 1, () => 1))).throws('no room');
  });
});
