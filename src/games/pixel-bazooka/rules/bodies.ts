// What blocks, barrels and enemies share as they move.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { groundAt } from '../level/geometry.ts';
import { type HazardKind, type Material, WORLD } from '../level/types.ts';
import { hazardAt, MARGIN } from './flight.ts';
import type { Simulation } from './simulation.ts';
import type { Body, State } from './state.ts';

const SOFTEST_THUD = 60;
const HARDEST_THUD = 320;
/** The share of its speed that a body loses in each tick under water or lava. */
const DRAG = 0.12;

/** Far out of the world, or in the ground. */
export const isOutOfBounds = ({ ground }: State, { x, y }: Body): boolean =>
  Math.abs(x - WORLD / 2) > WORLD / 2 + MARGIN || y > groundAt(ground, x) + 4;

/** Copies a body's motion from the last step, and applies a liquid's drag. Returns the change in its velocity. */
export function syncBody(sim: Simulation, body: Body, material: Material | 'barrel' | 'body'): number {
  const { state, physics, emit } = sim;
  const jolt = physics.read(body);
  if (!body.awake) return 0;
  const { x, y, vx, vy } = body;
  if (jolt > SOFTEST_THUD) emit({ type: 'thud', x, y, material, force: Math.min(1, jolt / HARDEST_THUD) });

  const pool = hazardAt(state, x, y);
  if (pool && pool.kind !== 'spikes' && vy > SOFTEST_THUD / 2) {
    if (y - vy / TICKS_PER_SECOND <= pool.y) emit({ type: 'splash', x, y: pool.y, kind: pool.kind });
    physics.push(body, -vx * DRAG, -vy * DRAG);
  }
  return jolt;
}

/** The hazard that a body has its foot in. */
export const hazardUnder = (state: State, { x, y, width, height }: Body): HazardKind | undefined =>
  hazardAt(state, x, y + Math.min(width, height) / 2 - 1)?.kind;
