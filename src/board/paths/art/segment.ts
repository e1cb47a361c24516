import type { Point } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';

const SEGMENT = 0;
/** Laid over a segment, it fades in from the entry to the exit. */
const BLEND = 1;
/** The reach of a segment that runs on into the next cell. */
export const THROUGH = 2;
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
  float width = ${WIDTH / 2} - .05 * glow * glow, side = min(away / width, 1.), crown = sqrt(1. - side * side);
  vec3 colour = mix(tint * (.86 + .14 * crown), vec3(1), (.1 + .68 * glow * glow) * smoothstep(.62, .05, side));
  if (params.z < -.5) {
    float strand = abs(sin((along * 4. + across * 4.5) * 3.14159));
    colour = tint * (.55 + .45 * crown) * mix(1., .7 + .42 * sqrt(strand), max(0., 1. - pixel * 18.)) + .1 * crown * strand;
  }
  vec4 body = vec4(colour, 1) * cover(away - width) * step(spill, pixel);
  if (kind == ${BLEND}) return body * clamp(along + .5, 0., 1.);
  float near = clamp((.5 - away) / (.5 - width), 0., 1.) * step(spill, 0.);
  vec4 halo = glow > 0. ? vec4(tint * near * near * glow * .62, 0) : vec4(tint * .2, 1) * pow(near, 5.) * (.16 - .3 * params.z);
  return body + halo * (1. - body.a);
}`;

export interface Segment extends Point {
  /** The direction in which the path enters the cell. */
  heading: Point;
  /** 1 is clockwise, -1 anticlockwise, and 0 straight on. */
  turn: number;
  reach: number;
  finish: number;
}

/** Its colour runs from `entry` to `exit`. */
export function drawSegment(batch: Batch, segment: Segment, entry: number, exit: number): void {
  const { x, y, heading, turn, reach, finish } = segment;
  const half = reach === THROUGH ? 0.5 : 0.5 + Math.max(0, reach);
  const angle = Math.atan2(heading.y, heading.x);
  batch.sprite(SEGMENT, x, y, half, half).rotate(angle).params(turn, reach, finish).tint(entry);
  if (exit !== entry)
    batch.sprite(BLEND, x, y, half, half).rotate(angle).params(turn, reach, finish).tint(exit);
}
