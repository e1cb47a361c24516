import type { Batch } from '../../../../render/batch.ts';
import { HEXAGON, TILE } from '../../../view/art/cell-shape.ts';
import { BORDER, type PanelStyle } from '../../../view/art/panel.ts';
import { centreOf } from '../../../../logic/shape.ts';
import { NONE } from '../../../../logic/topology.ts';
import type { PathGrid } from '../../path-grid.ts';

/** A hexagon of the panel. `params` holds its place in the grain, and the grain's strength. */
const GRAINED = 3;

/** A branch of `paint`. A hexagon has flat top and bottom, and takes `round` and `outline` as a box does. */
export const hexagonMaterials = /* glsl */ `
  if (kind >= ${HEXAGON}) {
    float radius = kind == ${HEXAGON} ? params.x : size.y * .28, inner = size.y - radius;
    vec2 q = abs(p), slant = vec2(-.8660254, .5);
    q -= 2. * min(dot(slant, q), 0.) * slant;
    q -= vec2(sign(q.x) * min(abs(q.x), .57735 * inner), inner);
    float outside = length(q) * sign(q.y) - radius;
    if (kind == ${HEXAGON}) return vec4(tint, 1) * (cover(outside) - cover(outside + params.y) * step(1e-6, params.y));
    float bevel = size.y < .5 ? p.y * .2 * smoothstep(-.06, -.02, outside) : 0.;
    return vec4(tint * (1. - bevel) - params.z * grain(p + params.xy), 1) * cover(outside);
  }`;

/** Each layer is finished before the next, so that the hexagons merge into one silhouette. */
export function drawHexagonPanel(
  batch: Batch,
  grid: PathGrid,
  { palette, scenery, pixel }: PanelStyle,
): void {
  const { cells } = grid.topology;
  const centres = cells.map((cell) => centreOf(grid, cell));
  const lift = (1 - palette.glow) * pixel;
  const face = 0.5 + 0.8 * BORDER;
  const rim = face + 2 * pixel + lift;
  const hexagon = (kind: number, x: number, y: number, half: number): Batch =>
    batch.sprite(kind, x, y, 1.16 * half, half);
  const outer = centres.filter((_, index) => isOnRim(grid, cells[index]));

  for (const { x, y } of outer)
    batch
      .circle(x, y + 10 * lift, face + 28 * pixel)
      .soften(52 * pixel)
      .tint(scenery.shadow, 0.55);
  for (const { x, y } of outer)
    hexagon(HEXAGON, x, y + 2 * lift, rim)
      .round(0.28 * face + 2 * pixel)
      .tint(scenery.rim);
  for (const { x, y } of centres)
    hexagon(GRAINED, x, y, face).params(x, y, scenery.grain).tint(palette.board);
  for (const { x, y } of centres)
    hexagon(GRAINED, x, y, Math.min(TILE, 1 - pixel) / 2)
      .params(4.7 * y, 4.7 * x, scenery.grain)
      .tint(palette.cell);
}

const isOnRim = ({ topology }: PathGrid, cell: number): boolean =>
  topology.tiling.headings.some(({ direction }) => topology.next(cell, direction) === NONE);
