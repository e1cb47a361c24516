// Large sprites are built from shaded shapes, each laid over those before it.
import { length } from '../../../../../core/maths.ts';
import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import { dither, paint, pixelAt, shade } from '../../../../../render/pixels/picture.ts';
import { ink, picture, ramp, sprite } from '../../../view/art/palette.ts';

/** The colour of a pixel, measured from the middle of the sprite. 0 is clear. */
export type Layer = (x: number, y: number) => number;

/** A bevelled box with a black edge. `keys` run from shadow to light, and `slope` cuts its top left corner off. */
export const plate =
  (left: number, top: number, width: number, height: number, keys: string, slope = 0): Layer =>
  (px, py) => {
    const [x, y] = [px - left, py - top];
    const lit = Math.min(x, y, x + y - slope);
    const shaded = Math.min(width - 1 - x, height - 1 - y);
    const edge = Math.min(lit, shaded);
    return edge < -1 ? 0 : ink(edge < 0 ? 'K' : keys[lit === 0 ? 2 : shaded < 2 ? 0 : 1]);
  };

/** A rounded body, lit from the top left. A `squareness` of 2 is an ellipse. */
export function blob(
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  keysAt: (x: number) => string,
  squareness = 2,
): Layer {
  const reach = (x: number, y: number, grow: number): number =>
    Math.abs((x + 0.5 - cx) / (rx + grow)) ** squareness +
    Math.abs((y + 0.5 - cy) / (ry + grow)) ** squareness;
  return (x, y) => {
    if (reach(x, y, 0) > 1) return reach(x, y, 1) > 1 ? 0 : ink('K');
    const light = 1.05 - 0.72 * length(((x - cx) / rx + 0.3) * 0.7, (y - cy) / ry + 0.5);
    return shade(ramp(keysAt(x)), light, 0.25 + dither(x & 3, y & 3) * 0.5);
  };
}

export const ball = (cx: number, cy: number, radius: number, keys: string): Layer =>
  blob(cx, cy, radius, radius, () => keys);

export function stamp(left: number, top: number, text: string): Layer {
  const art = picture(text);
  return (x, y) => pixelAt(art, x - left, y - top);
}

export const compose = (width: number, height: number, ...layers: Layer[]): AtlasFrame =>
  sprite(
    paint(width, height, (x, y) =>
      layers.reduce((colour, layer) => layer(x - width / 2, y - height / 2) || colour, 0),
    ),
  );
