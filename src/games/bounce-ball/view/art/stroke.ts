/** A straight line by its centre, length and angle, which spares a frame working them out. */
export interface Stroke {
  x: number;
  y: number;
  length: number;
  angle: number;
}

export const strokeOf = ([fromX, fromY, toX, toY]: number[]): Stroke => ({
  x: (fromX + toX) / 2,
  y: (fromY + toY) / 2,
  length: Math.hypot(toX - fromX, toY - fromY),
  angle: Math.atan2(toY - fromY, toX - fromX),
});
