// Pictures that are painted by a rule, at any size. `phase` is an angle that animates them.
import { length, TAU } from '../../../../../core/maths.ts';
import { fraction } from '../../../../../core/random.ts';
import type { AtlasFrame } from '../../../../../render/pixels/frames.ts';
import { dither, outlined, paint, type Picture, shade } from '../../../../../render/pixels/picture.ts';
import {
  atlas,
  BLUE,
  CYAN,
  MAGENTA,
  OUTLINE,
  PURPLE,
  RED,
  ROCK,
  ROCK_DARK,
  SHADOW,
  WHITE,
  YELLOW,
} from '../../../view/art/palette.ts';
import { FIRE, FLESH } from './colours.ts';

/** `colourAt` gets a place measured from the centre, and the dither's threshold there. */
export const paintCentred = (
  width: number,
  height: number,
  colourAt: (x: number, y: number, nudge: number) => number,
): Picture =>
  paint(width, height, (x, y) => colourAt(x - (width - 1) / 2, y - (height - 1) / 2, dither(x, y)));

export const addOutlined = (picture: Picture): AtlasFrame => atlas.add(outlined(picture, OUTLINE));

/** `count` frames of one cycle. */
export const animation = (count: number, frameAt: (phase: number) => AtlasFrame): AtlasFrame[] =>
  Array.from({ length: count }, (_, frame) => frameAt((TAU * frame) / count));

/** How bright a unit ball is at a place, lit from the top left. */
const ballLight = (x: number, y: number): number =>
  0.2 - 0.35 * x - 0.4 * y + 0.5 * Math.sqrt(Math.max(0, 1 - x * x - y * y));

export const paintBall = (radius: number, ramp: number[]): Picture =>
  paintCentred(2 * radius, 2 * radius, (x, y, nudge) =>
    length(x, y) > radius ? 0 : shade(ramp, ballLight(x / radius, y / radius), nudge),
  );

/** A bell with two eyes and a fringe. */
export const paintJelly = (radius: number, phase: number): Picture =>
  paintCentred(2 * radius + 4, 2 * radius + 4, (column, row, nudge) => {
    const squeeze = 1 + 0.08 * Math.sin(phase);
    const x = column / radius / squeeze;
    const y = (row / radius - 0.2) * squeeze;
    const hem = 0.12 + 0.08 * Math.cos(x * 11);
    if (y > hem) {
      const strand = Math.cos(x * (6 + radius / 2) + Math.sin(y * 7 + phase) * 1.1);
      return Math.abs(x) < 0.85 - y * 0.25 && strand > 0.35 ? (y > 0.62 ? CYAN : MAGENTA) : 0;
    }
    if (length(x, y / 1.1) > 1) return 0;
    const eye = length(Math.abs(x) - 0.36, y + 0.28);
    if (eye < 0.2 && y + 0.28 > -0.7 * (Math.abs(x) - 0.25))
      return radius > 10 && eye < 0.08 ? OUTLINE : YELLOW;
    const rib = radius > 10 && Math.cos((x / Math.sqrt(1.05 - (y * y) / 1.21)) * 11) > 0.85 ? 0.14 : 0;
    return y > hem - 0.1 ? CYAN : shade(FLESH, ballLight(x, y / 1.1) * 0.8 - rib, nudge);
  });

/** A spiked eye. */
export const paintStalker = (open: boolean): Picture =>
  paintCentred(19, 19, (x, y, nudge) => {
    const out = length(x, y);
    if (out > 6.4 + 2.8 * Math.cos(Math.atan2(y, x) * 4) ** 8) return 0;
    if (open && Math.abs(y) < 4 - (x * x) / 8) return WHITE;
    if (!open && y === Math.round(1.5 - (x * x) / 10) && Math.abs(x) < 5) return OUTLINE;
    return out > 6.4 ? YELLOW : shade(FIRE, ballLight(x / 7, y / 7) * 0.45, nudge);
  });

export const paintSun = (radius: number, phase: number): Picture =>
  paintCentred(3 * radius, 3 * radius, (x, y, nudge) => {
    const out = length(x, y) / radius;
    const angle = Math.atan2(y, x);
    const flame = 1.24 + 0.13 * Math.sin(angle * 9 + phase) + 0.1 * Math.sin(angle * 14 - phase);
    if (out > 1) return out > flame ? 0 : shade(FIRE, ((flame - out) / (flame - 1)) * 0.5, nudge);
    const cells = Math.sin(x * 0.7 + 2 * Math.sin(y * 0.4 + phase)) * Math.sin(y * 0.6 + Math.sin(x * 0.5));
    return shade(FIRE, 0.95 - 0.4 * out * out + 0.1 * cells, nudge);
  });

/** A black ball in a disc of fire, which its gravity also bends over the top. */
export const paintBlackHole = (radius: number, phase: number): Picture =>
  paintCentred(6 * radius, 4 * radius, (x, y, nudge) => {
    const out = length(x, y) / radius;
    const disc = length(x, y * 4.2) / radius;
    const swirl = 0.13 * Math.sin(Math.atan2(y * 4.2, x) * 3 + disc * 6 + phase);
    if (disc > 1.25 && disc < 2.9 && (y > 0 || out > 1)) return shade(FIRE, 1.6 - disc * 0.52 + swirl, nudge);
    if (out < 1) return OUTLINE;
    const halo = 1 - (out - 1) / (y < 0 ? 0.62 : 0.34) + swirl;
    return halo > 0 ? shade(FIRE, halo, nudge) : 0;
  });

/** A black core, and arms that wind into it. */
export const paintWell = (phase: number): Picture =>
  paintCentred(44, 44, (x, y, nudge) => {
    const out = length(x, y);
    if (out < 8) return out < 5.5 ? OUTLINE : out < 6.8 ? WHITE : RED;
    const arm = Math.sin(Math.atan2(y, x) * 3 + out * 0.5 + phase);
    return shade([0, 0, PURPLE, BLUE, MAGENTA], (1.05 + 0.55 * arm) * (1 - (out - 8) / 15), nudge);
  });

/** It tapers upward from a head at the bottom. */
export const paintTail = (width: number, height: number, phase: number): Picture =>
  paintCentred(width, height, (x, y, nudge) => {
    const glow = y / height + 0.5 - (Math.abs(x) / width) * 1.7 + Math.sin(x * 1.9 + phase) / 9;
    return shade([0, PURPLE, BLUE, CYAN, WHITE], glow * 1.15, nudge);
  });

/** Packed boulders, in a square that repeats without a seam. */
export function paintCobbles(side: number): Picture {
  const random = { random: 5 };
  const centres = Array.from({ length: 25 }, (_, index) => ({
    x: ((index % 5) + fraction(random)) * (side / 5),
    y: (Math.floor(index / 5) + fraction(random)) * (side / 5),
  }));
  const wrap = (offset: number): number => offset - side * Math.round(offset / side);
  return paint(side, side, (x, y) => {
    let nearest = Infinity;
    let next = Infinity;
    let light = 0;
    for (const centre of centres) {
      const dx = wrap(x - centre.x);
      const dy = wrap(y - centre.y);
      const away = length(dx, dy);
      next = Math.min(next, Math.max(nearest, away));
      if (away > nearest) continue;
      nearest = away;
      light = 0.52 - (0.6 * dx + 0.8 * dy) / 20;
    }
    return next - nearest < 1.1 ? OUTLINE : shade([SHADOW, ROCK_DARK, ROCK_DARK, ROCK], light, dither(x, y));
  });
}
