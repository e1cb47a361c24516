import { type Batch, SHAPE } from '../../../render/batch.ts';
import type { Rect } from '../../../render/camera.ts';
import { woodGrain } from './grain.ts';
import type { Palette } from './palette.ts';
import type { PanelTrim } from './scenery.ts';

const FACE = 4;
const TILES = 5;
/** How far the face reaches beyond the cells. */
export const BORDER = 0.16;
const CORNER = 0.28;

/**
 * One rounded, bevelled and grained shape serves for the face and, repeated, for the tiles.
 * `params` holds the rectangle's centre, so that the grain continues into the next one, and the grain's strength.
 */
export const panelMaterials = (painted?: string): string => /* glsl */ `
${woodGrain}
${painted ?? ''}
vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  ${painted ? `if (kind < ${FACE}) return paint(kind, point, size, tint, params);` : ''}
  vec2 spot = point + params.xy, beyond = abs(point) - size;
  float radius = ${CORNER}, bevel = 0., outside = max(beyond.x, beyond.y);
  if (kind == ${TILES}) {
    point = fract(spot) - .5;
    beyond = abs(point) - .5 + max(.028, pixel * .5);
    spot += floor(spot).yx * 3.7;
    radius = .13;
    bevel = point.y * .2;
  }
  outside = max(outside, length(max(beyond + radius, 0.)) - radius);
  return vec4(tint * (1. - bevel * smoothstep(-.06, -.02, outside)) - params.z * grain(spot), 1) * cover(outside);
}`;

export interface PanelStyle {
  palette: Palette;
  scenery: PanelTrim;
  /** A CSS pixel, in cells. */
  pixel: number;
}

/** Where one rectangle stands on another, their round corners would leave a dent in a side that they share. */
const jointsOf = (rects: Rect[]): Rect[] =>
  rects.flatMap((upper) =>
    rects.flatMap(({ x, y, width }) => {
      const left = Math.max(x, upper.x);
      const shared = Math.min(x + width, upper.x + upper.width) - left;
      return y === upper.y + upper.height && shared > 0
        ? { x: left, y: y - 0.5, width: shared, height: 1 }
        : [];
    }),
  );

/** Each layer is finished before the next, so that the rectangles merge into one silhouette. */
export function drawPanel(batch: Batch, rects: Rect[], { palette, scenery, pixel }: PanelStyle): void {
  const { shadow, rim, grain } = scenery;
  const joined = [...rects, ...jointsOf(rects)];
  const layer = (
    parts: Rect[],
    kind: number,
    reach: number,
    drop: number,
    style: (x: number, y: number) => void,
  ): void => {
    for (const rect of parts) {
      const x = rect.x + rect.width / 2;
      const y = rect.y + rect.height / 2;
      batch.sprite(kind, x, y + drop, rect.width / 2 + reach, rect.height / 2 + reach);
      style(x, y);
    }
  };
  // A board that glows lies flat; any other shows its thickness.
  const lift = (1 - palette.glow) * pixel;
  layer(rects, SHAPE, BORDER + 28 * pixel, 10 * lift, () =>
    batch
      .round(CORNER + 40 * pixel)
      .soften(52 * pixel)
      .tint(shadow, 0.7),
  );
  layer(joined, SHAPE, BORDER + 2 * pixel + lift, 2 * lift, () => batch.round(CORNER + 3 * pixel).tint(rim));
  layer(joined, FACE, BORDER, 0, (x, y) => batch.params(x, y, grain).tint(palette.board));
  layer(rects, TILES, 0, 0, (x, y) => batch.params(x, y, grain).tint(palette.cell));
}
