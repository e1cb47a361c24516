// Fairness is built in. A lane winds up the field, never faster than the ship can follow with time
// to spare, and no rock is put where it could touch a ship in that lane.
import { clamp } from '../../../core/maths.ts';
import { below, fraction, range } from '../../../core/random.ts';
import { beltSpeed, difficulty, leeway, rowInterval } from './difficulty.ts';
import { SHIP_SPEED } from './ship.ts';
import { FIELD, HIT_SHARE, RADII, SHAPES, SHIP_RADIUS, SHIP_Y, type State } from './state.ts';
import { WAVES } from './waves.ts';

/** How far ahead a row begins: the largest rock is just out of sight. */
export const ENTRY = SHIP_Y + 14;
const LANE_SPEED = SHIP_SPEED * 0.55;
const LANE_MARGIN = 16;
/** The pause between waves, in row intervals. */
const WAVE_GAP = 0.9;
const APPROACH_TICKS = 70;

/** Pixels across for each that the belt moves. It allows for the belt speeding up before the row arrives. */
const laneSlope = (state: State): number => LANE_SPEED / (beltSpeed(state) + 0.15);

/** The least distance from the lane to the centre of a rock of this kind. */
function clearance(state: State, kind: number): number {
  const reach = (RADII[kind] + SHIP_RADIUS) * HIT_SHARE;
  // While a rock is level with the ship, the lane and the rock both move sideways.
  return reach * (1 + laneSlope(state) + (WAVES[state.wave].slant ?? 0)) + leeway(state);
}

const pickKind = (state: State): number =>
  below(state, SHAPES) + (fraction(state) < (WAVES[state.wave].giants ?? 0) ? SHAPES : 0);

/** Leaves the rock out if it is off the field or the pool is empty. */
function addRock(state: State, kind: number, x: number): void {
  const rock = state.rocks.find(({ live }) => !live);
  if (!rock || x < 0 || x > FIELD.width) return;
  const { layout, pace = 1, slant = 0 } = WAVES[state.wave];
  rock.live = true;
  rock.grazed = false;
  rock.kind = kind;
  rock.x = x;
  rock.ahead = ENTRY + state.untilRow;
  rock.pace = pace + range(state, 0, layout === 'loose' ? 0.15 : 0.03);
  rock.slant = x > FIELD.width / 2 ? slant : 0 - slant;
}

/** Up to `count` rocks side by side, outward from the lane. */
function addBank(state: State, side: number, count: number): void {
  let kind = pickKind(state);
  let offset = clearance(state, kind);
  for (let added = 0; added < count; added++) {
    addRock(state, kind, state.lane + side * offset);
    offset += RADII[kind];
    kind = pickKind(state);
    offset += RADII[kind] + 1;
  }
}

/** A rock as near to `x` as the lane allows. */
function addLoose(state: State, x: number): void {
  const kind = pickKind(state);
  const least = clearance(state, kind);
  const offset = x - state.lane;
  addRock(state, kind, Math.abs(offset) > least ? x : state.lane + (offset < 0 ? -least : least));
}

function addRow(state: State): void {
  const { layout, rows } = WAVES[state.wave];
  if (layout === 'loose') {
    // Some are aimed at the ship, so that standing still is never safe.
    const x = fraction(state) < 0.4 ? state.ship.x + range(state, -4, 4) : range(state, 4, FIELD.width - 4);
    addLoose(state, x);
    // A second one falls across the lane from the first, so the two never overlap.
    if (fraction(state) < 0.3 + difficulty(state) / 2)
      addLoose(state, range(state, state.lane, x < state.lane ? FIELD.width : 0));
    return;
  }
  // A canyon's mouth is a wall, or its outer side would lure the player into a dead end.
  const count = layout === 'banks' && state.rowsLeft < rows ? 1 : 8;
  addBank(state, -state.bend, count);
  if (layout !== 'spur') addBank(state, state.bend, count);
}

function nextWave(state: State): void {
  const last = state.wave;
  const reached = difficulty(state);
  // Rubble, at 1, can always come, and is the only wave that follows itself.
  do state.wave = below(state, WAVES.length);
  while (WAVES[state.wave].from > reached || (state.wave === last && last !== 1));
  state.rowsLeft = WAVES[state.wave].rows;
}

function bendLane(state: State, distance: number): void {
  const room = state.bend > 0 ? FIELD.width - LANE_MARGIN - state.lane : state.lane - LANE_MARGIN;
  if (room < 4 || fraction(state) < WAVES[state.wave].turns) state.bend = state.bend > 0 ? -1 : 1;
  const shift = state.bend * distance * laneSlope(state) * range(state, 0.7, 1);
  state.lane = clamp(state.lane + shift, LANE_MARGIN, FIELD.width - LANE_MARGIN);
}

/** Adds the row that is due, and lays the lane to the next. */
export function spawnRow(state: State): void {
  addRow(state);
  const ends = --state.rowsLeft === 0;
  if (ends) nextWave(state);
  const { spacing, layout } = WAVES[state.wave];
  if (ends && layout !== 'loose') {
    // The player may be anywhere by now. So a barrier opens near the middle, after time to get there.
    state.untilRow += APPROACH_TICKS * beltSpeed(state);
    state.lane = FIELD.width / 2 + range(state, -12, 12);
    return;
  }
  const distance = (spacing + (ends ? WAVE_GAP : 0)) * rowInterval(state) * beltSpeed(state);
  state.untilRow += distance;
  if (state.wave > 0) bendLane(state, distance);
}
