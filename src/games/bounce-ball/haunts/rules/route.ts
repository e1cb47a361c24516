// The only code that decides where a shot goes. The flight follows a route, and the guide shows its start.

import { cos, distance, length, type Point, sin } from '../../../../core/maths.ts';
import {
  cast,
  type Contact,
  firstLeg,
  hitCircle,
  isCeiling,
  MOST_BOUNCES,
  rebound,
} from '../../rules/flight.ts';
import { partnerOf } from '../../rules/merge.ts';
import { type Leg, type Obstacle, RADIUS } from '../../rules/state.ts';
import {
  type Ball,
  type Boss,
  PORTAL_RADIUS,
  type State,
  type Stop,
  type Whirlpool,
  WHIRLPOOL_RADIUS,
} from './state.ts';

/** A curve is made of straight stretches this long. */
const CURVE_STEP = 20;
/** Radians a stretch at a whirlpool's centre. That is too wide a turn for a shot to circle in it. */
const CURVE_TURN = 0.15;
/** Whirlpools let go of a route with this many stops, which bounds its length. */
const MOST_CURVED_STOPS = 160;
export const MOST_STOPS = MOST_CURVED_STOPS + 3 * (MOST_BOUNCES + 1);
/** The guide ends at this bounce off a wall, a block or a boss. Other pieces never cut it short. */
const GUIDED_BOUNCES = 2;

/** A ball to shoot. */
export interface Ammo {
  value: number;
  /** It passes through every ball but its equals. */
  ghost: boolean;
}

/** A shot part of the way along its route. */
interface Flight extends Leg, Ammo {
  stops: Stop[];
  /** Those that it has not broken so far. */
  obstacles: Obstacle[];
}

export const loadedAmmo = ({ loaded, loadedGhost }: State): Ammo => ({ value: loaded, ghost: loadedGhost });

const timesMet = ({ stops }: Flight, kind: Stop['kind'], met = -1): number =>
  stops.filter((stop) => stop.kind === kind && stop.met === met).length;

function addStop(flight: Flight, kind: Stop['kind'], hit: Contact, met = -1): void {
  const impact = Math.min(1, Math.abs(flight.dx * hit.normalX + flight.dy * hit.normalY));
  flight.stops.push({ kind, x: hit.x, y: hit.y, distance: hit.distance, value: flight.value, met, impact });
}

const startsWithin = ({ fromX, fromY }: Leg, { x, y }: Point, reach: number): boolean =>
  length(fromX - x, fromY - y) < reach;

/** What a shot does on meeting the boss. The lady is not there for a shot that has been through no portal. */
function bossContact({ kind, value }: Boss, flight: Flight): 'boss' | 'repelled' | undefined {
  if (kind === 'lady') return timesMet(flight, 'exit') > 0 ? 'boss' : undefined;
  return kind === 'kraken' && flight.value === value ? 'boss' : 'repelled';
}

/** Turns the shot by less the further it is from the centre, so that the guide never jumps at the edge. */
function curve(flight: Flight, { x, y, spin }: Whirlpool): void {
  const { dx, dy, fromX, fromY } = flight;
  const out = length(fromX - x, fromY - y) / WHIRLPOOL_RADIUS;
  const turn = spin * CURVE_TURN * Math.max(0, 1 - out * out);
  flight.dx = dx * cos(turn) - dy * sin(turn);
  flight.dy = dx * sin(turn) + dy * cos(turn);
}

/** The shot is drawn from the rim to the centre, and leaves the twin in that direction. */
function warp(flight: Flight, hit: Contact, entrance: Point, exit: Point): void {
  const inward = distance(hit, entrance);
  addStop(flight, 'rim', hit);
  addStop(flight, 'portal', { ...hit, ...entrance, distance: inward });
  addStop(flight, 'exit', { ...hit, ...exit, distance: 0 });
  flight.dx = (entrance.x - hit.x) / inward;
  flight.dy = (entrance.y - hit.y) / inward;
  flight.fromX = exit.x;
  flight.fromY = exit.y;
  flight.bounces++;
}

/** Shortens `hit` to the nearest of the pieces, if one comes first, and returns which. */
function nearestPiece(state: State, flight: Flight, hit: Contact): [Stop['kind'], number] | undefined {
  const { bumpers, portals, whirlpools, boss } = state;
  let piece: [Stop['kind'], number] | undefined;
  for (const [index, { x, y, radius }] of bumpers.entries())
    if (hitCircle(hit, flight, x, y, radius + RADIUS)) piece = ['bumper', index];
  const contact = boss && bossContact(boss, flight);
  if (contact && hitCircle(hit, flight, boss.x, boss.y, boss.radius + RADIUS)) piece = [contact, -1];
  for (const [index, portal] of portals.entries()) {
    const open = flight.bounces < MOST_BOUNCES && !startsWithin(flight, portal, PORTAL_RADIUS);
    if (open && hitCircle(hit, flight, portal.x, portal.y, PORTAL_RADIUS)) piece = ['portal', index];
  }
  if (flight.stops.length >= MOST_CURVED_STOPS) return piece;
  for (const pool of whirlpools) {
    if (!startsWithin(flight, pool, WHIRLPOOL_RADIUS + 1)) {
      if (hitCircle(hit, flight, pool.x, pool.y, WHIRLPOOL_RADIUS)) piece = ['curve', -1];
    } else if (hit.distance > CURVE_STEP) {
      hit.distance = CURVE_STEP;
      piece = ['curve', -1];
    }
  }
  return piece;
}

/** Adds the stop at a ball, a block or a wall. Returns false if the route ends there. */
function meetBoard(flight: Flight, hit: Contact): boolean {
  const { ball, obstacle } = hit;
  if (flight.ghost && (hit.stops || isCeiling(hit))) {
    addStop(flight, ball ? 'possess' : 'fade', hit, ball?.id);
    return false;
  }
  if (hit.stops) {
    addStop(flight, 'land', hit, ball?.id);
    return false;
  }
  addStop(flight, obstacle ? 'block' : 'wall', hit, obstacle?.id);
  if (obstacle && timesMet(flight, 'block', obstacle.id) === obstacle.hits)
    flight.obstacles = flight.obstacles.filter((other) => other !== obstacle);
  rebound(flight, hit);
  return true;
}

/** Adds the next stop. Returns false if the route ends there. */
function advance(state: State, flight: Flight): boolean {
  for (const pool of state.whirlpools) if (startsWithin(flight, pool, WHIRLPOOL_RADIUS)) curve(flight, pool);
  // Each bounce off something round multiplies any error in the direction's length.
  const speed = length(flight.dx, flight.dy) || 1;
  flight.dx /= speed;
  flight.dy /= speed;
  const balls = flight.ghost ? state.balls.filter(({ value }) => value === flight.value) : state.balls;
  const hit = cast({ balls, obstacles: flight.obstacles }, flight);
  const piece = nearestPiece(state, flight, hit);
  if (!piece) return meetBoard(flight, hit);

  const [kind, index] = piece;
  hit.x = flight.fromX + flight.dx * hit.distance;
  hit.y = flight.fromY + flight.dy * hit.distance;
  if (kind === 'portal') {
    warp(flight, hit, state.portals[index], state.portals[index ^ 1]);
  } else if (kind === 'curve') {
    addStop(flight, kind, hit);
    flight.fromX = hit.x;
    flight.fromY = hit.y;
  } else if (kind === 'boss' || flight.bounces >= MOST_BOUNCES) {
    addStop(flight, kind === 'boss' ? kind : flight.ghost ? 'fade' : 'land', hit);
    return false;
  } else {
    // A bumper doubles a shot once, and never to the level's target.
    if (kind === 'bumper' && !timesMet(flight, kind, index) && 2 * flight.value < state.target)
      flight.value *= 2;
    addStop(flight, kind, hit, index);
    rebound(flight, hit);
  }
  return true;
}

const isPlainBounce = ({ kind }: Stop): boolean => kind === 'wall' || kind === 'block' || kind === 'repelled';

/** Follows a shot at `angle` until it ends, or has made `bounces` plain bounces. It changes nothing. */
export function plotRoute(state: State, angle: number, ammo = loadedAmmo(state), bounces = Infinity): Stop[] {
  const stops: Stop[] = [];
  const flight: Flight = Object.assign(firstLeg(angle), ammo, { stops, obstacles: state.obstacles });
  let left = bounces;
  while (left > 0 && advance(state, flight)) if (isPlainBounce(stops[stops.length - 1])) left--;
  return stops;
}

/** What the player is shown of a shot. */
export interface Guide {
  stops: Stop[];
  end: Stop;
  /** The ball that the shot will merge with. */
  match: Ball | undefined;
}

export function guideFor(state: State, angle: number, ammo = loadedAmmo(state)): Guide {
  const stops = plotRoute(state, angle, ammo, GUIDED_BOUNCES);
  const end = stops[stops.length - 1];
  const possessed = end.kind === 'possess' ? state.balls.find(({ id }) => id === end.met) : undefined;
  return { stops, end, match: end.kind === 'land' ? partnerOf(state.balls, end) : possessed };
}
