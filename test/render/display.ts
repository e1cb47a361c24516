import { Renderer } from '../../src/render/renderer.ts';

export const flat = (colour) => ({
  glsl: 'uniform vec3 colour; vec3 scenery(vec2 p) { return colour; }',
  uniforms: { colour },
});

export const BLACK = flat([0, 0, 0]);

const ownRatio = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
const displays = [];

export function setPixelRatio(value) {
  Object.defineProperty(window, 'devicePixelRatio', { value, configurable: true });
}

export function clearDisplays() {
  Object.defineProperty(window, 'devicePixelRatio', ownRatio);
  for (const { renderer, mount } of displays.splice(0)) {
    renderer.release();
    mount.remove();
  }
}

/** A renderer and its canvas, on which a world unit is a CSS pixel. */
export function createDisplay(draw, { width = 100, height = 100, backdrop = BLACK, ...parts } = {}) {
  const mount = document.body.appendChild(document.createElement('div'));
  const view = {
    ...parts,
    world: () => ({ width, height }),
    backdrop: () => display.backdrop,
    draw,
  };
  const calls = [];
  const renderer = new Renderer(view, mount, {
    lost: () => calls.push('lost'),
    redraw: () => calls.push('redraw'),
  });
  renderer.resize({ width, height }, { x: 0, y: 0, width, height });
  const display = {
    renderer,
    view,
    mount,
    calls,
    backdrop,
    get canvas() {
      return mount.querySelector('canvas');
    },
    /** Null once the canvas is a still. */
    get gl() {
      return display.canvas.getContext('webgl2');
    },
    draw: (frameState) =>
      renderer.draw({}, { time: 0, delta: 0, live: false, reducedMotion: false, ...frameState }),
    /** A live canvas can be read only in the task that drew it. */
    read: () => readPicture(display.canvas, width),
    picture(frameState) {
      display.draw(frameState);
      return display.read();
    },
  };
  displays.push(display);
  return display;
}

function readPicture(canvas, cssWidth) {
  const { width, height } = canvas;
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  pen.drawImage(canvas, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const ratio = width / cssWidth;
  const reds = data.filter((_, index) => index % 4 === 0);
  return {
    reds,
    at(x, y) {
      const start = (Math.floor(y * ratio) * width + Math.floor(x * ratio)) * 4;
      return [...data.subarray(start, start + 3)];
    },
    /** The red of each device pixel along a line. */
    row: (y) => [...reds.subarray(Math.floor(y * ratio) * width).subarray(0, width)],
    /** How much is painted, in square CSS pixels. */
    area: () => reds.reduce((sum, red) => sum + red, 0) / 255 / ratio ** 2,
    /** The box round all that is bright, in CSS pixels. */
    ink() {
      const lit = [...reds.keys()].filter((index) => reds[index] > 100);
      const columns = [...new Set(lit.map((index) => index % width))];
      const [left, right] = [Math.min(...columns) / ratio, (Math.max(...columns) + 1) / ratio];
      const [top, bottom] = [
        Math.floor(lit[0] / width) / ratio,
        (Math.floor(lit.at(-1) / width) + 1) / ratio,
      ];
      return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
    },
  };
}
