// Balls move one at a time, and only into free space, so no two overlap at any tick. A ball keeps
// only the motion that it really made, so nothing rebounds, and the cluster comes to a dead stop.

import { clamp, length, type Point } from '../../../core/maths.ts';
import {
  AREA,
  type Ball,
  CORNERS,
  DIAMETER,
  type Obstacle,
  type Post,
  RADIUS,
  SHOOTER,
  type State,
} from './state.ts';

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
const WEAKEST_SHOVE = 3;
const NO_POSTS: Post[] = [];

export const within = (a: Point, b: Point, reach: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;

export function addBall(state: State, x: number, y: number, value: number): Ball {
  const ball = { id: state.nextId++, x, y, value, vx: 0, vy: 0, loose: false };
  state.balls.push(ball);
  return ball;
}

/** Frees the balls that may have been hanging from something at `place`. */
export function loosenAround({ balls }: State, place: Point): void {
  for (const ball of balls)
    if (ball.y > place.y - TOP_SPEED && within(ball, place, TOUCH + 4)) ball.loose = true;
}

/** Knocks balls away from `source`. `force` is from 0 to 1, and sets both how hard and how far. */
export function shove({ balls }: State, source: Ball, force: number): void {
  for (const ball of balls) {
    const apart = length(ball.x - source.x, ball.y - source.y);
    const speed = TOP_SPEED * (force - (apart - DIAMETER) / (3 * DIAMETER));
    if (apart < RADIUS || speed < WEAKEST_SHOVE) continue;
    ball.vx = ((ball.x - source.x) / apart) * Math.min(speed, TOP_SPEED);
    ball.vy = ((ball.y - source.y) / apart) * Math.min(speed, TOP_SPEED);
    ball.loose = true;
  }
}

/** Moves `spot`, which is `offset` from something, straight away until it is clear. Returns how far. */
function pushOut(spot: Point, offset: Point, clearance: number): number {
  const gap = length(offset.x, offset.y);
  if (gap >= clearance || gap === 0) return 0;
  const depth = clearance - gap;
  spot.x += (offset.x / gap) * depth;
  spot.y += (offset.y / gap) * depth;
  return depth;
}

/** From the nearest point of an obstacle's outline to `spot`. */
function offsetFrom({ x, y, shape }: Obstacle, spot: Point): Point {
  const offsets = CORNERS[shape].map((corner, i, corners) => {
    const sideX = corners[(i + 1) % corners.length].x - corner.x;
    const sideY = corners[(i + 1) % corners.length].y - corner.y;
    const offX = spot.x - x - corner.x;
    const offY = spot.y - y - corner.y;
    const along = clamp((offX * sideX + offY * sideY) / (sideX * sideX + sideY * sideY), 0, 1);
    return { x: offX - sideX * along, y: offY - sideY * along };
  });
  return offsets.reduce((a, b) => (length(b.x, b.y) < length(a.x, a.y) ? b : a));
}

/** Slides `spot` out of the neighbours, posts, obstacles and walls. Returns whether it found room. */
function findRoom({ obstacles }: State, spot: Point, neighbours: Ball[], posts: Post[]): boolean {
  for (let pass = 0; pass < PASSES; pass++) {
    let depth = 0;
    for (const { x, y } of neighbours)
      depth = Math.max(depth, pushOut(spot, { x: spot.x - x, y: spot.y - y }, DIAMETER));
    for (const { x, y, radius } of posts)
      depth = Math.max(depth, pushOut(spot, { x: spot.x - x, y: spot.y - y }, RADIUS + radius));
    for (const obstacle of obstacles)
      if (within(spot, obstacle, TOUCH))
        depth = Math.max(depth, pushOut(spot, offsetFrom(obstacle, spot), RADIUS));
    const x = clamp(spot.x, RADIUS, AREA.width - RADIUS);
    const y = clamp(spot.y, RADIUS, SHOOTER.y);
    depth += Math.abs(x - spot.x) + Math.abs(y - spot.y);
    spot.x = x;
    spot.y = y;
    if (depth < TOLERANCE) return true;
  }
  return false;
}

function rollBall(state: State, ball: Ball, posts: Post[]): void {
  const neighbours = state.balls.filter((other) => other !== ball && within(other, ball, NEARBY));
  const spot = { x: 0, y: 0 };
  let found = false;
  for (let share = DRAG; share > 0.2 && !found; share /= 2) {
    spot.x = ball.x + ball.vx * share;
    spot.y = ball.y + (ball.vy - LIFT) * share;
    found = findRoom(state, spot, neighbours, posts) && within(spot, ball, NEARBY - DIAMETER);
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
export function roll(state: State, posts = NO_POSTS): boolean {
  const moving = state.balls.some(({ loose }) => loose);
  for (const ball of state.balls) if (ball.loose) rollBall(state, ball, posts);
  return moving;
}
