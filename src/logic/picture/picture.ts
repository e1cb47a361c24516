// A board as vectors for paper. Shapes are given in cells, and stored in the whole units of an SVG.
import type { Point } from '../../core/maths.ts';
import type { Grid } from '../grid.ts';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
export const [BLACK, WHITE] = ['#000', '#fff'];
/** The only tint. Nothing depends on it, and it is dark enough to turn black on a one-bit printer. */
export const GREY = '#777';

const UNITS_A_CELL = 100;
/** The size at which a picture shows, where nothing else sets one. */
const PIXELS_A_CELL = 40;
/** Of the font size: half the height of a digit, and its width. */
const [HALF_DIGIT, DIGIT_WIDTH] = [0.355, 0.56];

type Attributes = Record<string, string | number>;

interface Figure {
  tag: 'path' | 'circle' | 'rect' | 'text';
  attributes: Attributes;
  /** Only digits and capital letters, so it needs no escaping. */
  text?: string;
}

/** Plain data. Its width and height are in cells, margins included. */
export interface Picture extends Grid {
  attributes: Attributes;
  /** From the bottom up. */
  figures: Figure[];
}

/** A game's picture of a valid board. The solution is as its kit gives it. */
export type DrawPuzzle<Puzzle, Solution = never> = (puzzle: Puzzle, solution?: Solution) => Picture;

interface Paint {
  fill?: string;
  stroke?: string;
  /** Of the stroke. */
  width?: number;
  /** Ends and corners are round unless this is set. */
  sharp?: boolean;
}

const units = (cells: number): number => Math.round(cells * UNITS_A_CELL);

const paintAttributes = ({ fill = 'none', stroke, width = 0, sharp }: Paint): Attributes => ({
  fill,
  ...(stroke && { stroke, 'stroke-width': units(width) }),
  ...(sharp && { 'stroke-linecap': 'square', 'stroke-linejoin': 'miter' }),
});

const trace = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${units(x)} ${units(y)}`).join(' ')}`;

/** The point `along` a direction of length 1, and `aside` to the right of it. */
export const offset = (from: Point, direction: Point, along: number, aside = 0): Point => ({
  x: from.x + direction.x * along - direction.y * aside,
  y: from.y + direction.y * along + direction.x * aside,
});

/** Collects a picture's figures. It uses no style sheet, id or filter, so any editor opens it and a page can hold many. */
export class Drawing {
  readonly #figures: Figure[] = [];

  lines(lines: Point[][], paint: Paint): void {
    this.#path(lines.map(trace), paint);
  }

  polygons(polygons: Point[][], paint: Paint): void {
    this.#path(
      polygons.map((corners) => `${trace(corners)}Z`),
      paint,
    );
  }

  circle({ x, y }: Point, radius: number, paint: Paint): void {
    const attributes = { cx: units(x), cy: units(y), r: units(radius), ...paintAttributes(paint) };
    this.#figures.push({ tag: 'circle', attributes });
  }

  box(centre: Point, { width, height }: Grid, radius: number, paint: Paint): void {
    const [x, y] = [units(centre.x - width / 2), units(centre.y - height / 2)];
    const size = { width: units(width), height: units(height), rx: units(radius) };
    this.#figures.push({ tag: 'rect', attributes: { x, y, ...size, ...paintAttributes(paint) } });
  }

  /** Centred on a point. A long number shrinks to `room`. */
  label(label: string | number, { x, y }: Point, size: number, room: number, fill = BLACK): void {
    const text = String(label);
    const fitted = Math.min(size, room / (text.length * DIGIT_WIDTH));
    // Layout programs ignore `dominant-baseline`, so the baseline is placed here.
    const attributes = { x: units(x), y: units(y + HALF_DIGIT * fitted), 'font-size': units(fitted), fill };
    this.#figures.push({ tag: 'text', attributes, text });
  }

  /** On white, so that it also reads on a dark page. */
  finish(extent: Grid, margin: number): Picture {
    const [width, height] = [extent.width + 2 * margin, extent.height + 2 * margin];
    const paper = { x: units(-margin), y: units(-margin), width: units(width), height: units(height) };
    return {
      width,
      height,
      attributes: {
        viewBox: Object.values(paper).join(' '),
        width: Math.round(width * PIXELS_A_CELL),
        height: Math.round(height * PIXELS_A_CELL),
        'font-family': 'Helvetica, Arial, sans-serif',
        'font-weight': 'bold',
        'text-anchor': 'middle',
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      },
      figures: [{ tag: 'rect', attributes: { ...paper, fill: WHITE } }, ...this.#figures],
    };
  }

  #path(parts: string[], paint: Paint): void {
    if (parts.length > 0)
      this.#figures.push({ tag: 'path', attributes: { d: parts.join(''), ...paintAttributes(paint) } });
  }
}

/** A standalone SVG file. */
export function svgText({ attributes, figures }: Picture): string {
  const written = (all: Attributes): string =>
    Object.entries(all)
      .map(([name, value]) => ` ${name}="${value}"`)
      .join('');
  const lines = figures.map(
    ({ tag, attributes, text }) => `<${tag}${written(attributes)}${text ? `>${text}</${tag}>` : '/>'}\n`,
  );
  return `<svg xmlns="${SVG_NAMESPACE}"${written(attributes)}>\n${lines.join('')}</svg>\n`;
}
