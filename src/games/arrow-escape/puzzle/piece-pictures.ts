import { BLACK, type Drawing, offset, WHITE } from '../../../logic/picture/picture.ts';
import { cos, type Point, sin, TAU } from '../../../core/maths.ts';
import type { Mirror } from './types.ts';

const RIGHT = { x: 1, y: 0 };
/** By symbol, after the circle: each corner's reach, the first one's angle in turns, and how far it is lowered. */
const POLYGONS = [
  { reaches: [1.25, 1.25, 1.25], turn: 0, drop: 0.16 },
  { reaches: [1.18, 1.18, 1.18, 1.18], turn: 1 / 8, drop: 0 },
  { reaches: [1.3, 0.55, 1.3, 0.55, 1.3, 0.55, 1.3, 0.55, 1.3, 0.55], turn: 0, drop: 0.06 },
];

function drawSymbol(drawing: Drawing, symbol: number, centre: Point, radius: number, fill: string): void {
  if (symbol === 0) return drawing.circle(centre, radius, { fill });
  const { reaches, turn, drop } = POLYGONS[symbol - 1];
  const corners = reaches.map((reach, corner) => {
    const angle = TAU * (turn + corner / reaches.length);
    return offset(centre, RIGHT, radius * reach * sin(angle), radius * (drop - reach * cos(angle)));
  });
  drawing.polygons([corners], { fill });
}

/** Hollow, so that it is not taken for part of an arrow. */
export function drawMirror(drawing: Drawing, centre: Point, slant: Mirror['slant']): void {
  const rise = slant === '/' ? -1 : 1;
  const ends = [-0.3, 0.3].map((along) => offset(centre, RIGHT, along, along * rise));
  drawing.lines([ends], { stroke: BLACK, width: 0.22, sharp: true });
  drawing.lines([ends], { stroke: WHITE, width: 0.12, sharp: true });
}

export function drawLock(drawing: Drawing, centre: Point, symbol: number): void {
  const [shackle, body] = [-0.12, 0.14].map((down) => offset(centre, RIGHT, 0, down));
  drawing.box(shackle, { width: 0.42, height: 0.56 }, 0.21, { stroke: BLACK, width: 0.09 });
  drawing.box(body, { width: 0.76, height: 0.58 }, 0.1, { fill: BLACK });
  drawSymbol(drawing, symbol, body, 0.17, WHITE);
}

/** Open, a gate is four posts round its symbol. Shut, it is a block. */
export function drawGate(drawing: Drawing, centre: Point, symbol: number, isOpen: boolean): void {
  const post = (x: number, y: number): Point[] => [
    offset(centre, RIGHT, x / 2, y),
    offset(centre, RIGHT, x, y),
    offset(centre, RIGHT, x, y / 2),
  ];
  const posts = [-0.38, 0.38].flatMap((x) => [post(x, -0.38), post(x, 0.38)]);
  if (isOpen) drawing.lines(posts, { stroke: BLACK, width: 0.07 });
  else drawing.box(centre, { width: 0.82, height: 0.82 }, 0.1, { fill: BLACK });
  drawSymbol(drawing, symbol, centre, 0.2, isOpen ? BLACK : WHITE);
}

/** The ring on the tail of a key or a switch. */
export function drawBadge(drawing: Drawing, centre: Point, symbol: number): void {
  drawing.circle(centre, 0.34, { fill: WHITE, stroke: BLACK, width: 0.09 });
  drawSymbol(drawing, symbol, centre, 0.17, BLACK);
}
