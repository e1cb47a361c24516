import { clamp, type Point } from '../../../core/maths.ts';
import { centreOf, headingToward, reachAlong } from '../../../logic/shape.ts';
import { reverse } from '../../../logic/tiling.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Palette } from '../../view/art/palette.ts';
import { LEAVE_DISTANCE } from '../drag-tracker.ts';
import type { PathGrid } from '../path-grid.ts';
import type { Span } from './edges.ts';

const SEGMENT = 0;
/** Laid over a segment, it fades the next cell's colour in. */
const BLEND = 1;
/** The reach of a segment that runs on into the next cell. */
const THROUGH = 2;
/** The `finish` of a rope. Any other finish is the strength of the path's glow. */
const CORD = -1;
/** Too faint a glow to see, which leaves out the shadow as well. */
export const FLAT = 0.01;
export const WIDTH = 0.4;
const BEND = 0.3;

export const finishOf = ({ finish, glow }: Palette): number => (finish === 'wooden' ? CORD : glow);

/** `along` runs from -0.5 to 0.5 through a cell. `away` is the distance from the spine, round its ends too. */
export const plainStroke = /* glsl */ `
vec4 stroke(vec3 tint, float along, float across, float away, float finish) {
  float glow = max(finish, 0.), width = ${WIDTH / 2} - .05 * glow * glow, side = min(away / width, 1.), crown = sqrt(max(1. - side * side, 0.));
  vec3 colour = mix(tint * (.86 + .14 * crown), vec3(1), (.1 + .68 * glow * glow) * (1. - smoothstep(.05, .62, side)));
  if (finish < -.5) {
    float strand = abs(sin((along * 4. + across * 4.5) * 3.14159));
    colour = tint * (.55 + .45 * crown) * mix(1., .7 + .42 * sqrt(max(strand, 0.)), max(0., 1. - pixel * 18.)) + .1 * crown * strand;
  }
  return vec4(colour, 1) * cover(away - width);
}`;

/**
 * A path is one segment to a cell, so that its glow never overlaps itself. A segment enters from the left, and runs
 * straight or turns for `reach` beyond the centre. `turn` is the tangent of half the angle. The two arms mirror each
 * other, so `q` folds one onto the other. `across` is the signed distance from the spine. `others` paints other kinds.
 */
export const pathMaterials = (others = ''): string => /* glsl */ `${plainStroke}
vec4 paint(int kind, vec2 p, vec2 size, vec3 tint, vec3 params) {${others}
  float turn = max(abs(params.x), .001), hand = params.x < 0. ? -1. : 1., reach = params.y, glow = max(params.z, 0.);
  p.y *= hand;
  vec2 exit = vec2(1. - turn * turn, 2. * turn) / (1. + turn * turn);
  float ahead = dot(p, exit), arm = ahead > -p.x ? -1. : 1., bend = min(max(reach, .001), ${BEND}), radius = bend / turn;
  vec2 q = arm > 0. ? p : vec2(-ahead, p.y * exit.x - p.x * exit.y), arc = vec2(max(q.x + bend, 0.), radius - q.y);
  float across = (arc.x > 0. ? radius - length(arc) : q.y) * hand;
  float along = (min(q.x, -bend) + arc.x * radius / max(arc.y, .001)) * arm;
  float away = ahead < reach ? abs(across) : min(length(p - exit * reach), length(vec2(max(p.x - min(reach, -bend), 0.), p.y)));
  float spill = (arm > 0. || reach > 1. ? -q.x : 0.) - .5;
  float width = ${WIDTH / 2} - .05 * glow * glow;
  vec4 body = stroke(tint, along, across, away, params.z) * step(spill, pixel);
  if (kind == ${BLEND}) return body * clamp(along + .5, 0., 1.);
  float near = clamp((.5 - away) / (.5 - width), 0., 1.) * step(spill, 0.);
  vec4 halo = glow > 0. ? vec4(tint * near * near * glow * .62, 0) : vec4(tint * .2, 1) * pow(max(near, 0.), 5.) * (.16 - .3 * params.z);
  return body + halo * (1. - body.a);
}`;

/** Where the loose end in `cell` is drawn, as it follows the pointer. */
export interface DrawnTip extends Point {
  cell: number;
}

/** A path as it is shown. It has a colour for each cell. */
export interface DrawnPath {
  cells: number[];
  colours: number[];
  finish: number;
  tip?: DrawnTip;
}

const angleOf = ({ x, y }: Point): number => Math.atan2(y, x);

export function drawPath(batch: Batch, grid: PathGrid, path: DrawnPath): void {
  for (const index of path.cells.keys()) drawSegment(batch, grid, path, index);
}

/** The part of a path that lies in one of its cells. */
export function drawSegment(batch: Batch, grid: PathGrid, path: DrawnPath, index: number): void {
  const { cells, colours, finish, tip } = path;
  const { topology } = grid;
  const cell = cells[index];
  const centre = centreOf(grid, cell);
  const isEnd = index === 0 || index === cells.length - 1;
  // Both ends are drawn as the path arriving there.
  const heading = topology.headingBetween(cells[index === 0 ? 1 : index - 1], cell);
  let onward = isEnd ? heading : topology.headingBetween(cell, cells[index + 1]);
  let reach = isEnd ? 0 : THROUGH;
  if (isEnd && tip?.cell === cell) {
    const nearest = headingToward(grid, centre, tip);
    if (nearest.direction !== reverse(heading.direction)) onward = nearest;
    reach = clamp(reachAlong(onward, centre, tip), -0.5, LEAVE_DISTANCE);
  }
  const turn = Math.tan((angleOf(onward) - angleOf(heading)) / 2);
  // A slanting arm's glow reaches into the corners.
  const half = Math.max(grid.grid ? 0.71 : 0.5, isEnd ? 0.5 + reach : 0);
  const layer = (kind: number): Batch =>
    batch.sprite(kind, centre.x, centre.y, half, half).rotate(angleOf(heading)).params(turn, reach, finish);
  layer(SEGMENT).tint(colours[index || 1]);
  if (!isEnd && colours[index + 1] !== colours[index]) layer(BLEND).tint(colours[index + 1]);
}

/** A path's end at a point off the board, arriving along the span's heading. */
export function drawStub(batch: Batch, { x, y, heading }: Span, colour: number, finish: number): void {
  batch.sprite(SEGMENT, x, y, 0.5, 0.5).rotate(angleOf(heading)).params(0, -0.05, finish).tint(colour);
}
