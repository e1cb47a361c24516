// How an enemy is hit, thrown, killed, and gets up again.
import { length, type Point } from '../../../core/maths.ts';
import { below, range } from '../../../core/random.ts';
import { groundAt } from '../level/geometry.ts';
import { type Box, ENEMY_SIZE, WORLD } from '../level/types.ts';
import { hazardUnder, isOutOfBounds, syncBody } from './bodies.ts';
import { clipRay, type Ray } from './collision.ts';
import { bodyOf } from './entities.ts';
import type { Cause } from './events.ts';
import { hazardAt } from './flight.ts';
import type { Simulation } from './simulation.ts';
import {
  BARRIER,
  type Body,
  enemiesLeft,
  type Enemy,
  LIMBS,
  RISING_TICKS,
  SHARD_SIZE,
  type State,
} from './state.ts';

const POINTS: Partial<Record<Cause, number>> = { blast: 500, crush: 1000 };
const USUAL_POINTS = 750;
const CORPSE_TICKS = 170;
const SHARD_TICKS = 130;
/** A survivor lies for at least `DAZED_TICKS`, and one still pinned after `DOWN_TICKS` is crushed. */
const DAZED_TICKS = 70;
const DOWN_TICKS = 300;
const GRACE_TICKS = 20;
const CRUSHING_LOAD = 100;
/** A standing enemy falls over at this speed. */
const TUMBLING_SPEED = 90;
/** A landing kills if it takes this much speed away faster than `RUSH_DECAY` a tick. */
const HARD_LANDING = 165;
const RUSH_DECAY = 12;
const FLAIL = 14;
const STAND_UP_OFFSETS = [0, 6, -6, 12, -12, 18, -18];

const NO_VELOCITY = { x: 0, y: 0 };

function loosePart({ state }: Simulation, enemy: Enemy, { x, y, width, height }: Box): Body {
  const body = bodyOf({ x: enemy.x + x - width / 2, y: enemy.y + y - height / 2, width, height });
  return Object.assign(body, { vx: enemy.vx, vy: enemy.vy, spin: range(state, -9, 9), awake: true });
}

/** Makes a ragdoll of an enemy, if it is not one yet, and adds `velocity` to it. */
export function throwRagdoll(sim: Simulation, enemy: Enemy, velocity: Point): void {
  const { physics } = sim;
  if (enemy.limbs.length === 0) {
    physics.remove(enemy);
    enemy.limbs = LIMBS.map((limb) => loosePart(sim, enemy, limb));
    physics.addRagdoll(enemy);
    enemy.phase = 'down';
    enemy.timer = DOWN_TICKS;
  }
  enemy.limbs.forEach((limb, index) => {
    // The head goes faster than the feet, which starts a somersault, and arms and legs fling outwards.
    const { x, y, height } = LIMBS[index];
    physics.push(limb, velocity.x * (1 - y / 40), velocity.y);
    physics.push(limb, x * FLAIL, 0, { x: limb.x, y: limb.y + height / 2 });
  });
  enemy.rush = 0;
}

function kill(sim: Simulation, enemy: Enemy, cause: Cause, velocity = NO_VELOCITY): void {
  const { state, emit } = sim;
  throwRagdoll(sim, enemy, velocity);
  enemy.phase = 'dead';
  enemy.timer = CORPSE_TICKS;
  const points = POINTS[cause] ?? USUAL_POINTS;
  state.score += points;
  if (cause === 'crush') state.tally.crushed++;
  if (cause === 'direct') state.tally.directHits++;
  emit({ type: 'kill', x: enemy.x, y: enemy.y, cause, points, left: enemiesLeft(state) });
}

function shatterArmour(sim: Simulation, enemy: Enemy, velocity: Point): void {
  const { state, physics, emit } = sim;
  for (let pieces = 4 + below(state, 3); pieces > 0; pieces--) {
    const part = loosePart(sim, enemy, { x: range(state, -3, 3), y: range(state, -6, 0), ...SHARD_SIZE });
    part.vx += velocity.x / 2 + range(state, -80, 80);
    part.vy += velocity.y / 2 - range(state, 40, 140);
    const shard = { ...part, life: SHARD_TICKS + below(state, 40) };
    state.shards.push(shard);
    physics.add(shard, 'shard');
  }
  emit({ type: 'armour-shatter', x: enemy.x, y: enemy.y });
}

/** One hit on a living enemy, which `velocity` throws unless whole armour takes it. */
export function hit(sim: Simulation, enemy: Enemy, cause: Cause, velocity = NO_VELOCITY): void {
  if (enemy.armour === 0) return kill(sim, enemy, cause, velocity);
  enemy.grace = GRACE_TICKS;
  if (--enemy.armour > 0) {
    sim.physics.push(enemy.limbs[0] ?? enemy, velocity.x / 5, velocity.y / 5);
    return sim.emit({ type: 'armour-crack', x: enemy.x, y: enemy.y });
  }
  shatterArmour(sim, enemy, velocity);
  if (cause === 'direct') kill(sim, enemy, cause, velocity);
  else throwRagdoll(sim, enemy, { x: velocity.x * 0.7, y: velocity.y * 0.7 });
}

/** The y of a floor at `x`, near a ragdoll's own, with room to stand on it. */
function floorNear(state: State, x: number, y: number): number | undefined {
  const { width, height } = ENEMY_SIZE;
  // Not `some`: each body must get its turn to shorten the ray.
  const blocked = (ray: Ray): boolean =>
    [...state.blocks, ...state.barrels].filter((body) => clipRay(ray, body)).length > 0;
  const columns = [x - width / 2 + 1, x, x + width / 2 - 1];
  const floors = columns.map((column) => {
    const down = { x: column, y: y - 8, dx: 0, dy: 24, clear: 1 };
    const top = blocked(down) ? down.y + down.dy * down.clear : Infinity;
    return Math.min(top, groundAt(state.ground, column));
  });
  const floor = Math.min(...floors);
  const isCramped = (at: number): boolean =>
    blocked({ x: at, y: floor - 1, dx: 0, dy: 2 - height, clear: 1 });
  return columns.some(isCramped) || Math.abs(floor - y) > 16 ? undefined : floor;
}

function removeLimbs({ physics }: Simulation, enemy: Enemy): void {
  for (const limb of enemy.limbs) physics.remove(limb);
  enemy.limbs = [];
}

function getUp(sim: Simulation, enemy: Enemy): void {
  for (const offset of STAND_UP_OFFSETS) {
    const x = enemy.x + offset;
    const floor = floorNear(sim.state, x, enemy.y);
    if (floor === undefined) continue;
    removeLimbs(sim, enemy);
    Object.assign(enemy, { x, y: floor - enemy.height / 2, vx: 0, vy: 0, awake: true });
    enemy.phase = 'rising';
    enemy.timer = RISING_TICKS;
    sim.physics.add(enemy, 'enemy');
    return sim.emit({ type: 'get-up', x, y: enemy.y });
  }
}

function causeOfDeath({ state }: Simulation, enemy: Enemy): Cause | undefined {
  const torso = enemy.limbs.at(0);
  if (enemy.x > WORLD + 2 || enemy.x < BARRIER.x + BARRIER.width) return 'lost';
  if (enemy.awake && isOutOfBounds(state, enemy)) return 'crush';
  if (!torso) return hazardAt(state, enemy.x, enemy.y + enemy.height / 2 - 3)?.kind;
  if (enemy.rush - length(torso.vx, torso.vy) > HARD_LANDING) return 'fall';
  return hazardUnder(state, torso) ?? (enemy.timer === 0 ? 'crush' : undefined);
}

/** Whether it has lain long enough to get up. Looking for room is slow, so it tries on every tenth tick. */
const isRested = ({ timer }: Enemy): boolean => timer < DOWN_TICKS - DAZED_TICKS && timer % 10 === 0;

/** Follows an enemy through the last step of the physics, and deals with what that did to it. */
export function moveEnemy(sim: Simulation, enemy: Enemy): void {
  const { physics } = sim;
  const { limbs } = enemy;
  const body = limbs[0] ?? enemy;
  if (enemy.phase === 'dead' && limbs.length === 0) return;

  syncBody(sim, body, 'body');
  const speed = length(body.vx, body.vy);
  if (limbs.length > 0) {
    for (const limb of limbs.slice(1)) physics.read(limb);
    enemy.x = body.x;
    enemy.y = body.y;
    enemy.awake = body.awake;
    enemy.rush = Math.max(speed, enemy.rush - RUSH_DECAY);
    enemy.timer--;
  }
  if (enemy.phase === 'dead') return enemy.timer > 0 ? undefined : removeLimbs(sim, enemy);

  if (enemy.grace > 0) enemy.grace--;
  const cause = causeOfDeath(sim, enemy);
  if (cause) kill(sim, enemy, cause);
  else if (body.awake && enemy.grace === 0 && physics.loadOn(body) > CRUSHING_LOAD) hit(sim, enemy, 'crush');
  else if (limbs.length === 0 && speed > TUMBLING_SPEED) throwRagdoll(sim, enemy, NO_VELOCITY);
  else if (enemy.phase === 'down' && isRested(enemy) && speed < 15) getUp(sim, enemy);
}

export function moveShards({ state, physics }: Simulation): void {
  for (let index = state.shards.length - 1; index >= 0; index--) {
    const shard = state.shards[index];
    physics.read(shard);
    if (--shard.life > 0) continue;
    physics.remove(shard);
    state.shards.splice(index, 1);
  }
}
