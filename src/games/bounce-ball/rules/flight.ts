import { cos, type Point, sin } from '../../../core/maths.ts';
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
const SKIN = 0.5;
/** A line that passes this far from an obstacle's centre misses it. */
const WIDE_BERTH = DIAMETER + 3;

/** The end of a leg. `x` and `y` are the shot's centre there. */
export interface Contact extends Point {
  distance: number;
  normalX: number;
  normalY: number;
  ball: Ball | undefined;
  obstacle: Obstacle | undefined;
  /** The shot stays here, rather than bouncing. */
  stops: boolean;
}

/** The start of a shot's path. Make one with `emptyGuide`, and refill it with `guide`. */
export interface Guide {
  /** The shooter, then the end of each leg. Only the first `count` are filled. */
  points: Point[];
  count: number;
  /** The shot lands at the last point. If not, that is its second bounce. */
  lands: boolean;
  /** A ball that the loaded one would merge with there, or else the one that it lands on. */
  ball: Ball | undefined;
}

// Reused, so that neither a tick nor a frame allocates.
const contact: Contact = {
  distance: 0.5,
  normalX: 0.5,
  normalY: 0.5,
  x: 0.5,
  y: 0.5,
  ball: undefined,
  obstacle: undefined,
  stops: false,
};
const probe: Leg = { fromX: 0.5, fromY: 0.5, dx: 0.5, dy: 0.5, bounces: 0, spent: false };

export function launch(leg: Leg, angle: number): void {
  const radians = (angle * Math.PI) / 1800;
  leg.fromX = SHOOTER.x;
  leg.fromY = SHOOTER.y;
  leg.dx = sin(radians);
  leg.dy = -cos(radians);
  leg.bounces = 0;
  leg.spent = false;
}

function meet(distance: number, normalX: number, normalY: number): boolean {
  if (distance >= contact.distance) return false;
  contact.distance = Math.max(0, distance);
  contact.normalX = normalX;
  contact.normalY = normalY;
  return true;
}

function meetCircle({ fromX, fromY, dx, dy }: Leg, x: number, y: number, radius: number): boolean {
  const along = (x - fromX) * dx + (y - fromY) * dy;
  const across = (x - fromX) * dy - (y - fromY) * dx;
  const depth = radius * radius - across * across;
  if (along <= 0 || depth <= 0) return false;
  const distance = along - Math.sqrt(depth);
  return meet(distance, (fromX + dx * distance - x) / radius, (fromY + dy * distance - y) / radius);
}

/** The shot's centre meets the outline grown by a radius: straight sides, joined by arcs. */
function meetObstacle(leg: Leg, { x, y, shape }: Obstacle): boolean {
  if (Math.abs((x - leg.fromX) * leg.dy - (y - leg.fromY) * leg.dx) > WIDE_BERTH) return false;
  const corners = CORNERS[shape];
  let met = false;
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    const end = corners[(i + 1) % corners.length];
    if (meetCircle(leg, x + corner.x, y + corner.y, RADIUS)) met = true;
    const side = Math.sqrt((end.x - corner.x) * (end.x - corner.x) + (end.y - corner.y) * (end.y - corner.y));
    const normalX = (end.y - corner.y) / side;
    const normalY = (corner.x - end.x) / side;
    const offX = leg.fromX - x - corner.x;
    const offY = leg.fromY - y - corner.y;
    const gap = offX * normalX + offY * normalY - RADIUS;
    const closing = -(leg.dx * normalX + leg.dy * normalY);
    if (closing <= 0 || gap < -SKIN) continue;
    const distance = gap / closing;
    const along = (offY + leg.dy * distance) * normalX - (offX + leg.dx * distance) * normalY;
    if (along >= 0 && along <= side && meet(distance, normalX, normalY)) met = true;
  }
  return met;
}

/**
 * Solves for the first thing that a leg meets, so no speed can carry a shot through anything. The
 * guide and the shot both go by it. The result holds until the next call.
 */
export function cast({ balls, obstacles }: State, leg: Leg): Contact {
  const { fromX, fromY, dx, dy } = leg;
  contact.distance = AREA.width + AREA.height;
  contact.ball = contact.obstacle = undefined;
  if (dx !== 0) meet(((dx < 0 ? RADIUS : AREA.width - RADIUS) - fromX) / dx, -Math.sign(dx), 0);
  if (dy !== 0) meet(((dy < 0 ? RADIUS : SHOOTER.y) - fromY) / dy, 0, -Math.sign(dy));
  for (let i = 0; i < obstacles.length; i++)
    if (meetObstacle(leg, obstacles[i])) contact.obstacle = obstacles[i];
  for (let i = 0; i < balls.length; i++)
    if (meetCircle(leg, balls[i].x, balls[i].y, DIAMETER)) contact.ball = balls[i];
  if (contact.ball) contact.obstacle = undefined;
  contact.x = fromX + dx * contact.distance;
  contact.y = fromY + dy * contact.distance;
  contact.stops = contact.ball !== undefined || leg.bounces >= MOST_BOUNCES || (leg.spent && atCeiling());
  return contact;
}

const atCeiling = (): boolean => contact.normalY === 1 && !contact.obstacle;

/** Turns a leg into the next one, at the contact that `cast` has just found. */
export function rebound(leg: Leg): void {
  const closing = leg.dx * contact.normalX + leg.dy * contact.normalY;
  leg.fromX = contact.x;
  leg.fromY = contact.y;
  leg.dx -= 2 * closing * contact.normalX;
  leg.dy -= 2 * closing * contact.normalY;
  leg.bounces++;
  leg.spent ||= atCeiling();
}

export const emptyGuide = (): Guide => ({
  points: Array.from({ length: GUIDED_LEGS + 1 }, () => ({ ...SHOOTER })),
  count: 1,
  lands: false,
  ball: undefined,
});

/** Fills `into` with the path of a shot at `angle`, to its first contact or its second bounce. */
export function guide(state: State, angle: number, into: Guide): Guide {
  launch(probe, angle);
  into.count = 1;
  do {
    const { x, y, stops, ball } = cast(state, probe);
    const point = into.points[into.count++];
    point.x = x;
    point.y = y;
    into.lands = stops;
    into.ball = ball;
    rebound(probe);
  } while (!into.lands && into.count <= GUIDED_LEGS);
  const { balls, loaded } = state;
  for (let i = 0; into.lands && i < balls.length; i++)
    if (balls[i].value === loaded && within(balls[i], contact, TOUCH)) into.ball = balls[i];
  return into;
}
