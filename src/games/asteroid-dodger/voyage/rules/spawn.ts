// Each of these adds one hazard or pickup, as near to where it is wanted as the lane allows.
import { TAU } from '../../../../core/maths.ts';
import { below, fraction, range } from '../../../../core/random.ts';
import { FIELD, RADII, SHAPES, SHIP_Y } from '../../rules/state.ts';
import { beltSpeed, leeway } from './difficulty.ts';
import { clearsLane, keepClear, laneAt, lineLane } from './lane.ts';
import { BOSS_Y, bossX, WARNING_TICKS } from './paths.ts';
import type { Body, Kind, Pickup, State } from './state.ts';

/** How far ahead a body begins: the largest is just out of sight. */
const ENTRY = SHIP_Y + 26;
/** A wall of this span reaches the side of the field from anywhere. */
export const WALL_SPAN = 100;
export const COMET_SPEED = 6;
const SHOT_SPEED = 1.7;
/** From a set piece to the ship. */
export const SHOT_TICKS = Math.round((SHIP_Y - BOSS_Y) / SHOT_SPEED);

export const blankBody = (): Body => ({
  live: false,
  kind: 'rock',
  x: 0,
  at: 0,
  size: 1,
  span: 0,
  speed: 0,
  drift: 0,
  swing: 0,
  phase: 0,
  side: 1,
  limit: 0,
  grazed: false,
});

const BLANK = blankBody();
/** Stands in when the pool is empty, so that the body is left out. */
const spare = blankBody();

const isFree = ({ live }: Body): boolean => !live;

function add(state: State, kind: Kind, size: number, x: number, speed = beltSpeed(state)): Body {
  const body = Object.assign(state.bodies.find(isFree) ?? spare, BLANK);
  body.live = true;
  body.kind = kind;
  body.size = size;
  body.x = x;
  body.speed = speed;
  body.at = state.clock + (kind === 'comet' || kind === 'flare' ? WARNING_TICKS : Math.round(ENTRY / speed));
  return body;
}

function dropIfOutside(body: Body): void {
  if (body.x < -body.span - 2 || body.x > FIELD.width + body.span + 2) body.live = false;
}

function settle(state: State, body: Body, twin = body): void {
  keepClear(state, body, twin);
  dropIfOutside(body);
  dropIfOutside(twin);
}

/** Where the lane will be when a body that sets off now arrives. */
export const laneAhead = (state: State): number => laneAt(state, state.clock + ENTRY / beltSpeed(state));

const rockSize = (state: State, giants: number): number =>
  RADII[below(state, SHAPES) + (fraction(state) < giants ? SHAPES : 0)];

/** `giants` is how likely it is to be one. */
export function addRock(state: State, x: number, giants = 0.2): void {
  settle(state, add(state, 'rock', rockSize(state, giants), x));
}

/** Rocks side by side, from the lane to the side of the field. */
export function addBank(state: State, side: number): void {
  let rock = add(state, 'rock', rockSize(state, 0), 0);
  lineLane(state, rock, side);
  for (dropIfOutside(rock); rock.live; settle(state, rock)) {
    const size = rockSize(state, 0.3);
    rock = add(state, 'rock', size, rock.x + side * (rock.size + size + 1));
  }
}

/** A ledge of cliff on each side, `slack` further from the lane than it need be. */
export function addCliffs(state: State, slack: number, grazes: boolean): void {
  for (let side = -1; side <= 1; side += 2) {
    const cliff = add(state, 'cliff', 8, 0);
    cliff.span = WALL_SPAN;
    cliff.grazed = !grazes;
    lineLane(state, cliff, side);
    cliff.x += side * (slack + range(state, 0, 2));
  }
}

export function addComet(state: State, x: number): void {
  const comet = add(state, 'comet', 7, x, COMET_SPEED);
  // It comes from somewhere along the top, so that all of its warning shows.
  comet.drift = ((x - range(state, 20, FIELD.width - 20)) / SHIP_Y) * COMET_SPEED * 0.6;
  settle(state, comet);
}

/** Two halves, which fall as one block until it splits. */
export function addIce(state: State, x: number): void {
  const left = add(state, 'ice', 8, x);
  const right = add(state, 'ice', 8, x);
  left.drift = -0.42;
  right.drift = 0.42;
  settle(state, left, right);
}

export function addMine(state: State, x: number): void {
  settle(state, add(state, 'mine', 6, x));
}

/** A beam across the field, whose gap slides outward from the middle. */
export function addFence(state: State): void {
  const drift = (laneAhead(state) < FIELD.width / 2 ? -1 : 1) * range(state, 0.25, 0.45);
  for (let side = -1; side <= 1; side += 2) {
    const fence = add(state, 'fence', 4, 0);
    fence.span = WALL_SPAN;
    fence.drift = drift;
    lineLane(state, fence, side);
  }
}

export function addFlare(state: State, x: number): void {
  const flare = add(state, 'flare', 3, x, 0);
  flare.span = 9;
  settle(state, flare);
}

/** Fire from the lane to the side of the field. */
export function addFireWall(state: State, side: number): void {
  const flare = add(state, 'flare', 3, 0, 0);
  flare.span = WALL_SPAN;
  lineLane(state, flare, side);
}

export function addJelly(state: State, x: number): void {
  const jelly = add(state, 'jelly', 8, x, beltSpeed(state) * 0.8);
  jelly.swing = 15;
  jelly.phase = range(state, 0, TAU);
  settle(state, jelly);
}

export function addStalker(state: State, x: number): void {
  settle(state, add(state, 'stalker', 8, x, beltSpeed(state) * 0.85));
}

/** Two moons that circle each other. */
export function addMoons(state: State, x: number): void {
  const first = add(state, 'moon', 7, x, beltSpeed(state) * 0.85);
  const second = add(state, 'moon', 7, x, first.speed);
  first.swing = second.swing = 16;
  first.phase = range(state, 0, TAU / 2);
  second.phase = first.phase + TAU / 2;
  settle(state, first, second);
}

/** It stands back from the lane, to leave room for its pull. */
export function addWell(state: State, side: number): void {
  const well = add(state, 'well', 9, 0);
  lineLane(state, well, side);
  well.x += side * 12;
  dropIfOutside(well);
}

/** Sends a shot from the set piece to `x`. */
function aim(state: State, shot: Body, x: number): void {
  shot.x = x;
  shot.drift = (x - bossX(state.clock)) / SHOT_TICKS;
}

function addShot(state: State, kind: Kind, x: number): Body {
  const shot = add(state, kind, 5, x, SHOT_SPEED);
  shot.at = state.clock + SHOT_TICKS;
  aim(state, shot, x);
  return shot;
}

/** One shot of a fan. Those that would cross the lane are held back, which leaves the gap. */
export function fireUnlessInLane(state: State, kind: Kind, x: number): void {
  const shot = addShot(state, kind, x);
  shot.live = clearsLane(state, shot);
}

export function fireAt(state: State, kind: Kind, x: number): Body {
  const shot = addShot(state, kind, x);
  keepClear(state, shot);
  aim(state, shot, shot.x);
  // The new aim has changed its slant a little.
  settle(state, shot);
  return shot;
}

/** Pickups lie in the lane, so none is a trap. */
export function addPickup(state: State, kind: Pickup): void {
  const pickup = add(state, kind, kind === 'gem' ? 7 : 12, 0);
  pickup.x = laneAt(state, pickup.at) + leeway(state) * range(state, -0.7, 0.7);
}
