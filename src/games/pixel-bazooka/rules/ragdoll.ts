// How an enemy is hit, thrown, killed, and gets up again.
import { length, type Point } from '../../../core/maths.ts';
import { below, range } from '../../../core/random.ts';
import { groundAt } from '../level/geometry.ts';
import { ENEMY_SIZE, WORLD } from '../level/types.ts';
import type { Battle } from './battle.ts';
import { follow, hazardUnder, isAstray } from './bodies.ts';
import type { Cause } from './events.ts';
import { hazardAt } from './flight.ts';
import { bodyOf } from './scene.ts';
import { cut } from './shapes.ts';
import {
  BARRIER,
  type Body,
  type Enemy,
  enemiesLeft,
  LIMBS,
  RISING_TICKS,
  SHARD_SIZE,
  type State,
} from './state.ts';

const POINTS = {
  blast: 500,
  direct: 750,
  crush: 1000,
  fall: 750,
  lost: 750,
  water: 750,
  spikes: 750,
  lava: 750,
};
const CORPSE_TICKS = 170;
const SHARD_TICKS = 130;
/** A survivor lies for at least `DAZED_TICKS`, and one still pinned after `DOWN_TICKS` is crushed. */
const DAZED_TICKS = 70;
const DOWN_TICKS = 300;
const GRACE_TICKS = 20;
const CRUSHING_LOAD = 100;
/** An enemy on its feet loses them at this speed. */
const TUMBLING_SPEED = 90;
/** A landing kills if it takes this much speed away faster than `RUSH_DECAY` a tick. */
const HARD_LANDING = 165;
const RUSH_DECAY = 12;
const FLAIL = 14;
const ELBOW_ROOM = [0, 6, -6, 12, -12, 18, -18];

const STILL = { x: 0, y: 0 };

function loosePart({ state }: Battle, enemy: Enemy, shape: Pick<Body, 'x' | 'y' | 'width' | 'height'>): Body {
  const { x, y, width, height } = shape;
  const body = bodyOf({ x: enemy.x + x - width / 2, y: enemy.y + y - height / 2, width, height });
  return Object.assign(body, { vx: enemy.vx, vy: enemy.vy, spin: range(state, -9, 9), awake: true });
}

/** Makes a ragdoll of an enemy, if it is not one yet, and adds `velocity` to it. */
export function hurl(battle: Battle, enemy: Enemy, velocity: Point): void {
  const { physics } = battle;
  if (enemy.limbs.length === 0) {
    physics.remove(enemy);
    enemy.limbs = LIMBS.map((limb) => loosePart(battle, enemy, limb));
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

function kill(battle: Battle, enemy: Enemy, cause: Cause, velocity = STILL): void {
  const { state, emit } = battle;
  hurl(battle, enemy, velocity);
  enemy.phase = 'dead';
  enemy.timer = CORPSE_TICKS;
  state.score += POINTS[cause];
  if (cause === 'crush') state.tally.crushed++;
  if (cause === 'direct') state.tally.directHits++;
  emit({ type: 'kill', x: enemy.x, y: enemy.y, cause, points: POINTS[cause], left: enemiesLeft(state) });
}

function shatter(battle: Battle, enemy: Enemy, velocity: Point): void {
  const { state, physics, emit } = battle;
  for (let pieces = 4 + below(state, 3); pieces > 0; pieces--) {
    const part = loosePart(battle, enemy, { x: range(state, -3, 3), y: range(state, -6, 0), ...SHARD_SIZE });
    part.vx += velocity.x / 2 + range(state, -80, 80);
    part.vy += velocity.y / 2 - range(state, 40, 140);
    const shard = { ...part, life: SHARD_TICKS + below(state, 40) };
    state.shards.push(shard);
    physics.add(shard, 'shard');
  }
  emit({ type: 'armour-shatter', x: enemy.x, y: enemy.y });
}

/** One hit on a living enemy, which `velocity` throws unless whole armour takes it. */
export function hit(battle: Battle, enemy: Enemy, cause: Cause, velocity = STILL): void {
  if (enemy.armour === 0) return kill(battle, enemy, cause, velocity);
  enemy.grace = GRACE_TICKS;
  if (--enemy.armour > 0) {
    battle.physics.push(enemy.limbs[0] ?? enemy, velocity.x / 5, velocity.y / 5);
    return battle.emit({ type: 'armour-crack', x: enemy.x, y: enemy.y });
  }
  shatter(battle, enemy, velocity);
  if (cause === 'direct') kill(battle, enemy, cause, velocity);
  else hurl(battle, enemy, { x: velocity.x * 0.7, y: velocity.y * 0.7 });
}

/** The y of a floor at `x`, near a ragdoll's own, with room to stand on it. */
function footing(state: State, x: number, y: number): number | undefined {
  const { width, height } = ENEMY_SIZE;
  const blocked = (ray: Parameters<typeof cut>[0]): boolean =>
    [...state.blocks, ...state.barrels].filter((body) => cut(ray, body)).length > 0;
  const columns = [x - width / 2 + 1, x, x + width / 2 - 1];
  const floors = columns.map((column) => {
    const down = { x: column, y: y - 8, dx: 0, dy: 24, clear: 1 };
    const top = blocked(down) ? down.y + down.dy * down.clear : Infinity;
    return Math.min(top, groundAt(state.ground, column));
  });
  const floor = Math.min(...floors);
  const cramped = columns.some((column) =>
    blocked({ x: column, y: floor - 1, dx: 0, dy: 2 - height, clear: 1 }),
  );
  return cramped || Math.abs(floor - y) > 16 ? undefined : floor;
}

function removeLimbs({ physics }: Battle, enemy: Enemy): void {
  for (const limb of enemy.limbs) physics.remove(limb);
  enemy.limbs = [];
}

function getUp(battle: Battle, enemy: Enemy): void {
  for (const offset of ELBOW_ROOM) {
    const x = enemy.x + offset;
    const floor = footing(battle.state, x, enemy.y);
    if (floor === undefined) continue;
    removeLimbs(battle, enemy);
    Object.assign(enemy, { x, y: floor - enemy.height / 2, vx: 0, vy: 0, awake: true });
    enemy.phase = 'rising';
    enemy.timer = RISING_TICKS;
    battle.physics.add(enemy, 'enemy');
    return battle.emit({ type: 'get-up', x, y: enemy.y });
  }
}

function fateOf({ state }: Battle, enemy: Enemy): Cause | undefined {
  const torso = enemy.limbs.at(0);
  if (enemy.x > WORLD + 2 || enemy.x < BARRIER.x + BARRIER.width) return 'lost';
  if (enemy.awake && isAstray(state, enemy)) return 'crush';
  if (!torso) return hazardAt(state, enemy.x, enemy.y + enemy.height / 2 - 3)?.kind;
  if (enemy.rush - length(torso.vx, torso.vy) > HARD_LANDING) return 'fall';
  return hazardUnder(state, torso) ?? (enemy.timer === 0 ? 'crush' : undefined);
}

/** Follows an enemy through the last step of the physics, and deals with what that did to it. */
export function moveEnemy(battle: Battle, enemy: Enemy): void {
  const { physics } = battle;
  const { limbs } = enemy;
  const body = limbs[0] ?? enemy;
  if (enemy.phase === 'dead' && limbs.length === 0) return;

  follow(battle, body, 'body');
  const speed = length(body.vx, body.vy);
  if (limbs.length > 0) {
    for (let index = 1; index < limbs.length; index++) physics.read(limbs[index]);
    enemy.x = body.x;
    enemy.y = body.y;
    enemy.awake = body.awake;
    enemy.rush = Math.max(speed, enemy.rush - RUSH_DECAY);
    enemy.timer--;
  }
  if (enemy.phase === 'dead') return enemy.timer > 0 ? undefined : removeLimbs(battle, enemy);

  if (enemy.grace > 0) enemy.grace--;
  const fate = fateOf(battle, enemy);
  if (fate) kill(battle, enemy, fate);
  else if (body.awake && enemy.grace === 0 && physics.loadOn(body) > CRUSHING_LOAD)
    hit(battle, enemy, 'crush');
  else if (limbs.length === 0 && speed > TUMBLING_SPEED) hurl(battle, enemy, STILL);
  else if (
    enemy.phase === 'down' &&
    enemy.timer < DOWN_TICKS - DAZED_TICKS &&
    enemy.timer % 10 === 0 &&
    speed < 15
  ) {
    getUp(battle, enemy);
  }
}

export function moveShards({ state, physics }: Battle): void {
  for (let index = state.shards.length - 1; index >= 0; index--) {
    const shard = state.shards[index];
    physics.read(shard);
    if (--shard.life > 0) continue;
    physics.remove(shard);
    state.shards.splice(index, 1);
  }
}
