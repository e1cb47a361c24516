// What happens when the ship and a body meet, or nearly do.
import { SHIP_Y } from '../../rules/state.ts';
import { bodyX, gapTo, isArmed, isPickup, SHIP_REACH } from './paths.ts';
import { addCharge, award, loseCharge, POINTS } from './scoring.ts';
import { type Body, type Emit, FULL_HULL, type Pickup, type State } from './state.ts';

/** A miss by less than this is a near one. */
export const NEAR = 8;
export const RAM_TICKS = 360;
export const SAFE_TICKS = 100;

function collect(state: State, body: Body, kind: Pickup, emit: Emit): void {
  body.live = false;
  if (kind === 'gem') state.gems++;
  else if (kind === 'shield') state.shielded = true;
  else if (kind === 'ram') state.ramTicks = RAM_TICKS;
  else state.hull = Math.min(FULL_HULL, state.hull + 1);
  emit({
    type: 'pickup',
    kind,
    x: body.x,
    points: award(state, kind === 'gem' ? POINTS.gem : POINTS.pickup),
  });
}

function reward(state: State, type: 'nearMiss' | 'smash', side: number, emit: Emit): void {
  const points = award(state, POINTS.nearMiss);
  addCharge(state, emit);
  emit({ type, x: state.ship.x + side * SHIP_REACH, side, points, charge: state.charge });
}

/** A shield takes the hit in place of the hull, and saves the multiplier. */
function hit(state: State, side: number, emit: Emit): void {
  const { shielded } = state;
  const x = state.ship.x + side * SHIP_REACH;
  state.shielded = false;
  state.safeTicks = SAFE_TICKS;
  if (!shielded) {
    state.hull--;
    state.damage++;
    loseCharge(state, emit);
  }
  state.crashed = state.hull === 0;
  emit(state.crashed ? { type: 'hit', x, y: SHIP_Y } : { type: 'damage', x, shielded, hull: state.hull });
}

export function meet(state: State, body: Body, left: number, emit: Emit): void {
  const gap = gapTo(state.ship.x, body, left);
  if (gap >= NEAR || !isArmed(body, left)) return;
  if (isPickup(body.kind)) {
    if (gap < 0) collect(state, body, body.kind, emit);
    return;
  }
  const side = bodyX(body, left) < state.ship.x ? -1 : 1;
  if (gap < 0 && state.ramTicks) {
    // Walls and fire do not break, and the ram only passes through them.
    if (body.span) return;
    body.live = false;
    reward(state, 'smash', side, emit);
  } else if (gap < 0 || state.safeTicks) {
    body.grazed = true;
    if (!state.safeTicks) hit(state, side, emit);
  } else if (left <= 0 && !body.grazed) {
    body.grazed = true;
    state.grazes++;
    state.bestStreak = Math.max(state.bestStreak, ++state.streak);
    reward(state, 'nearMiss', side, emit);
  }
}
