import { FIELD, SHIP_Y } from '../../../../src/games/asteroid-dodger/rules/state.ts';
import * as paths from '../../../../src/games/asteroid-dodger/voyage/rules/paths.ts';
import type { State } from '../../../../src/games/asteroid-dodger/voyage/rules/state.ts';

/** Something on the screen. It says nothing of speeds, timers or the lane. */
export interface Shape {
  /** The same from one picture to the next, as an eye follows a thing. */
  id: number;
  x: number;
  y: number;
  radius: number;
  span: number;
  /** A marked line or column is seen where it crosses the ship's row. */
  looks: 'hazard' | 'pickup' | 'line' | 'column';
}

export interface Sight {
  ship: number;
  shapes: Shape[];
}

export function look({ ship, bodies, clock }: State): Sight {
  const shapes: Shape[] = [];
  for (const [slot, body] of bodies.entries()) {
    if (!body.live) continue;
    const { kind, span } = body;
    const left = body.at - clock;
    const id = body.at * bodies.length + slot;
    // A mine shows the ring that its blast will fill.
    const radius = paths.radiusOf(body, 0);
    const [x, y] = [paths.bodyX(body, left), paths.bodyY(body, left)];
    if (kind === 'comet' || kind === 'flare')
      shapes.push({ id, x: body.x, y: SHIP_Y, radius, span, looks: kind === 'comet' ? 'line' : 'column' });
    else if (y >= 0 && x >= -span - radius && x <= FIELD.width + span + radius)
      shapes.push({ id, x, y, radius, span, looks: paths.isPickup(kind) ? 'pickup' : 'hazard' });
  }
  return { ship: ship.x, shapes };
}
