import { length } from '../../../core/maths.ts';
import { type Charge, explode } from './blast.ts';
import type { Surface } from './events.ts';
import { fly, isMissile } from './flight.ts';
import { collectNear, wearBarrier, woundPlayer } from './player.ts';
import type { Simulation } from './simulation.ts';
import type { Projectile } from './state.ts';

/** What each weapon takes off the barrier. */
const WEAR = { slingshot: 1, bow: 1, gun: 2 };
export const MISSILE_REACH = 4;
/** A blast is centred this far short of what was struck, so that it starts in the open. */
const STAND_OFF = 0.5;

export function land(sim: Simulation, projectile: Projectile, surface: Surface, charge?: Charge): void {
  const { x, y, vx, vy, kind } = projectile;
  if (kind !== 'missile' && kind !== 'heavy') {
    sim.emit({ type: 'ricochet', x, y, weapon: kind, surface });
    if (surface === 'player') woundPlayer(sim, projectile);
    if (surface === 'barrier') wearBarrier(sim, projectile, WEAR[kind]);
  } else if (surface === 'water') {
    sim.emit({ type: 'splash', x, y, kind: surface });
  } else if (surface !== 'nothing') {
    const back = STAND_OFF / (length(vx, vy) || 1);
    if (explode(sim, kind, { x: x - vx * back, y: y - vy * back }, surface === 'enemy', charge))
      sim.state.tally.hits++;
  }
}

export function moveProjectiles(sim: Simulation): void {
  const { projectiles } = sim.state;
  for (let index = projectiles.length - 1; index >= 0; index--) {
    const projectile = projectiles[index];
    const surface = fly(sim.state, projectile);
    if (isMissile(projectile)) collectNear(sim, projectile, MISSILE_REACH);
    if (!surface) continue;
    projectiles.splice(index, 1);
    land(sim, projectile, surface);
  }
}
