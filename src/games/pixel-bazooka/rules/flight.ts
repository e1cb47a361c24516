// Real projectiles and the aiming line both use `fly`, so they always agree. It needs no planck.
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { cos, mix, type Point, sin } from '../../../core/maths.ts';
import { groundAt } from '../level/geometry.ts';
import { ENEMY_SIZE, type Hazard, PLAYER_X, WORLD } from '../level/types.ts';
import { clipRay, type Ray } from './collision.ts';
import type { Surface } from './events.ts';
import {
  type Aim,
  BARRIER,
  BAZOOKA_LENGTH,
  CROUCH,
  type Enemy,
  type Entities,
  FULL_POWER,
  isDucking,
  isExposed,
  type Projectile,
  SHOULDER,
  type State,
} from './state.ts';

const GRAVITY = 340;
const TOP_SPEED = 500;
const SLOWEST_SHARE = 0.25;
/** A lob at the square root of this times gravity reaches the world's far top corner. */
const FULL_REACH = 660;
const WIND_PUSH = 14;
/** How far beyond the world's sides things go on. */
export const MARGIN = 160;
const LONGEST_FLIGHT = 600;
/** Neither the player nor the barrier reaches this far to the right. */
const DEFENCES_END = BARRIER.x + 2 * BARRIER.width;

/** The share of gravity that each projectile feels. */
export const DROP = { missile: 1, heavy: 1, slingshot: 1, bow: 0.4, gun: 0 } as const;

/** As much of a state as a flight depends on. */
export type FlightState = Entities & Pick<State, 'level' | 'options' | 'player'>;

export const gravityOf = ({ options }: FlightState): number => GRAVITY * Number(options.gravity);

export const isMissile = ({ kind }: Projectile): boolean => kind === 'missile' || kind === 'heavy';

export const radiansOf = ({ angle }: Aim): number => (angle * Math.PI) / 1800;

/** A missile at the muzzle. Whatever the settings, full power reaches every enemy. */
export function launch(state: State, aim: Aim, kind: 'missile' | 'heavy'): Projectile {
  const usual = TOP_SPEED * Math.sqrt(Number(state.options.power));
  const top = Math.max(usual, Math.sqrt(FULL_REACH * gravityOf(state)));
  const speed = top * mix(SLOWEST_SHARE, 1, aim.power / FULL_POWER);
  const forward = cos(radiansOf(aim));
  const up = sin(radiansOf(aim));
  const y = groundAt(state.ground, PLAYER_X) - SHOULDER - up * BAZOOKA_LENGTH;
  // Subtracting from 0 avoids -0, which JSON cannot keep.
  return { x: PLAYER_X + forward * BAZOOKA_LENGTH, y, vx: forward * speed, vy: 0 - up * speed, kind };
}

export const hazardAt = ({ level }: FlightState, x: number, y: number): Hazard | undefined =>
  level.hazards.find((hazard) => y > hazard.y && x > hazard.x && x < hazard.x + hazard.width);

/** The move that `fly` is testing. */
const ray: Ray = { x: 0, y: 0, dx: 0, dy: 0, clear: 1 };

/** Clips the ray at an upright box as wide as a character. */
const clipAtBox = (x: number, foot: number, height: number): boolean =>
  clipRay(ray, { x, y: foot - height / 2, width: ENEMY_SIZE.width, height, angle: 0 });

function clipAtEnemy(enemy: Enemy): boolean {
  if (enemy.phase === 'dead') return false;
  if (enemy.phase === 'down') return clipRay(ray, enemy.limbs[0]);
  return clipAtBox(enemy.x, enemy.y + enemy.height / 2, isDucking(enemy) ? CROUCH : enemy.height);
}

function clipAtDefences({ player, ground }: FlightState): Surface | undefined {
  const exposed = isExposed(player);
  const sheltered = player.barrier > 0;
  const barrier = sheltered && clipAtBox(BARRIER.x, groundAt(ground, BARRIER.x), BARRIER.height);
  if (clipAtBox(PLAYER_X, groundAt(ground, PLAYER_X), exposed ? ENEMY_SIZE.height : CROUCH)) {
    // The barrier also takes a lob that drops in behind it, so that crouching is always safe.
    return sheltered && !exposed ? 'barrier' : 'player';
  }
  return barrier ? 'barrier' : undefined;
}

function clipAtTerrain(state: FlightState): Surface | undefined {
  const samples = Math.ceil((Math.abs(ray.dx) + Math.abs(ray.dy)) / 2);
  for (let sample = 1; sample <= samples * ray.clear; sample++) {
    const x = ray.x + (ray.dx * sample) / samples;
    const y = ray.y + (ray.dy * sample) / samples;
    const surface = y >= groundAt(state.ground, x) ? 'ground' : hazardAt(state, x, y)?.kind;
    if (!surface) continue;
    ray.clear = sample / samples;
    return surface;
  }
  return undefined;
}

/** Moves a projectile on by one tick, or up to what it strikes, which it returns. */
export function fly(state: FlightState, projectile: Projectile): Surface | undefined {
  const friendly = isMissile(projectile);
  if (friendly) projectile.vx += (state.level.wind * WIND_PUSH) / TICKS_PER_SECOND;
  projectile.vy += (gravityOf(state) * DROP[projectile.kind]) / TICKS_PER_SECOND;
  ray.x = projectile.x;
  ray.y = projectile.y;
  ray.dx = projectile.vx / TICKS_PER_SECOND;
  ray.dy = projectile.vy / TICKS_PER_SECOND;
  ray.clear = 1;

  let struck = friendly || ray.x - Math.abs(ray.dx) > DEFENCES_END ? undefined : clipAtDefences(state);
  for (const block of state.blocks)
    if (block.form !== 'window' && clipRay(ray, block)) struck = block.material;
  for (const barrel of state.barrels) if (clipRay(ray, barrel)) struck = 'barrel';
  if (friendly) for (const enemy of state.enemies) if (clipAtEnemy(enemy)) struck = 'enemy';
  struck = clipAtTerrain(state) ?? struck;

  projectile.x += ray.dx * ray.clear;
  projectile.y += ray.dy * ray.clear;
  return struck ?? (Math.abs(projectile.x - WORLD / 2) > WORLD / 2 + MARGIN ? 'nothing' : undefined);
}

/** A missile's path. Its `x` and `y` are the point of impact. */
export interface Trajectory extends Point {
  /** At the muzzle, and after each tick. */
  points: Point[];
  surface: Surface;
}

/** The path that a missile fired now would take, if nothing else moved. */
export const trajectory = (state: State, aim: Aim): Trajectory =>
  pathOf(launch(state, aim, 'missile'), (missile) => fly(state, missile));

/** Moves a missile on with `step` until that says what it struck. */
export function pathOf<Missile extends Point>(
  missile: Missile,
  step: (missile: Missile) => Surface | undefined,
): Trajectory {
  const points = [{ x: missile.x, y: missile.y }];
  let surface: Surface | undefined;
  while (!surface && points.length < LONGEST_FLIGHT) {
    surface = step(missile);
    points.push({ x: missile.x, y: missile.y });
  }
  return { x: missile.x, y: missile.y, points, surface: surface ?? 'nothing' };
}
