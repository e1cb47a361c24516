// Balls move one at a time, and only into free space, so no two overlap at any tick. A ball keeps
// only the motion that it really made, so nothing rebounds, and the cluster comes to a dead stop.

import { clamp, length, type Point } from '../../../core/maths.ts';
import { AREA, type Ball, CORNERS, DIAMETER, type Obstacle, RADIUS, SHOOTER, type State } from './state.ts';

/** Balls whose centres are this close touch. The slack makes a near miss count. */
export const TOUCH = DIAMETER + 8;
export const TOP_SPEED = 14;
const LIFT = 1.1;
const DRAG = 0.94;
/** A shorter move is not made, which is what keeps a wedged ball from trembling. */
const LEAST_MOVE = 0.15;
const TOLERANCE = 0.02;
const PASSES = 12;
const NEARBY = DIAMETER + 3 * TOP_SPEED;
/** A weaker shove leaves a ball stuck where it is. */
const GRIP = 3;

// Reused, so that a tick allocates nothing.
const spot = { depth: 0.5, x: 0.5, y: 0.5 };
const edge = { gap: 0.5, x: 0.5, y: 0.5 };
const neighbours: Ball[] = [];

export const within = (a: Point, b: Point, reach: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;

export function addBall(state: State, x: number, y: number, value: number): Ball {
  const ball = { id: state.nextId++, x, y, value, vx: 0, vy: 0, loose: false };
  state.balls.push(ball);
  return ball;
}

/** Frees the balls that may have been hanging from something at `place`. */
export function loosenAround({ balls }: State, place: Point): void {
  for (let i = 0; i < balls.length; i++)
    if (balls[i].y > place.y - TOP_SPEED && within(balls[i], place, TOUCH + 4)) balls[i].loose = true;
}

/** Knocks balls away from `source`. `force` is from 0 to 1, and sets both how hard and how far. */
export function shove({ balls }: State, source: Ball, force: number): void {
  for (const ball of balls) {
    const apart = length(ball.x - source.x, ball.y - source.y);
    const speed = TOP_SPEED * (force - (apart - DIAMETER) / (3 * DIAMETER));
    if (apart < RADIUS || speed < GRIP) continue;
    ball.vx = ((ball.x - source.x) / apart) * Math.min(speed, TOP_SPEED);
    ball.vy = ((ball.y - source.y) / apart) * Math.min(speed, TOP_SPEED);
    ball.loose = true;
  }
}

/** Moves `spot` straight away from `edge` until they are `clearance` apart. */
function clearEdge(clearance: number): void {
  if (edge.gap >= clearance || edge.gap === 0) return;
  const depth = clearance - edge.gap;
  spot.depth = Math.max(spot.depth, depth);
  spot.x += (edge.x / edge.gap) * depth;
  spot.y += (edge.y / edge.gap) * depth;
}

function clearObstacle({ x, y, shape }: Obstacle): void {
  const corners = CORNERS[shape];
  edge.gap = RADIUS;
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    const sideX = corners[(i + 1) % corners.length].x - corner.x;
    const sideY = corners[(i + 1) % corners.length].y - corner.y;
    const offX = spot.x - x - corner.x;
    const offY = spot.y - y - corner.y;
    const along = clamp((offX * sideX + offY * sideY) / (sideX * sideX + sideY * sideY), 0, 1);
    const gap = length(offX - sideX * along, offY - sideY * along);
    if (gap >= edge.gap) continue;
    edge.gap = gap;
    edge.x = offX - sideX * along;
    edge.y = offY - sideY * along;
  }
  clearEdge(RADIUS);
}

/** Slides `spot` out of the first `count` neighbours and all else. Returns whether it found room. */
function findRoom({ obstacles }: State, count: number): boolean {
  for (let pass = 0; pass < PASSES; pass++) {
    spot.depth = 0;
    for (let i = 0; i < count; i++) {
      edge.x = spot.x - neighbours[i].x;
      edge.y = spot.y - neighbours[i].y;
      edge.gap = Math.sqrt(edge.x * edge.x + edge.y * edge.y);
      clearEdge(DIAMETER);
    }
    for (let i = 0; i < obstacles.length; i++)
      if (within(spot, obstacles[i], TOUCH)) clearObstacle(obstacles[i]);
    const x = clamp(spot.x, RADIUS, AREA.width - RADIUS);
    const y = clamp(spot.y, RADIUS, SHOOTER.y);
    spot.depth += Math.abs(x - spot.x) + Math.abs(y - spot.y);
    spot.x = x;
    spot.y = y;
    if (spot.depth < TOLERANCE) return true;
  }
  return false;
}

function rollBall(state: State, ball: Ball): void {
  const { balls } = state;
  let count = 0;
  for (let i = 0; i < balls.length; i++)
    if (balls[i] !== ball && within(balls[i], ball, NEARBY)) neighbours[count++] = balls[i];
  let found = false;
  for (let share = DRAG; share > 0.2 && !found; share /= 2) {
    spot.x = ball.x + ball.vx * share;
    spot.y = ball.y + (ball.vy - LIFT) * share;
    found = findRoom(state, count) && within(spot, ball, NEARBY - DIAMETER);
  }
  if (!found || within(spot, ball, LEAST_MOVE)) {
    // A ball that has only just been halted tries once more, from rest.
    ball.loose = ball.vx !== 0 || ball.vy !== 0;
    ball.vx = ball.vy = 0;
    return;
  }
  loosenAround(state, ball);
  ball.vx = clamp(spot.x - ball.x, -TOP_SPEED, TOP_SPEED);
  ball.vy = clamp(spot.y - ball.y, -TOP_SPEED, TOP_SPEED);
  ball.x = spot.x;
  ball.y = spot.y;
}

/** One tick of the loose balls' motion. Returns false if there were none. */
export function roll(state: State): boolean {
  const { balls } = state;
  let stirring = false;
  for (let i = 0; i < balls.length; i++) {
    if (!balls[i].loose) continue;
    stirring = true;
    rollBall(state, balls[i]);
  }
  return stirring;
}
