import { length, type Point } from '../../../core/maths.ts';
import { BUILD_FROM, GROUND_POINTS, GROUND_STEP, LOWEST_GROUND } from '../level/types.ts';
import { damageBlock } from './blocks.ts';
import { hazardUnder, isOutOfBounds, syncBody } from './bodies.ts';
import { clipRay, gapTo, nearestPoint } from './collision.ts';
import type { BlastKind } from './events.ts';
import { collectNear } from './player.ts';
import { hit, throwRagdoll } from './ragdoll.ts';
import { type Blast, discard, type Simulation } from './simulation.ts';
import type { Barrel, Body, Enemy, State } from './state.ts';

/** Damage and push fade to nothing with distance. `push` is the speed given to a body of `STANDARD_MASS`. */
export interface Charge {
  radius: number;
  damage: number;
  push: number;
}

export const BLASTS: Record<BlastKind, Charge> = {
  missile: { radius: 34, damage: 140, push: 200 },
  heavy: { radius: 52, damage: 210, push: 270 },
  plain: { radius: 40, damage: 120, push: 220 },
  tnt: { radius: 58, damage: 220, push: 310 },
};

/** How far, in radii, each effect reaches. */
const REACH = { push: 1.6, barrel: 0.9, enemy: 0.75, coveredEnemy: 0.35, crater: 0.5 };
const STANDARD_MASS = 400;
const FASTEST_PUSH = 340;
/** Pushes come from this far below a blast, since rubble that goes up is worth watching. */
const LIFT = 10;
const DIRECT_HIT = 1;
const SHORTEST_FUSE = 7;
const BARREL_POINTS = 100;
/** The jolt or the load that sets a barrel off. */
const TOLERANCE = { tnt: 150, plain: 210 };

function velocityFrom(blast: Blast, body: Body, share: number): Point {
  const closeness = Math.max(0, 1 - gapTo(body, blast) / (blast.radius * REACH.push));
  const x = body.x - blast.x;
  const y = body.y - blast.y - LIFT;
  const scale = Math.min(FASTEST_PUSH, blast.push * closeness * share) / (length(x, y) || 1);
  return { x: x * scale, y: y * scale };
}

function shove({ physics }: Simulation, blast: Blast, body: Body, density: number): void {
  const { x, y } = velocityFrom(blast, body, Math.sqrt(STANDARD_MASS / (body.width * body.height * density)));
  if (x === 0 && y === 0) return;
  const near = nearestPoint(body, blast);
  physics.push(body, x, y, { x: (body.x + near.x) / 2, y: (body.y + near.y) / 2 });
}

/** Soil over the hollow falls in, so the ground stays one height at each point. */
function digCrater({ state: { ground }, physics, emit }: Simulation, { x, y }: Point, radius: number): void {
  const first = Math.ceil(Math.max(BUILD_FROM, x - radius) / GROUND_STEP);
  const last = Math.min(GROUND_POINTS - 2, Math.floor((x + radius) / GROUND_STEP));
  let dug = false;
  for (let point = first; point <= last; point++) {
    const offset = point * GROUND_STEP - x;
    const half = 0.8 * Math.sqrt(Math.max(0, radius * radius - offset * offset));
    const depth = Math.round(Math.min(y + half - ground[point], 2 * half, LOWEST_GROUND - ground[point]));
    if (depth <= 0) continue;
    ground[point] += depth;
    dug = true;
  }
  if (!dug) return;
  physics.reshapeGround(first, last);
  emit({ type: 'crater', x, y, radius });
}

export function lightFuse({ emit }: Simulation, barrel: Barrel, ticks: number): void {
  if (barrel.fuse > 0) return;
  barrel.fuse = SHORTEST_FUSE + Math.round(ticks);
  emit({ type: 'fuse', x: barrel.x, y: barrel.y, kind: barrel.kind });
}

function isCovered({ blocks }: State, { x, y }: Point, target: Point): boolean {
  const ray = { x, y, dx: target.x - x, dy: target.y - y, clear: 1 };
  return blocks.some((block) => block.form !== 'window' && clipRay(ray, block));
}

const isSheltered = ({ state, variant }: Simulation, blast: Blast, body: Body): boolean | undefined =>
  variant.shelters?.(state, blast, body);

/** Returns whether it was a hit. */
function blastEnemy(sim: Simulation, blast: Blast, enemy: Enemy, aimed: boolean): boolean {
  const body = enemy.limbs[0] ?? enemy;
  const gap = gapTo(body, blast);
  if (gap > blast.radius * REACH.push) return false;
  const velocity = velocityFrom(blast, body, 1.2);
  velocity.y -= length(velocity.x, velocity.y) / 3;
  const reach = isCovered(sim.state, blast, body) ? REACH.coveredEnemy : REACH.enemy;
  const struck = enemy.phase !== 'dead' && gap < blast.radius * reach && !isSheltered(sim, blast, body);
  if (struck) hit(sim, enemy, aimed && gap < DIRECT_HIT ? 'direct' : 'blast', velocity);
  else if (enemy.limbs.length > 0) throwRagdoll(sim, enemy, velocity);
  return struck;
}

/** `onEnemy` says that a missile struck one. Returns whether the blast hit an enemy or lit a barrel. */
export function explode(
  sim: Simulation,
  kind: BlastKind,
  { x, y }: Point,
  onEnemy = false,
  { radius, damage, push } = BLASTS[kind],
): boolean {
  const { state, physics, emit, variant } = sim;
  const isBarrel = kind === 'tnt' || kind === 'plain';
  const power = Number(state.options.explosions) * (isBarrel ? 1 : Number(state.options.power));
  const blast = { x, y, kind, radius: radius * Math.sqrt(power), push: push * Math.sqrt(power) };
  const chain = isBarrel ? state.chain : 0;
  state.score += chain * BARREL_POINTS;
  emit({ type: 'blast', x, y, kind, radius: blast.radius, chain, points: chain * BARREL_POINTS });

  physics.dropUnsupported();
  digCrater(sim, blast, blast.radius * REACH.crater);
  collectNear(sim, blast, blast.radius);
  const harm = (block: Body): number =>
    isSheltered(sim, blast, block) ? 0 : damage * power * (1 - gapTo(block, blast) / blast.radius);
  for (const block of state.blocks.slice()) damageBlock(sim, block, harm);
  for (const block of state.blocks) shove(sim, blast, block, variant.materials[block.material].mass);
  for (const shard of state.shards) shove(sim, blast, shard, STANDARD_MASS / 20);

  let didHit = variant.blasted?.(sim, blast) ?? false;
  for (const barrel of state.barrels) {
    const gap = gapTo(barrel, blast);
    // A barrel hops rather than flies, so that it goes off near where it stood.
    shove(sim, blast, barrel, 6);
    if (gap > blast.radius * REACH.barrel || isSheltered(sim, blast, barrel)) continue;
    lightFuse(sim, barrel, gap / 3);
    didHit = true;
  }
  for (const enemy of state.enemies) didHit = blastEnemy(sim, blast, enemy, onEnemy) || didHit;
  return didHit;
}

export function moveBarrels(sim: Simulation): void {
  const { state, physics } = sim;
  for (const barrel of state.barrels) {
    const jolt = syncBody(sim, barrel, 'barrel');
    if (!barrel.awake) continue;
    const battered = Math.max(jolt, physics.loadOn(barrel)) > TOLERANCE[barrel.kind];
    if (battered || isOutOfBounds(state, barrel) || hazardUnder(state, barrel) === 'lava')
      lightFuse(sim, barrel, 0);
  }
}

/** At most one barrel goes off in a tick, so that each blast of a chain is heard and no tick is slow. */
export function burnFuses(sim: Simulation): void {
  const { state, physics } = sim;
  let due: Barrel | undefined;
  let burning = false;
  for (const barrel of state.barrels) {
    burning ||= barrel.fuse > 0;
    if (barrel.fuse > 1) barrel.fuse--;
    else if (barrel.fuse === 1) due ??= barrel;
  }
  if (!burning) state.chain = 0;
  if (!due) return;
  physics.remove(due);
  discard(state.barrels, due);
  state.tally.barrels++;
  state.tally.bestChain = Math.max(state.tally.bestChain, ++state.chain);
  explode(sim, due.kind, due);
}
