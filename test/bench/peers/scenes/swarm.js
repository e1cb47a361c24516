// What every engine draws: as many sprites as the address asks for, each swaying, turning and tinted.
export const WIDTH = 720;
export const HEIGHT = 1280;
export const SIDE = 8;
export const COUNT = Number(new URLSearchParams(location.search).get('sprites'));

const scatter = (stride, range) => Float32Array.from({ length: COUNT }, (_, i) => (i * stride) % range);
const xs = scatter(37.3, WIDTH);
const ys = scatter(91.7, HEIGHT);
const paces = scatter(0.618, 2);

export const swayAt = (milliseconds) => 40 * Math.sin(milliseconds / 1000);
export const xOf = (i, sway) => xs[i] + paces[i] * sway;
export const yOf = (i, sway) => ys[i] - paces[i] * sway;
export const angleOf = (i, sway) => paces[i] * sway;
export const tintOf = (i) => (i * 0x9e3779) & 0xffffff;

/** Painted in the page, so that no scene waits for a picture. */
export function picture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, SIDE, SIDE);
  return canvas;
}

export const addCanvas = () =>
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }),
  );

export function eachFrame(draw) {
  requestAnimationFrame(function frame(time) {
    draw(swayAt(time));
    requestAnimationFrame(frame);
  });
}
