// The map's pictures. Those in play are the game's own sprites, and the scenery is drawn in the same large pixels.
import { svg, type SVGTemplateResult } from 'lit';
import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import { pathsOf } from '../../view/art/paths.ts';
import { grain, sources } from '../../view/art/palette.ts';

const PIXEL = 4;
/** Skylines are measured in columns of two pixels. */
const COLUMN = 2 * PIXEL;
const [WIDTH, HEIGHT] = [400, 600];

/** A sprite in the middle of a 100 × 100 box, its longer side `size` long. */
export function spriteArt(frame: AtlasFrame, size = 76): SVGTemplateResult {
  const { width, height } = frame;
  const scale = size / Math.max(width, height);
  return svg`<g shape-rendering="crispEdges" transform="translate(50 50) scale(${scale}) translate(${-width / 2} ${-height / 2})">${pathsOf(sources.get(frame)!)}</g>`;
}

/** Fills from a skyline down. `heightAt` gives the skyline's y for each column. */
export function ridge(fill: string, heightAt: (column: number) => number, opacity = 1): SVGTemplateResult {
  const steps = Array.from(
    { length: WIDTH / PIXEL },
    (_, step) => `V${Math.round(heightAt((step * PIXEL) / COLUMN) / PIXEL) * PIXEL}h${PIXEL}`,
  );
  return svg`<path fill=${fill} opacity=${opacity} d="M0 ${HEIGHT}${steps.join('')}V${HEIGHT}z" />`;
}

/** Bands of colour from the top down, with ragged joins. */
export const sky = (...fills: string[]): SVGTemplateResult[] =>
  fills.map((fill, band) => ridge(fill, (column) => band && band * 72 + (column % 1) * COLUMN));

export const sun = (fill: string, x: number, y: number, radius: number): SVGTemplateResult =>
  svg`<circle cx=${x} cy=${y} r=${radius * 1.6} fill=${fill} opacity=".14" /><circle cx=${x} cy=${y} r=${radius} fill=${fill} opacity=".8" />`;

/** Stars, or lit windows, between two heights. */
export function specks(fill: string, top: number, bottom: number, count: number): SVGTemplateResult {
  const squares = Array.from(
    { length: count },
    (_, i) =>
      `M${Math.round(grain(i, top) * WIDTH)} ${Math.round(top + grain(top, i) * (bottom - top))}h3v3h-3z`,
  );
  return svg`<path fill=${fill} opacity=".7" d=${squares.join('')} />`;
}

/** Flat tops, each `span` columns wide, from `foot` up to `tall` higher. */
export const blocks =
  (foot: number, tall: number, span: number) =>
  (column: number): number =>
    foot - (column % span < 1 ? 0 : tall * grain(Math.floor(column / span), foot) ** 2);

export const domes =
  (foot: number, tall: number, span: number) =>
  (column: number): number =>
    foot -
    tall *
      (0.4 + 0.6 * grain(Math.floor(column / span), foot)) *
      Math.sqrt(Math.sin((((column % span) + 0.25) / span) * Math.PI));

export const peaks =
  (foot: number, tall: number, span: number) =>
  (column: number): number =>
    foot -
    tall *
      (0.5 + 0.5 * grain(Math.floor(column / span), foot)) *
      (1 - Math.abs((2 * ((column % span) + 0.25)) / span - 1));

export const scenery = (...parts: unknown[]): SVGTemplateResult =>
  svg`<g shape-rendering="crispEdges">${parts}</g>`;
