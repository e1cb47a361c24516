// The shapes of a hint's picture. Each differs from the others in form as well as in colour.
import type { Point } from '../../../core/maths.ts';
import type { Step } from '../../../logic/argument.ts';
import type { Topology } from '../../../logic/topology.ts';
import type { Batch } from '../../../render/batch.ts';
import { mixColour } from '../../../render/colour.ts';
import { easeOutBack } from '../../../render/easing.ts';
import { inkOn, type Palette } from '../../view/art/palette.ts';
import { type Span, spansOf } from '../art/edges.ts';

interface Badge extends Point {
  sign: string;
  colour: number;
  shown: number;
}

export interface Canvas {
  batch: Batch;
  palette: Palette;
  topology: Topology;
  /** In world units. */
  pixel: number;
  /** They are drawn last, over the board's numbers. */
  badges: Badge[];
}

/** The rim in the cells' colour, which lets a shape show on any path. */
const RIM = 0.07;
const GHOST = 0.3;

/** Headed away from the step's cell. */
function spansFrom(topology: Topology, { cell, edge }: Step): Span[] {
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

/** A step, and how far along it its line has got, from 0 to 1. */
export type Growing = [step: Step, grown: number];

/** Each layer is drawn for all the lines before the next, so that joints stay whole. */
function drawLayers(
  { batch, topology }: Canvas,
  lines: Growing[],
  layers: [width: number, colour: number][],
): void {
  for (const [width, colour] of layers)
    for (const [step, grown] of lines)
      for (const { x, y, heading } of grown > 0 ? spansFrom(topology, step) : []) {
        const end = grown - 0.5;
        batch
          .line(x - heading.x / 2, y - heading.y / 2, x + heading.x * end, y + heading.y * end, width)
          .tint(colour);
      }
}

export const drawLines = (canvas: Canvas, lines: Growing[], width: number, colour: number): void =>
  drawLayers(canvas, lines, [
    [width + RIM, canvas.palette.cell],
    [width, colour],
  ]);

/** Lines that are only supposed are hollow. */
export const drawGhosts = (canvas: Canvas, lines: Growing[], colour: number): void =>
  drawLayers(canvas, lines, [
    [GHOST, colour],
    [GHOST - 2 * Math.max(0.045, 1.5 * canvas.pixel), mixColour(canvas.palette.cell, colour, 0.08)],
  ]);

export function drawArrowhead({ batch, topology }: Canvas, step: Step, colour: number, shown: number): void {
  const size = 0.19 * shown;
  for (const { x, y, heading } of spansFrom(topology, step))
    for (const side of [size, -size]) {
      const [tipX, tipY] = [x + heading.x * 0.1, y + heading.y * 0.1];
      batch
        .line(
          tipX,
          tipY,
          tipX - heading.x * size - heading.y * side,
          tipY - heading.y * size + heading.x * side,
          0.085 * shown,
        )
        .tint(colour);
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
export function drawBadge({ batch, palette, pixel }: Canvas, { x, y, sign, colour, shown }: Badge): void {
  const radius = Math.min(0.24, Math.max(0.17, 8 * pixel)) * easeOutBack(shown);
  const ink = inkOn(colour);
  batch.circle(x, y, radius * 1.2).tint(palette.cell);
  batch.circle(x, y, radius).tint(colour);
  if (!(sign in SIGNS)) batch.label(sign, x, y, 1.55 * radius).tint(ink);
  for (const [fromX, fromY, toX, toY] of SIGNS[sign] ?? [])
    batch
      .line(x + fromX * radius, y + fromY * radius, x + toX * radius, y + toY * radius, 0.26 * radius)
      .tint(ink);
}

export function addBadge(canvas: Canvas, { x, y }: Point, sign: string, colour: number, shown: number): void {
  if (shown > 0) canvas.badges.push({ x, y, sign, colour, shown });
}

export function badgeEdge(canvas: Canvas, edge: number, sign: string, colour: number, shown: number): void {
  for (const span of spansOf(canvas.topology, edge)) addBadge(canvas, span, sign, colour, shown);
}
