import { mixColour } from '../../render/colour.ts';
import type { PageColours, PlainLooks } from '../../render/looks.ts';
import { opposite, readableOn, toneOf } from '../../render/readable.ts';
import { type BoardLook, type Palette, PALETTES } from '../view/art/palette.ts';

/** WCAG's least contrast for a graphic. */
const GRAPHIC = 3;

const channelsOf = (colour: number): number[] => [16, 8, 0].map((shift) => (colour >> shift) & 255);

function distance(a: number, b: number): number {
  const other = channelsOf(b);
  return Math.hypot(...channelsOf(a).map((value, index) => value - other[index]));
}

/** Below this distance, two colours on a board are taken for one. */
const ALIKE = 100;

export function plainPalette({ board: cell, path, text, scenery }: PageColours): Palette {
  const base = PALETTES[opposite(cell) === 0 ? 'light' : 'dark'];
  const visible = (colour: number): number => readableOn([cell], colour, GRAPHIC);
  const ink = readableOn([cell], text, 7);
  const line = visible(path);
  const isLikePath = (colour: number): boolean => distance(colour, line) < ALIKE;
  /** A mistake or a hint must not pass for the page's own path. */
  const unlikePath = (usual: number, other: number): number =>
    visible(isLikePath(visible(usual)) ? other : usual);
  const others = base.paths.map(visible);
  return {
    board: toneOf(cell, 0.16),
    cell,
    ink,
    wall: ink,
    accent: line,
    danger: unlikePath(base.danger, 0xb01ee0),
    hint: unlikePath(base.hint, 0x0d8a7c),
    neutral: visible(mixColour(cell, ink, 0.5)),
    glow: 0,
    paths: others.map(() => line),
    pairs: [line, ...others.filter((other) => !isLikePath(other)), ...others.filter(isLikePath)],
    finish: 'light',
    panel: { rim: readableOn([scenery], toneOf(cell, 0.16), GRAPHIC), shadow: scenery, grain: 0 },
  };
}

/** A flat board on a flat ground. */
export const plainLooks: PlainLooks = (colours) => {
  const palette = plainPalette(colours);
  const boardStyle: BoardLook = {
    palette,
    scenery: {
      ...palette.panel!,
      glsl: /* glsl */ `uniform vec3 ground; vec3 scenery(vec2 p) { return ground; }`,
      uniforms: { ground: channelsOf(colours.scenery).map((value) => value / 255) },
    },
  };
  return { boardStyle };
};
