// Engines may round Math.sin and its kin differently, and one bit is enough to break a replay.
// These use only + - * / and sqrt, which IEEE 754 fixes exactly.

export const TAU = 2 * Math.PI;

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const mix = (from: number, to: number, amount: number): number => from + (to - from) * amount;

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** Within 1e-9 of the true sine. */
export function sin(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const x = (angle - halfTurns * Math.PI) * (1 - 2 * (halfTurns & 1));
  const xx = x * x;
  const tail = 1 - (xx / 72) * (1 - (xx / 110) * (1 - xx / 156));
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * tail)));
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

/** Within 1e-9 of the true angle. */
export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? Math.PI : 0;
  if (x < 0) return Math.sign(y) * Math.PI - atan2(y, -x);
  // Each halving of the angle brings its tangent closer to where a short series holds.
  let tangent = y / (length(x, y) + x);
  for (let halvings = 0; halvings < 3; halvings++) tangent /= 1 + length(1, tangent);
  const tt = tangent * tangent;
  return 16 * tangent * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt / 9))));
}
