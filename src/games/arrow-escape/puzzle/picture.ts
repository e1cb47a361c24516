import { BLACK, Drawing, GREY, offset, type Picture, WHITE } from '../../../logic/picture/picture.ts';
import type { Point } from '../../../core/maths.ts';
import { cellCount } from '../../../logic/grid.ts';
import { centreOf } from '../../../logic/shape.ts';
import { isSwitch, keyOn, piecesOf } from './pieces.ts';
import type { Puzzle, Solution } from './types.ts';
import { drawBadge, drawGate, drawLock, drawMirror } from './piece-pictures.ts';

const SHAFT = 0.15;
/** The frame stands this far outside the cells. */
const PADDING = 0.15;

const stepBetween = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

function arrowheadOf(points: Point[]): Point[] {
  const [neck, head] = points.slice(-2);
  const onward = stepBetween(neck, head);
  return [offset(head, onward, -0.12, -0.27), offset(head, onward, 0.38), offset(head, onward, -0.12, 0.27)];
}

/** A dot on each empty cell helps the eye along a lane. */
function drawGround(drawing: Drawing, puzzle: Puzzle): void {
  const { width, height } = puzzle;
  const frame = { width: width + 2 * PADDING, height: height + 2 * PADDING };
  drawing.box({ x: width / 2, y: height / 2 }, frame, 0.3, { stroke: BLACK, width: 0.03 });
  const taken = new Set(puzzle.arrows.flat());
  const dots = [...Array(cellCount(puzzle)).keys()]
    .filter((cell) => !taken.has(cell) && !piecesOf(puzzle)[cell])
    .map((cell) => centreOf(puzzle, cell));
  // Some programs drop a line of no length.
  drawing.lines(
    dots.map((dot) => [dot, { x: dot.x + 0.01, y: dot.y }]),
    { stroke: GREY, width: 0.1 },
  );
}

function drawPieces(drawing: Drawing, puzzle: Puzzle): void {
  const { arrows, mirrors = [], gates = [], keys = [] } = puzzle;
  for (const { cell, slant } of mirrors) drawMirror(drawing, centreOf(puzzle, cell), slant);
  for (const { cell, symbol, open = false } of gates)
    if (isSwitch(puzzle, symbol)) drawGate(drawing, centreOf(puzzle, cell), symbol, open);
    else drawLock(drawing, centreOf(puzzle, cell), symbol);
  for (const { arrow, symbol } of keys) drawBadge(drawing, centreOf(puzzle, arrows[arrow][0]), symbol);
}

/** A solution numbers the arrows in the order in which they leave. */
export function drawPuzzle(puzzle: Puzzle, solution: Solution = []): Picture {
  const drawing = new Drawing();
  const arrows = puzzle.arrows.map((cells) => cells.map((cell) => centreOf(puzzle, cell)));
  const ink = solution.length > 0 ? GREY : BLACK;
  drawGround(drawing, puzzle);
  drawing.lines(arrows, { stroke: ink, width: SHAFT });
  drawing.polygons(arrows.map(arrowheadOf), { fill: ink, stroke: ink, width: 0.04 });
  drawPieces(drawing, puzzle);
  for (const [turn, arrow] of solution.entries()) {
    const [tail, next] = arrows[arrow];
    // A key's tail holds its symbol.
    const isKey = keyOn(puzzle, arrow) !== undefined;
    const centre = isKey ? offset(tail, stepBetween(tail, next), 0.68) : tail;
    const radius = isKey ? 0.34 : 0.43;
    drawing.circle(centre, radius, { fill: WHITE, stroke: BLACK, width: 0.03 });
    drawing.label(turn + 1, centre, 1.35 * radius, 1.6 * radius);
  }
  return drawing.finish(puzzle, PADDING + 0.05);
}
