import { expect } from '@open-wc/testing';
import { clearDisplays, createDisplay, flat } from './display.ts';

const scenery = (red, drift) => ({ glsl: `vec3 scenery(vec2 p) { return vec3(${red}, 0, 1); }`, drift });
const sceneOf = (backdrop, size) => createDisplay(() => false, { backdrop, ...size });

describe('a backdrop', () => {
  afterEach(clearDisplays);

  for (const [width, height] of [
    [400, 100],
    [100, 220],
  ]) {
    it(`fills ${width}×${height} without stretching`, () => {
      const picture = sceneOf(scenery('step(distance(p, vec2(0, .2)), .25)'), { width, height }).picture();
      const ink = picture.ink();
      expect(ink.width).closeTo(50, 1);
      expect(ink.height).closeTo(50, 1);
      expect(ink.y).closeTo(height / 2 + 20, 1);
      expect([picture.at(0, 0)[2], picture.at(width - 1, height - 1)[2]]).eql([255, 255]);
    });
  }

  it('is baked again only for another object', () => {
    const display = sceneOf(flat([1, 0, 0]));
    display.draw();
    display.backdrop.uniforms.colour = [0, 1, 0];
    expect(display.picture().at(50, 50)).eql([255, 0, 0]);
    display.backdrop = { ...display.backdrop };
    expect(display.picture().at(50, 50)).eql([0, 255, 0]);
  });

  it('gains detail when its box grows', () => {
    const display = sceneOf(scenery('step(0., p.x)'), { width: 20, height: 20 });
    display.draw();
    display.renderer.resize({ width: 400, height: 400 }, { x: 0, y: 0, width: 400, height: 400 });
    expect(
      display
        .picture()
        .row(10)
        .filter((red) => red > 12 && red < 243).length,
    ).at.most(2);
  });

  it('drifts, unless the player prefers reducedMotion', () => {
    const display = sceneOf(scenery('step(length(p), .2)', 0.1));
    expect(display.picture({ time: 17 }).ink().x).closeTo(40, 1);
    expect(display.picture({ time: 17, reducedMotion: true }).ink().x).closeTo(50, 1);
  });

  it('shows tones between two levels, so that a dark gradient has no bands', () => {
    const { reds } = sceneOf(flat([10.4 / 255, 0, 0])).picture();
    expect(reds.reduce((sum, red) => sum + red, 0) / reds.length).closeTo(10.4, 0.1);
  });

  it('has noise that is spread evenly', () => {
    expect(sceneOf(scenery('fbm(p * 30.)')).picture().area()).closeTo(5000, 200);
    expect(sceneOf(scenery('step(hash(p * 25.), .25)')).picture().area()).closeTo(2500, 400);
  });
});
