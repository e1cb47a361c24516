// The shapes of a hint's picture. Each differs from the others in form as well as in colour.
import type { Point } from '../../../core/maths.ts';
import type { Step } from '../../../logic/argument.ts';
import type { Topology } from '../../../logic/topology.ts';
import type { Batch } from '../../../render/batch.ts';
import { easeOutBack } from '../../../render/easing.ts';
import { inkOn, type Palette } from '../../view/art/palette.ts';
import { type Span, spansOf } from '../art/edges.ts';

export interface Canvas {
  batch: Batch;
  palette: Palette;
  topology: Topology;
  /** In world units. */
  pixel: number;
}

/** Each runs from and to a share of the way along a step. */
type Stretch = [from: number, to: number];
export const SOLID: Stretch[] = [[0, 1]];
export const DASHED: Stretch[] = [
  [0, 0.13],
  [0.39, 0.61],
  [0.87, 1],
];

/** The rim in the cells' colour, which lets a shape show on any path. */
const RIM = 0.07;

/** Headed away from the step's cell. */
export function spansFrom(topology: Topology, { cell, edge }: Step): Span[] {
  const sign = topology.cellsOfEdge(edge)[0] === cell ? 1 : -1;
  return spansOf(topology, edge).map(({ x, y, heading }) => ({
    x,
    y,
    heading: { x: sign * heading.x, y: sign * heading.y },
  }));
}

export const stepAlong = (topology: Topology, edge: number): Step => ({
  cell: topology.cellsOfEdge(edge)[0],
  edge,
});

/** `grown` is how far along it each has got, from 0 to 1. All rims come first, so that joints stay whole. */
export function drawLines(
  { batch, palette, topology }: Canvas,
  lines: [step: Step, grown: number][],
  stretches: Stretch[],
  width: number,
  colour: number,
): void {
  for (const [thickness, tint] of [
    [width + RIM, palette.cell],
    [width, colour],
  ])
    for (const [step, grown] of lines)
      for (const { x, y, heading } of spansFrom(topology, step))
        for (const [from, to] of stretches) {
          if (grown <= from) continue;
          const [start, end] = [from - 0.5, Math.min(to, grown) - 0.5];
          batch
            .line(
              x + heading.x * start,
              y + heading.y * start,
              x + heading.x * end,
              y + heading.y * end,
              thickness,
            )
            .tint(tint);
        }
}

/** The strokes of a badge's sign, in radii from its centre. */
const SIGNS: Record<string, [number, number, number, number][]> = {
  cross: [
    [-0.36, -0.36, 0.36, 0.36],
    [-0.36, 0.36, 0.36, -0.36],
  ],
  tick: [
    [-0.44, 0.04, -0.14, 0.36],
    [-0.14, 0.36, 0.44, -0.32],
  ],
};

/** A disc with a `cross`, a `tick` or a character. It keeps a size that can be read on the smallest cells. */
export function drawBadge(
  canvas: Canvas,
  { x, y }: Point,
  sign: string,
  colour: number,
  shown: number,
): void {
  const { batch, palette, pixel } = canvas;
  if (shown <= 0) return;
  const radius = Math.min(0.3, Math.max(0.17, 8 * pixel)) * easeOutBack(shown);
  const ink = inkOn(colour);
  batch.circle(x, y, radius * 1.2).tint(palette.cell);
  batch.circle(x, y, radius).tint(colour);
  if (!(sign in SIGNS)) batch.label(sign, x, y, 1.55 * radius).tint(ink);
  for (const [fromX, fromY, toX, toY] of SIGNS[sign] ?? [])
    batch
      .line(x + fromX * radius, y + fromY * radius, x + toX * radius, y + toY * radius, 0.26 * radius)
      .tint(ink);
}

export function badgeEdge(canvas: Canvas, edge: number, sign: string, colour: number, shown: number): void {
  for (const span of spansOf(canvas.topology, edge)) drawBadge(canvas, span, sign, colour, shown);
}
