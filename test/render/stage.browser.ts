import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { GameError } from '../../src/core/errors.ts';
import { loadGlyphs } from '../../src/render/glyphs.ts';
import { clearScenes, createScene, flat, setPixelRatio } from './scene.ts';

function disc(batch) {
  batch.circle(50, 50, 30).tint(0xff8000).label('2', 50, 50, 20);
  return false;
}

/** A still takes a moment to arrive. */
async function stillOf(scene) {
  await waitUntil(() => scene.read().area() > 0, 'no picture', { timeout: 10_000 });
  return scene.read();
}

async function loseContext(scene) {
  const control = scene.gl.getExtension('WEBGL_lose_context');
  control.loseContext();
  await oneEvent(scene.canvas, 'webglcontextlost');
  // A context can be restored only after the event has been dispatched in full.
  await new Promise(requestAnimationFrame);
  return control;
}

describe('a stage', () => {
  afterEach(clearScenes);

  it('draws before the typeface has come, and again with it', async () => {
    const scene = createScene((batch) => batch.label('2048', 50, 50, 30));
    const fallback = scene.picture();
    expect(fallback.area()).above(100);
    await waitUntil(() => scene.calls.includes('redraw'), 'no redraw', { timeout: 10_000 });
    expect(scene.picture().area()).not.equal(fallback.area());
    expect([...document.fonts].map((face) => `${face.weight} ${face.status}`)).eql([
      '400 unloaded',
      '600 loaded',
    ]);
  });

  describe('with its typeface', () => {
    before(loadGlyphs);

    it('makes one plain canvas at the first draw, and passes on the answer of the view', () => {
      const scene = createScene(() => true);
      expect(scene.canvas).equal(null);
      expect(scene.draw()).equal(true);
      expect(scene.canvas.getAttribute('part')).equal('canvas');
      expect(scene.gl.getContextAttributes()).include({ antialias: false, alpha: false, depth: false });
    });

    it('maps a point back to where it was drawn', () => {
      const scene = createScene(disc);
      scene.stage.resize({ width: 100, height: 100 }, { x: 10, y: 50, width: 90, height: 50 });
      const { x, y } = scene.picture().ink();
      expect(scene.stage.toWorld(x, y)).eql({ x: 50, y: 50 });
    });

    it('survives a box of no size', () => {
      const scene = createScene(disc);
      scene.stage.resize({ width: 0, height: 0 }, { x: 0, y: 0, width: 0, height: -40 });
      scene.draw();
      expect(scene.gl.getError()).equal(0);
      expect(scene.stage.toWorld(0, 0)).eql({ x: 0, y: 0 });
    });

    it('reports a lost context, and shows the same picture once it is restored', async () => {
      const scene = createScene(disc, { backdrop: flat([0.2, 0, 0]) });
      const before = scene.picture();
      const { canvas } = scene;
      const control = await loseContext(scene);
      scene.draw();
      expect(scene.calls).eql(['lost']);
      control.restoreContext();
      await oneEvent(canvas, 'webglcontextrestored');
      expect(scene.calls).eql(['lost', 'redraw']);
      expect(scene.picture().reds).eql(before.reds);
      expect(scene.canvas === canvas).equal(true);
    });

    it('makes a new context for play when the old one never comes back', async () => {
      const scene = createScene(disc);
      const before = scene.picture();
      await loseContext(scene);
      expect(scene.picture({ live: true }).reds).eql(before.reds);
      expect(scene.mount.children).length(1);
    });

    it('keeps its picture on release, and draws again afterwards', async () => {
      const scene = createScene(disc);
      const before = scene.picture();
      const { gl } = scene;
      await new Promise(requestAnimationFrame);
      scene.stage.release();
      expect(gl.isContextLost()).equal(true);
      expect((await stillOf(scene)).reds).eql(before.reds);
      expect(scene.canvas.getAttribute('part')).equal('canvas');
      expect(scene.picture().reds).eql(before.reds);
      expect(scene.mount.children).length(1);
      expect(scene.calls).eql([]);
    });

    it('shares a page with 23 others, and the one in play keeps its context', async () => {
      const scenes = Array.from({ length: 24 }, (_, index) =>
        createScene((batch) => batch.circle(50, 50, 30).tint((index + 1) << 16)),
      );
      scenes.forEach((scene, index) => scene.draw({ live: index === 0 }));
      const holders = [...scenes.keys()].filter((index) => scenes[index].gl?.isContextLost() === false);
      expect(holders).eql([0, 20, 21, 22, 23]);
      for (const [index, scene] of scenes.entries()) {
        const picture = scene.gl ? scene.picture() : await stillOf(scene);
        expect(picture.at(50, 50)).eql([index + 1, 0, 0]);
        expect(scene.calls).eql([]);
      }
    });

    it('follows the pixel ratio, and lowers it only for slow play', () => {
      const scene = createScene(disc);
      const widthAfter = (frames, moment) => {
        for (let frame = 0; frame < frames; frame++) scene.draw(moment);
        return scene.canvas.width;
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
        expect(createScene(disc).draw).throw(GameError, 'needs WebGL2').property('code', 'no-webgl');
      } finally {
        HTMLCanvasElement.prototype.getContext = getContext;
      }
    });

    it('names the fault in a shader, and can still be released', () => {
      const scene = createScene(disc, { backdrop: { glsl: 'mist scenery(vec2 p) {}' } });
      expect(scene.draw).throw(GameError, 'mist');
      scene.stage.release();
      expect(scene.gl.isContextLost()).equal(true);
    });
  });
});
