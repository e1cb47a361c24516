import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { bloom } from '../../src/render/bloom.ts';
import { clearDisplays, createDisplay, setPixelRatio } from './display.ts';

const look = { bloom: bloom({ reach: 24, threshold: 0.5, strength: 1 }) };
const lamp = (colour, x = 30) =>
  createDisplay((batch) => batch.circle(x, 30, 12).tint(colour).circle(x, 30, 3).tint(0), look);

describe('bloom', () => {
  afterEach(clearDisplays);

  it('spreads a bright colour evenly round its sprite, as far as its reach, and never over it', () => {
    const picture = lamp(0xff0000).picture();
    const [red, green] = picture.at(45, 30);
    expect(red).above(30);
    expect(green).below(2);
    expect(picture.at(30, 45)[0]).closeTo(red, 12);
    expect(picture.at(52, 30)[0]).within(2, red / 2);
    expect(picture.at(72, 30)[0]).below(2);
    expect(picture.at(30, 72)[0]).below(2);
    expect(picture.at(30, 30)).eql([0, 0, 0]);
  });

  it('takes no light from a dim sprite', () => {
    expect(lamp(0x700000).picture().at(45, 30)[0]).below(2);
  });

  it('carries no light round to the far edge', () => {
    expect(lamp(0xff0000, 0).picture().at(99, 30)[0]).below(2);
  });

  it('looks the same in the next frame, and at another pixel ratio', () => {
    const display = lamp(0xff0000);
    const [red] = display.picture().at(45, 30);
    setPixelRatio(2);
    expect(display.picture().at(45.4, 30)[0]).closeTo(red, 5);
  });

  it('comes back with a lost context', async () => {
    const display = lamp(0xff0000);
    const before = display.picture().row(30);
    const control = display.gl.getExtension('WEBGL_lose_context');
    control.loseContext();
    await oneEvent(display.canvas, 'webglcontextlost');
    await new Promise(requestAnimationFrame);
    control.restoreContext();
    await waitUntil(() => !display.gl.isContextLost(), 'not restored', { timeout: 10_000 });
    expect(display.picture().row(30)).eql(before);
  });
});
