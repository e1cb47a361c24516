import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { GameError } from '../../src/core/errors.ts';
import { Program } from '../../src/render/gl.ts';
import { loadGlyphs } from '../../src/render/glyphs.ts';
import { clearDisplays, createDisplay, flat, setPixelRatio } from './display.ts';

function disc(batch) {
  batch.circle(50, 50, 30).tint(0xff8000).label('2', 50, 50, 20);
  return false;
}

/** A still takes a moment to arrive. */
async function stillOf(display) {
  await waitUntil(() => display.read().area() > 0, 'no picture', { timeout: 10_000 });
  return display.read();
}

async function loseContext(display) {
  const control = display.gl.getExtension('WEBGL_lose_context');
  control.loseContext();
  await oneEvent(display.canvas, 'webglcontextlost');
  // A context can be restored only after the event has been dispatched in full.
  await new Promise(requestAnimationFrame);
  return control;
}

describe('a renderer', () => {
  afterEach(clearDisplays);

  it('draws before the typeface has come, and again with it', async () => {
    const display = createDisplay((batch) => batch.label('2048', 50, 50, 30));
    const fallback = display.picture();
    expect(fallback.area()).above(100);
    await waitUntil(() => display.calls.includes('redraw'), 'no redraw', { timeout: 10_000 });
    expect(display.picture().area()).not.equal(fallback.area());
    expect([...document.fonts].map((face) => `${face.weight} ${face.status}`)).members([
      '400 unloaded',
      '600 loaded',
    ]);
  });

  describe('with its typeface', () => {
    before(loadGlyphs);

    it("paints with the view's new materials once they change", () => {
      const painting = (colour) =>
        `vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) { return vec4(${colour}, 1); }`;
      const display = createDisplay((batch) => batch.sprite(0, 50, 50, 9, 9), {
        materials: painting('1, 0, 0'),
      });
      expect(display.picture().at(50, 50)).eql([255, 0, 0]);
      display.view.materials = painting('0, 1, 0');
      expect(display.picture().at(50, 50)).eql([0, 255, 0]);
    });

    it('makes one plain canvas at the first draw, and passes on the answer of the view', () => {
      const display = createDisplay(() => true);
      expect(display.canvas).equal(null);
      expect(display.draw()).equal(true);
      expect(display.canvas.getAttribute('part')).equal('canvas');
      expect(display.gl.getContextAttributes()).include({ antialias: false, alpha: false, depth: false });
    });

    it('maps a point back to where it was drawn', () => {
      const display = createDisplay(disc);
      display.renderer.resize({ width: 100, height: 100 }, { x: 10, y: 50, width: 90, height: 50 });
      const { x, y } = display.picture().ink();
      expect(display.renderer.toWorld(x, y)).eql({ x: 50, y: 50 });
    });

    it('survives a box of no size', () => {
      const display = createDisplay(disc);
      display.renderer.resize({ width: 0, height: 0 }, { x: 0, y: 0, width: 0, height: -40 });
      display.draw();
      expect(display.gl.getError()).equal(0);
      expect(display.renderer.toWorld(0, 0)).eql({ x: 0, y: 0 });
    });

    it('reports a lost context, and shows the same picture once it is restored', async () => {
      const display = createDisplay(disc, { backdrop: flat([0.2, 0, 0]) });
      const before = display.picture();
      const { canvas } = display;
      const control = await loseContext(display);
      display.draw();
      expect(display.calls).eql(['lost']);
      control.restoreContext();
      await oneEvent(canvas, 'webglcontextrestored');
      expect(display.calls).eql(['lost', 'redraw']);
      expect(display.picture().reds).eql(before.reds);
      expect(display.canvas === canvas).equal(true);
    });

    it('makes a new context for play when the old one never comes back', async () => {
      const display = createDisplay(disc);
      const before = display.picture();
      await loseContext(display);
      expect(display.picture({ live: true }).reds).eql(before.reds);
      expect(display.mount.children).length(1);
    });

    it('keeps its picture on release, and draws again afterwards', async () => {
      const display = createDisplay(disc);
      const before = display.picture();
      const { gl } = display;
      await new Promise(requestAnimationFrame);
      display.renderer.release();
      expect(gl.isContextLost()).equal(true);
      expect((await stillOf(display)).reds).eql(before.reds);
      expect(display.canvas.getAttribute('part')).equal('canvas');
      expect(display.picture().reds).eql(before.reds);
      expect(display.mount.children).length(1);
      expect(display.calls).eql([]);
    });

    it('shares a page with 23 others, and the one in play keeps its context', async () => {
      const displays = Array.from({ length: 24 }, (_, index) =>
        createDisplay((batch) => batch.circle(50, 50, 30).tint((index + 1) << 16)),
      );
      displays.forEach((display, index) => display.draw({ live: index === 0 }));
      const holders = [...displays.keys()].filter((index) => displays[index].gl?.isContextLost() === false);
      expect(holders).eql([0, 20, 21, 22, 23]);
      for (const [index, display] of displays.entries()) {
        const picture = display.gl ? display.picture() : await stillOf(display);
        expect(picture.at(50, 50)).eql([index + 1, 0, 0]);
        expect(display.calls).eql([]);
      }
    });

    it('follows the pixel ratio, and lowers it only for slow play', () => {
      const display = createDisplay(disc);
      const widthAfter = (frames, frameState) => {
        for (let frame = 0; frame < frames; frame++) display.draw(frameState);
        return display.canvas.width;
      };
      setPixelRatio(1);
      expect(widthAfter(1)).equal(100);
      setPixelRatio(2);
      expect(widthAfter(30, { delta: 0.05 })).equal(200);
      expect(widthAfter(30, { delta: 0.05, live: true })).equal(142);
    });

    it('says so when there is no WebGL2', () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = () => null;
      try {
        expect(createDisplay(disc).draw).throw(GameError, 'needs WebGL2').property('code', 'no-webgl');
      } finally {
        HTMLCanvasElement.prototype.getContext = getContext;
      }
    });

    it('reports no fault in a shader when the context is lost', () => {
      const gl = document.createElement('canvas').getContext('webgl2');
      gl.getExtension('WEBGL_lose_context').loseContext();
      expect(() => new Program(gl, 'void main() {}', 'void main() {}').use({})).not.throw();
    });

    it('names the fault in a shader, and can still be released', () => {
      const display = createDisplay(disc, { backdrop: { glsl: 'mist scenery(vec2 p) {}' } });
      expect(display.draw).throw(GameError, 'mist');
      display.renderer.release();
      expect(display.gl.isContextLost()).equal(true);
    });
  });
});
