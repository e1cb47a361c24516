import { cos, length, type Point, sin } from '../../../core/maths.ts';
import { TOUCH, within } from './cluster.ts';
import {
  AREA,
  type Ball,
  CORNERS,
  DIAMETER,
  type Leg,
  type Obstacle,
  RADIUS,
  SHOOTER,
  type State,
} from './state.ts';

/** After this many, whatever the shot meets next stops it. */
export const MOST_BOUNCES = 9;
const GUIDED_LEGS = 2;
/** Rounding may leave a shot this far inside what it has just met. */
const TOLERANCE = 0.5;
/** A line that passes this far from an obstacle's centre misses it. */
const OBSTACLE_REACH = DIAMETER + 3;

/** The end of a leg. `x` and `y` are the shot's centre there. */
export interface Contact extends Point {
  distance: number;
  normalX: number;
  normalY: number;
  /** With neither a ball nor an obstacle, it is a wall. */
  ball: Ball | undefined;
  obstacle: Obstacle | undefined;
  /** The shot stays here, rather than bouncing. */
  stops: boolean;
}

/** The start of a shot's path, as the aiming guide shows it. */
export interface ShotPath {
  /** The shooter, then the end of each leg. */
  points: Point[];
  end: Point;
  /** The shot lands at `end`. If not, that is its second bounce. */
  lands: boolean;
  /** A ball that the loaded one would merge with there, or else the one that it lands on. */
  ball: Ball | undefined;
}

export function firstLeg(angle: number): Leg {
  const radians = (angle * Math.PI) / 1800;
  return {
    fromX: SHOOTER.x,
    fromY: SHOOTER.y,
    dx: sin(radians),
    dy: -cos(radians),
    bounces: 0,
    spent: false,
  };
}

/** Overwrites `nearest` if this hit is nearer, and returns whether it was. */
function keepNearer(nearest: Contact, distance: number, normalX: number, normalY: number): boolean {
  if (distance >= nearest.distance) return false;
  nearest.distance = Math.max(0, distance);
  nearest.normalX = normalX;
  nearest.normalY = normalY;
  return true;
}

export function hitCircle(
  nearest: Contact,
  { fromX, fromY, dx, dy }: Leg,
  x: number,
  y: number,
  radius: number,
): boolean {
  const along = (x - fromX) * dx + (y - fromY) * dy;
  const across = (x - fromX) * dy - (y - fromY) * dx;
  const depth = radius * radius - across * across;
  if (along <= 0 || depth <= 0) return false;
  const distance = along - Math.sqrt(depth);
  const normalX = (fromX + dx * distance - x) / radius;
  return keepNearer(nearest, distance, normalX, (fromY + dy * distance - y) / radius);
}

/** The shot's centre meets the outline grown by a radius: straight sides, joined by arcs. */
function hitObstacle(nearest: Contact, leg: Leg, { x, y, shape }: Obstacle): boolean {
  if (Math.abs((x - leg.fromX) * leg.dy - (y - leg.fromY) * leg.dx) > OBSTACLE_REACH) return false;
  const corners = CORNERS[shape];
  let met = false;
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    const end = corners[(i + 1) % corners.length];
    if (hitCircle(nearest, leg, x + corner.x, y + corner.y, RADIUS)) met = true;
    const side = length(end.x - corner.x, end.y - corner.y);
    const normalX = (end.y - corner.y) / side;
    const normalY = (corner.x - end.x) / side;
    const offX = leg.fromX - x - corner.x;
    const offY = leg.fromY - y - corner.y;
    const gap = offX * normalX + offY * normalY - RADIUS;
    const closing = -(leg.dx * normalX + leg.dy * normalY);
    if (closing <= 0 || gap < -TOLERANCE) continue;
    const distance = gap / closing;
    const along = (offY + leg.dy * distance) * normalX - (offX + leg.dx * distance) * normalY;
    if (along >= 0 && along <= side && keepNearer(nearest, distance, normalX, normalY)) met = true;
  }
  return met;
}

/** Solves for the first thing that a leg meets, so that no speed can carry a shot through anything. */
export function cast({ balls, obstacles }: Pick<State, 'balls' | 'obstacles'>, leg: Leg): Contact {
  const { fromX, fromY, dx, dy } = leg;
  const hit: Contact = {
    x: 0,
    y: 0,
    distance: AREA.width + AREA.height,
    normalX: 0,
    normalY: 0,
    ball: undefined,
    obstacle: undefined,
    stops: false,
  };
  if (dx !== 0) keepNearer(hit, ((dx < 0 ? RADIUS : AREA.width - RADIUS) - fromX) / dx, -Math.sign(dx), 0);
  if (dy !== 0) keepNearer(hit, ((dy < 0 ? RADIUS : SHOOTER.y) - fromY) / dy, 0, -Math.sign(dy));
  for (const obstacle of obstacles) if (hitObstacle(hit, leg, obstacle)) hit.obstacle = obstacle;
  for (const ball of balls) if (hitCircle(hit, leg, ball.x, ball.y, DIAMETER)) hit.ball = ball;
  if (hit.ball) hit.obstacle = undefined;
  hit.stops = hit.ball !== undefined || leg.bounces >= MOST_BOUNCES || (leg.spent && isCeiling(hit));
  hit.x = fromX + dx * hit.distance;
  hit.y = fromY + dy * hit.distance;
  return hit;
}

export const isCeiling = (hit: Contact): boolean => hit.normalY === 1 && !hit.obstacle;

/** Turns a leg into the one that leaves `contact`. */
export function rebound(leg: Leg, contact: Contact): void {
  const closing = leg.dx * contact.normalX + leg.dy * contact.normalY;
  leg.fromX = contact.x;
  leg.fromY = contact.y;
  leg.dx -= 2 * closing * contact.normalX;
  leg.dy -= 2 * closing * contact.normalY;
  leg.bounces++;
  leg.spent ||= isCeiling(contact);
}

/** Follows a shot at `angle` until it lands, or to its second bounce. */
export function traceShot(state: State, angle: number): ShotPath {
  const leg = firstLeg(angle);
  const points = [SHOOTER];
  let end: Contact;
  do {
    end = cast(state, leg);
    points.push(end);
    rebound(leg, end);
  } while (!end.stops && points.length <= GUIDED_LEGS);
  const match = state.balls.findLast((ball) => ball.value === state.loaded && within(ball, end, TOUCH));
  return { points, end, lands: end.stops, ball: end.stops ? (match ?? end.ball) : undefined };
}
