import { clamp, type Point } from '../../../core/maths.ts';
import type { Grid } from '../../../logic/grid.ts';
import { centreOf } from '../../../logic/shape.ts';
import type { Batch } from '../../../render/batch.ts';
import { LEAVE_DISTANCE } from '../drag-tracker.ts';

const SEGMENT = 0;
/** Laid over a segment, it fades the next cell's colour in. */
const BLEND = 1;
/** The reach of a segment that runs on into the next cell. */
const THROUGH = 2;
/** The `finish` of a rope. Any other finish is the strength of the path's glow. */
export const CORD = -1;
/** Too faint a glow to see, which leaves out the shadow as well. */
export const FLAT = 0.01;
export const WIDTH = 0.4;
const BEND = 0.3;

// A path is one segment to a cell, so that its glow never overlaps itself. A segment enters from the left,
// and runs straight or turns for `reach` beyond the centre. `across` is the signed distance from its spine.
export const materials = /* glsl */ `
vec4 paint(int kind, vec2 p, vec2 size, vec3 tint, vec3 params) {
  float turn = round(params.x), reach = params.y, glow = max(params.z, 0.);
  float ahead = p.x, along = p.x, across = p.y, away = length(vec2(max(p.x - reach, 0.), p.y));
  if (turn != 0.) {
    float radius = min(reach, ${BEND});
    ahead = p.y * turn;
    along += ahead;
    vec2 q = vec2(p.x + radius, radius - ahead);
    across = (radius - length(max(q, 0.)) - min(max(q.x, q.y), 0.)) * turn;
    away = ahead < reach ? abs(across) : min(length(vec2(p.x, ahead - reach)), length(vec2(max(q.x, 0.), ahead)));
  }
  float spill = max(-p.x, reach > 1. ? ahead : 0.) - .5;
  float width = ${WIDTH / 2} - .05 * glow * glow, side = min(away / width, 1.), crown = sqrt(max(1. - side * side, 0.));
  vec3 colour = mix(tint * (.86 + .14 * crown), vec3(1), (.1 + .68 * glow * glow) * (1. - smoothstep(.05, .62, side)));
  if (params.z < -.5) {
    float strand = abs(sin((along * 4. + across * 4.5) * 3.14159));
    colour = tint * (.55 + .45 * crown) * mix(1., .7 + .42 * sqrt(max(strand, 0.)), max(0., 1. - pixel * 18.)) + .1 * crown * strand;
  }
  vec4 body = vec4(colour, 1) * cover(away - width) * step(spill, pixel);
  if (kind == ${BLEND}) return body * clamp(along + .5, 0., 1.);
  float near = clamp((.5 - away) / (.5 - width), 0., 1.) * step(spill, 0.);
  vec4 halo = glow > 0. ? vec4(tint * near * near * glow * .62, 0) : vec4(tint * .2, 1) * pow(max(near, 0.), 5.) * (.16 - .3 * params.z);
  return body + halo * (1. - body.a);
}`;

/** Where the loose end in `cell` is drawn, as it follows the pointer. */
export interface DrawnTip extends Point {
  cell: number;
}

const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

export function drawPath(
  batch: Batch,
  grid: Grid,
  cells: number[],
  colours: number[],
  finish: number,
  tip?: DrawnTip,
): void {
  const centres = cells.map((cell) => centreOf(grid, cell));
  centres.forEach((centre, index) => {
    const isEnd = index === 0 || index === cells.length - 1;
    // Both ends are drawn as the path arriving there.
    const heading = offset(centres[index === 0 ? 1 : index - 1], centre);
    const onward = offset(centre, isEnd ? (tip?.cell === cells[index] ? tip : centre) : centres[index + 1]);
    const ahead = heading.x * onward.x + heading.y * onward.y;
    const aside = heading.x * onward.y - heading.y * onward.x;
    const turn = Math.abs(aside) > Math.abs(ahead) ? Math.sign(aside) : 0;
    const reach = isEnd ? clamp(turn ? Math.abs(aside) : ahead, -0.5, LEAVE_DISTANCE) : THROUGH;
    const half = isEnd ? 0.5 + Math.max(0, reach) : 0.5;
    const angle = Math.atan2(heading.y, heading.x);
    const layer = (kind: number): Batch =>
      batch.sprite(kind, centre.x, centre.y, half, half).rotate(angle).params(turn, reach, finish);
    layer(SEGMENT).tint(colours[index || 1]);
    if (!isEnd && colours[index + 1] !== colours[index]) layer(BLEND).tint(colours[index + 1]);
  });
}
