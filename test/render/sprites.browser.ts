import { expect } from '@open-wc/testing';
import { loadGlyphs, textWidth } from '../../src/render/glyphs.ts';
import { clearDisplays, createDisplay, flat, setPixelRatio } from './display.ts';

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

const paint = (draw, options) => createDisplay(draw, options).picture();
const blurred = (row) => row.filter((red) => red > 12 && red < 243).length;

function expectColour(actual, expected) {
  actual.forEach((channel, index) => expect(channel).closeTo(expected[index], 2));
}

before(loadGlyphs);
afterEach(clearDisplays);

for (const ratio of [1, 3]) {
  describe(`sprites at pixel ratio ${ratio}`, () => {
    beforeEach(() => setPixelRatio(ratio));

    const areas = {
      circle: [(batch) => batch.circle(50, 50, 30), Math.PI * 900],
      ring: [(batch) => batch.circle(50, 50, 30).outline(4), Math.PI * (900 - 676)],
      'rounded box': [(batch) => batch.box(50, 50, 60, 40).round(10), 2400 - (4 - Math.PI) * 100],
      line: [(batch) => batch.line(20, 20, 50, 60, 8), 50 * 8 + Math.PI * 16],
      arc: [(batch) => batch.arc(50, 50, 33, 6, 0.25), Math.PI * 15 * 6 + Math.PI * 9],
    };
    for (const [name, [draw, area]] of Object.entries(areas)) {
      it(`gives a ${name} its true area`, () => expect(paint(draw).area()).closeTo(area, area / 100));
    }

    it('smooths an edge over one device pixel', () => {
      expect(blurred(paint((batch) => batch.circle(50.5, 50, 30)).row(50))).equal(2);
    });

    it('keeps an aligned box exact', () => {
      const picture = paint((batch) => batch.box(30, 60, 40, 20));
      expect(picture.ink()).eql({ x: 30, y: 60, width: 40, height: 20 });
      expect(blurred(picture.reds)).equal(0);
    });

    for (const size of [12, 40]) {
      it(`centres a label of size ${size}`, () => {
        const ink = paint((batch) => batch.label('2048', 50, 40, size)).ink();
        expect(ink.x).closeTo(50, 1);
        expect(ink.y).closeTo(40, 1);
        expect(ink.height).closeTo(size * 0.73, 2);
        expect(ink.width).closeTo(textWidth('2048') * size, size * 0.15);
      });
    }

    it('keeps the four edges of a magnified H sharp', () => {
      const row = paint((batch) => batch.label('H', 100, 100, 240), { width: 200, height: 200 }).row(50);
      expect(row).include(255);
      expect(blurred(row)).at.most(2 * 4);
    });
  });
}

describe('sprites', () => {
  it('runs an arc clockwise from the top', () => {
    const picture = paint((batch) => batch.arc(50, 50, 33, 6, 0.5));
    expect([picture.at(50, 20), picture.at(80, 50), picture.at(20, 50)]).eql([WHITE, WHITE, BLACK]);
  });

  it('runs a line between its ends', () => {
    const picture = paint((batch) => batch.line(20, 20, 80, 60, 6));
    expect([picture.at(20, 20), picture.at(80, 60), picture.at(20, 60)]).eql([WHITE, WHITE, BLACK]);
  });

  it('fades glows and softened shapes from the centre to nothing', () => {
    for (const draw of [(batch) => batch.glow(50, 50, 40), (batch) => batch.circle(50, 50, 40).soften(38)]) {
      const row = paint(draw).row(50).slice(50, 92);
      expect(row).eql(row.toSorted((a, b) => b - a));
      expect(row[0]).above(250);
      expect(row[20]).within(40, 160);
      expect(row[41]).equal(0);
    }
  });

  it('draws nothing for a shape or label of no size', () => {
    expect(
      paint((batch) => batch.circle(20.5, 20.5, 0).label('', 50, 50, 30).label('8', 9, 9, 0)).area(),
    ).equal(0);
  });

  it('styles every glyph of a label, and nothing else', () => {
    const picture = paint((batch) => batch.circle(10, 10, 5).label('888', 50, 50, 40).tint(0x00ff00));
    expect(picture.area()).closeTo(Math.PI * 25, 1);
    const turned = paint((batch) => batch.label('888', 50, 50, 40).rotate(Math.PI / 2)).ink();
    expect(turned.height).above(turned.width * 2);
  });

  it('draws a character that is new to the sheet in the same frame, with its accent or descender', () => {
    const inkOf = (text) => paint((batch) => batch.label(text, 50, 50, 60)).ink();
    const before = inkOf('A');
    expect(inkOf('Å').height).above(before.height + 12);
    expect(inkOf('Ç').height).above(before.height + 9);
    expect(inkOf('éж').width).closeTo(textWidth('éж') * 60, 12);
    expect(inkOf('A')).eql(before);
  });

  it('uploads each glyph once, as it is first drawn', () => {
    let text = 'ß';
    const display = createDisplay((batch) => batch.label(text, 50, 50, 40));
    display.draw();
    const { gl } = display;
    const upload = gl.texSubImage2D.bind(gl);
    const widths = [];
    gl.texSubImage2D = (...args) => {
      if (args.at(-1) instanceof OffscreenCanvas) widths.push(args.at(-1).width);
      upload(...args);
    };
    for (text of ['ß', 'ßQß', 'Q']) display.draw();
    expect(widths).eql([128]);
  });

  it('shows a question mark for new characters once the sheet is full', () => {
    const label = (text) => paint((batch) => batch.label(text, 50, 50, 40)).reds.join();
    textWidth(String.fromCodePoint(...Array.from({ length: 400 }, (_, index) => 0x100 + index)));
    expect(label('😀')).equal(label('?')).and.not.equal(label('7'));
  });

  it('covers and adds light in one draw call', () => {
    const display = createDisplay(
      (batch) => {
        batch.circle(25, 50, 20).tint(0xff0000, 0.5);
        batch.circle(75, 50, 20).tint(0xff0000, 0.5).additive();
      },
      { backdrop: flat([0, 0, 1]) },
    );
    const picture = display.picture();
    expectColour(picture.at(25, 50), [128, 0, 128]);
    expectColour(picture.at(75, 50), [128, 0, 255]);

    const vertices = [];
    display.gl.drawArrays = (_mode, _first, count) => vertices.push(count);
    display.draw();
    expect(vertices).eql([3, 12]);
  });

  it("gives a game's material its kind, point, tint and parameters", () => {
    const materials = `vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
      return vec4(kind == 2 && point.y > size.y / 2. ? params : tint, 1);
    }`;
    const picture = paint((batch) => batch.sprite(2, 50, 50, 40, 40).tint(0x102030).params(1, 0.2, 0.4), {
      materials,
    });
    expectColour(picture.at(50, 65), [16, 32, 48]);
    expectColour(picture.at(50, 75), [255, 51, 102]);
  });

  it("keeps no style from the last frame's sprites", () => {
    let first = true;
    const display = createDisplay((batch) => {
      batch.box(50, 50, 40, 20);
      if (first) batch.round(9).outline(2).soften(1).rotate(1).tint(0, 0.5);
      first = false;
    });
    display.draw();
    expect(display.picture().area()).closeTo(800, 1);
  });

  it('grows to any number of sprites, and forgets them by the next frame', () => {
    let count = 1;
    const display = createDisplay((batch) => {
      for (let i = 0; i < count; i++) batch.box((i % 100) + 0.5, Math.floor(i / 100) + 0.5, 1, 1);
    });
    for (count of [1, 5000, 300, 0]) expect(display.picture().area()).closeTo(count, count / 100);
  });
});
