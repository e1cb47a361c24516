// Small pictures of boards, for the list of packs. Each is 4 cells by 4, and its units are cells.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Point } from '../core/maths.ts';
import { centreOf, extentOf, type Shape } from '../logic/shape.ts';
import { cssColour } from '../render/colour.ts';
import { PALETTES } from './view/art/palette.ts';

type PreviewShape = Omit<Shape, 'width' | 'height'>;

const BOX = { width: 4, height: 4 };
const VIEW = 5;
const HEXAGON = 'm-.53 0 .265-.46h.53l.265.46-.265.46h-.53z';
const SQUARE = 'm-.46-.32q0-.14.14-.14h.64q.14 0 .14.14v.64q0 .14-.14.14h-.64q-.14 0-.14-.14z';
/** 1 to 4, as strokes from a cell's centre. Text would become part of the text of the picture's button. */
const DIGITS = [
  'm-.08-.11.11-.07v.36',
  'm-.11-.08a.11.11 0 1 1 .19.07l-.19.19h.23',
  'm-.1-.12a.1.09 0 1 1 .09.11a.11.1 0 1 1-.1.13',
  'm.07.18v-.36l-.21.26h.27',
];

/** `hue` is a place in a palette's paths. */
const colourOf = (hue: number): string => cssColour(PALETTES.light.paths[hue]);

/** Collects what lies on a board, from the bottom up. The dialog's styles colour `cells` and `ink`. */
export class Preview {
  readonly #shape: Shape;
  readonly #layers: SVGTemplateResult[] = [];

  /** `tint` is the hue of the background. */
  constructor(
    private readonly tint: number,
    shape: PreviewShape = {},
  ) {
    this.#shape = { ...BOX, ...shape };
  }

  line(hue: number, cells: number[], width = 0.36): this {
    const steps = cells.slice(1).map((cell, index) => this.#step(cells[index], cell));
    const d = this.#moveTo(cells[0]) + steps.join('');
    return this.#add(svg`<path d=${d} fill="none" stroke=${colourOf(hue)} stroke-width=${width} />`);
  }

  disc(hue: number, cell: number, number: number): this {
    const { x, y } = this.#centre(cell);
    return this.#add(svg`<circle cx=${x} cy=${y} r=".37" fill=${colourOf(hue)} />
      <path d="${this.#moveTo(cell)}${DIGITS[number - 1]}" fill="none" stroke="#fff" stroke-width=".085" />`);
  }

  /** A line with its head on the last cell. */
  arrow(hue: number, cells: number[]): this {
    const [neck, head] = cells.slice(-2).map((cell) => this.#centre(cell));
    const angle = (Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI;
    return this.line(hue, cells, 0.28).#add(svg`<path d="m-.12-.28.42.28-.42.28z" stroke-width=".12"
      transform="translate(${head.x} ${head.y}) rotate(${angle})" fill=${colourOf(hue)} stroke=${colourOf(hue)} />`);
  }

  /** The deck that a path crosses from side to side. */
  deck(cell: number): this {
    const from = this.#moveTo(cell);
    return this.#add(svg`<path class="cells" d="${from}m-.46-.32h.92v.64h-.92z" />
      <path class="ink" d="${from}m-.44-.32h.88m0 .64h-.88" stroke-width=".1" />`);
  }

  /** A mirror that slants down to the right, or with `slope` -1, up. */
  mirror(cell: number, slope: number): this {
    const d = `${this.#moveTo(cell)}m-.32 ${-0.32 * slope}l.64 ${0.64 * slope}`;
    return this.#add(
      svg`<path class="ink" d=${d} stroke-width=".28" /><path d=${d} stroke="#9fe3ff" stroke-width=".15" />`,
    );
  }

  /** `path` is an icon on a 24 × 24 grid. */
  badge(hue: number, cell: number, path: string): this {
    const { x, y } = this.#centre(cell);
    return this.#add(svg`<circle cx=${x} cy=${y} r=".42" fill=${colourOf(hue)} />
      <path d=${path} fill="#fff" transform="translate(${x - 0.3} ${y - 0.3}) scale(.025)" />`);
  }

  render(): TemplateResult {
    const { grid, holes = [], walls = [] } = this.#shape;
    const { width, height } = extentOf(this.#shape);
    const [left, top] = [(width - VIEW) / 2, (height - VIEW) / 2];
    const cells = Array.from({ length: BOX.width * BOX.height }, (_, cell) =>
      holes.includes(cell) ? '' : this.#moveTo(cell) + (grid === 'hex' ? HEXAGON : SQUARE),
    );
    return html`<svg class="preview" viewBox="${left} ${top} ${VIEW} ${VIEW}" aria-hidden="true">
      <rect x=${left} y=${top} width=${VIEW} height=${VIEW} fill=${colourOf(this.tint)} opacity=".45" />
      <path class="cells" d=${cells.join('')} />
      ${this.#layers}
      <path class="ink" d=${walls.map(([a, b]) => this.#wall(a, b)).join('')} stroke-width=".17" />
    </svg>`;
  }

  #add(layer: SVGTemplateResult): this {
    this.#layers.push(layer);
    return this;
  }

  #centre(cell: number): Point {
    return centreOf(this.#shape, cell);
  }

  #moveTo(cell: number): string {
    const { x, y } = this.#centre(cell);
    return `M${x} ${y}`;
  }

  /** A step through a warp leaves the picture by one side, and comes back by the other. */
  #step(from: number, to: number): string {
    const [a, b] = [this.#centre(from), this.#centre(to)];
    const [x, y] = [b.x - a.x, b.y - a.y];
    const warp = Math.hypot(x, y) > 2 ? `l${-x / 3} ${-y / 3}M${b.x + x / 3} ${b.y + y / 3}` : '';
    return `${warp}L${b.x} ${b.y}`;
  }

  #wall(from: number, to: number): string {
    const [a, b] = [this.#centre(from), this.#centre(to)];
    const [x, y] = [b.y - a.y, a.x - b.x];
    return `M${(a.x + b.x - x) / 2} ${(a.y + b.y - y) / 2}l${x} ${y}`;
  }
}
