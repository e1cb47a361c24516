// Drawing is in world units, where neighbours are 1 apart. The classes are in art.styles.ts.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Point } from '../../core/maths.ts';
import { cellCount } from '../../logic/grid.ts';
import { centreOf, extentOf, type Shape } from '../../logic/shape.ts';
import { cssColour } from '../../render/colour.ts';
import { inkOn, PALETTES, pathColour } from '../view/art/palette.ts';

/** Round the board, for its warps and outer walls. */
const MARGIN = 0.3;

export const colourAt = (index: number): string => cssColour(pathColour(PALETTES.light, index));

export const through = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`;

/** From a cell's centre. It leaves room for the stroke that rounds its corners. */
const OUTLINES = { square: 'm-.39-.39h.78v.78h-.78z', hex: 'm-.45 0l.225-.39h.45l.225.39-.225.39h-.45z' };

export const cellsPath = (shape: Shape, cells: number[], kind: string): SVGTemplateResult =>
  svg`<path class=${kind} d=${cells
    .map((cell) => through([centreOf(shape, cell)]) + OUTLINES[shape.grid ?? 'square'])
    .join('')} />`;

/** A number on a disc of one of the path colours, or else of the text's. */
export function disc({ x, y }: Point, number: number, colour?: number, radius = 0.35): SVGTemplateResult {
  const size = radius * Math.min(1.2, 2.3 / String(number).length);
  const [fill, ink] =
    colour === undefined
      ? ['var(--ink)', 'var(--paper)']
      : [colourAt(colour), cssColour(inkOn(pathColour(PALETTES.light, colour)))];
  // Browsers round a font size far below 1, so the text is scaled down instead.
  return svg`<g transform="translate(${x} ${y})">
    <circle r=${radius} fill=${fill} />
    <text transform="scale(${size / 20})" y="7" fill=${ink}>${number}</text>
  </g>`;
}

/** The cells of a board, with `content` on them. */
export function boardPicture(shape: Shape, content: unknown, cellSize = 12): TemplateResult {
  const extent = extentOf(shape);
  const [width, height] = [extent.width + 2 * MARGIN, extent.height + 2 * MARGIN];
  const holes = new Set(shape.holes);
  const cells = Array.from({ length: cellCount(shape) }, (_, cell) => cell).filter(
    (cell) => !holes.has(cell),
  );
  return html`<svg
    class="sketch"
    viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"
    width=${width * cellSize}
    height=${height * cellSize}
    aria-hidden="true"
  >
    <rect class="sheet" x=${-MARGIN} y=${-MARGIN} width=${width} height=${height} rx=${MARGIN} />
    ${cellsPath(shape, cells, 'cells')} ${cellsPath(shape, [...holes], 'holes')} ${content}
  </svg>`;
}
