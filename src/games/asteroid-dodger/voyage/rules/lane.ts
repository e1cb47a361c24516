// Fairness is built in. A lane winds through each leg, slowly enough to follow against any wind or pull,
// and every hazard is placed by tracing its whole path, so that it never touches a ship in that lane.
import { mix } from '../../../../core/maths.ts';
import { range } from '../../../../core/random.ts';
import { FIELD, SHIP_Y } from '../../rules/state.ts';
import { leeway, sway } from './difficulty.ts';
import { bodyX, bodyY, isArmed, isGone, radiusOf, SHIP_REACH } from './paths.ts';
import type { Body, State } from './state.ts';

const BEND_TICKS = 96;
/** No body is level with the ship for longer than this, before or after its moment. */
const TRACED_TICKS = 36;

const bendRandom = { random: 0 };

/** Bends mostly take turns to the left and right. */
function bendX(state: State, bend: number): number {
  bendRandom.random = state.seed ^ (state.leg * 1000 + bend);
  return FIELD.width / 2 + (bend % 2 ? 1 : -1) * sway(state) * range(bendRandom, -0.1, 1);
}

export function laneAt(state: State, clock: number): number {
  const bend = Math.floor(clock / BEND_TICKS);
  return mix(bendX(state, bend), bendX(state, bend + 1), clock / BEND_TICKS - bend);
}

/** The nearest to the lane that the body's `x` can be, on its left (-1) or right. */
export function laneEdge(state: State, body: Body, side: number): number {
  let edge = -Infinity;
  for (let left = TRACED_TICKS; left >= -TRACED_TICKS && !isGone(body, left); left--) {
    const reach = radiusOf(body, left) + SHIP_REACH;
    if (!isArmed(body, left) || Math.abs(bodyY(body, left) - SHIP_Y) > reach) continue;
    const offset = bodyX(body, left) - body.x;
    edge = Math.max(edge, side * (laneAt(state, body.at - left) - offset) + reach);
  }
  return side * (edge + body.span + leeway(state));
}

export const clearsLane = (state: State, body: Body): boolean =>
  body.x <= laneEdge(state, body, -1) || body.x >= laneEdge(state, body, 1);

/** Puts the body as near to the lane as it can be. */
export function lineLane(state: State, body: Body, side: number): void {
  body.side = side;
  body.x = body.limit = laneEdge(state, body, side);
}

/** Moves the body out of the lane, if it is in it. A `twin` has the same `x`, and moves with it. */
export function keepClear(state: State, body: Body, twin = body): void {
  const side = (body.side = body.x < laneAt(state, body.at) ? -1 : 1);
  body.limit = side * Math.max(side * laneEdge(state, body, side), side * laneEdge(state, twin, side));
  if (!clearsLane(state, body) || !clearsLane(state, twin)) body.x = twin.x = body.limit;
}
