import { mdiCircle, mdiSquare, mdiStar, mdiTriangle } from '@mdi/js';
import { svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { colourAt, disc, through } from '../../../board/studio/art.ts';
import type { Lines } from '../../../board/studio/solving/methods.ts';
import type { Point } from '../../../core/maths.ts';
import { icon } from '../../../element/icon.ts';
import { centreOf } from '../../../logic/shape.ts';
import { headingOf, headOf } from '../puzzle/lanes.ts';
import type { Arrow, Gate, Mirror, Puzzle } from '../puzzle/types.ts';
import { hueChooser } from '../view/art/hues.ts';

/** In the order of `SYMBOLS`. */
const SYMBOL_PATHS = [mdiCircle, mdiTriangle, mdiSquare, mdiStar];

export const symbolPicture = (symbol: number): TemplateResult => icon(SYMBOL_PATHS[symbol]);

/** On a plate, which is filled unless it is `open`. */
const badge = ({ x, y }: Point, symbol: number, half: number, open = false): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y})">
    <rect class="gate ${open ? 'open' : ''}" x=${-half} y=${-half} width=${2 * half} height=${2 * half} rx="0.1" />
    <path class="symbol" transform="scale(${half / 16}) translate(-12 -12)" d=${SYMBOL_PATHS[symbol]} />
  </g>`;

function drawArrow(puzzle: Puzzle, arrow: Arrow, colour: string): SVGTemplateResult {
  const { x, y } = centreOf(puzzle, headOf(arrow));
  return svg`<g fill=${colour} stroke=${colour} stroke-width="0.1">
    <path class="line" d=${through(arrow.map((cell) => centreOf(puzzle, cell)))} />
    <path transform="translate(${x} ${y}) rotate(${90 * headingOf(puzzle, arrow)})" d="M-.1-.24L.28 0-.1.24z" />
  </g>`;
}

const drawMirror = (puzzle: Puzzle, { cell, slant }: Mirror): SVGTemplateResult =>
  svg`<path class="mirror" d=${through([centreOf(puzzle, cell)]) + (slant === '/' ? 'm-.3.3l.6-.6' : 'm-.3-.3l.6.6')} />`;

const drawGate = (puzzle: Puzzle, { cell, symbol, open }: Gate): SVGTemplateResult =>
  badge(centreOf(puzzle, cell), symbol, 0.34, open);

/** A solution numbers the arrows in the order that they leave. */
export function draw(puzzle: Puzzle, solution: Lines = []): SVGTemplateResult {
  const { arrows, mirrors = [], gates = [], keys = [] } = puzzle;
  const hueOf = hueChooser(puzzle);
  const besideTail = (arrow: Arrow): Point => {
    const [tail, next] = arrow.map((cell) => centreOf(puzzle, cell));
    return { x: (tail.x + next.x) / 2, y: (tail.y + next.y) / 2 };
  };
  return svg`${arrows.map((arrow, index) => drawArrow(puzzle, arrow, colourAt(hueOf(arrow, index))))}
    ${mirrors.map((mirror) => drawMirror(puzzle, mirror))} ${gates.map((gate) => drawGate(puzzle, gate))}
    ${keys.map(({ arrow, symbol }) => badge(centreOf(puzzle, arrows[arrow][0]), symbol, 0.19))}
    ${solution.map((arrow, index) => disc(besideTail(arrow), index + 1, undefined, 0.21))}`;
}
