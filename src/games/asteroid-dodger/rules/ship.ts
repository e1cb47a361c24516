import { clamp } from '../../../core/maths.ts';
import { FIELD, type Input, SHIP_RADIUS, type State } from './state.ts';

// In pixels and ticks.
export const SHIP_SPEED = 2;
/** A press sets off at this speed at once, so that the briefest tap still nudges. */
const START_SPEED = 0.75;
const THRUST = 0.25;
const BRAKE = 0.5;

export function steerShip(ship: State['ship'], direction: Input): void {
  ship.steer = direction;
  if (direction) ship.speed = direction * START_SPEED;
}

/** The one input of every mode. It refuses a direction that is already held. */
export function applySteering(
  state: Pick<State, 'ship' | 'moves'>,
  direction: Input,
  emit: (event: { type: 'steer'; direction: Input }) => void,
): boolean {
  if (direction === state.ship.steer) return false;
  steerShip(state.ship, direction);
  if (direction) state.moves++;
  emit({ type: 'steer', direction });
  return true;
}

export function moveShip(ship: State['ship']): void {
  const change = ship.steer ? THRUST : BRAKE;
  ship.speed += clamp(ship.steer * SHIP_SPEED - ship.speed, -change, change);
  const x = ship.x + ship.speed;
  ship.x = clamp(x, SHIP_RADIUS, FIELD.width - SHIP_RADIUS);
  if (ship.x !== x) ship.speed = 0;
}
