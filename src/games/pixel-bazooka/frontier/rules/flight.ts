// Real missiles and the aiming line both use `steer`, so they always agree.
import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { cos, length, sin } from '../../../../core/maths.ts';
import { clipRay, gapTo, type Ray, type Shape } from '../../rules/collision.ts';
import type { Surface } from '../../rules/events.ts';
import { fly, launch, pathOf, type Trajectory } from '../../rules/flight.ts';
import type { Aim } from '../../rules/state.ts';
import { partOf } from './boss-shapes.ts';
import { blow, isMachine } from './machines.ts';
import { type Choice, type FrontierState, isAlive, type Shot } from './state.ts';

/** A fan or rubber could keep a missile up for ever. */
export const OLDEST = 590;
export const BOUNCES = { most: 5, speedKept: 0.9, clearance: 0.5 };
/** A drill bores this many steps, one a tick, each of this many pixels. */
export const BORE = { steps: 14, step: 3 };
/** What each bomblet adds to the cluster's speed to the right. */
const SPREAD = [-72, -36, 0, 36, 72];
/** A cluster that is fired flat gets clear of the player before it splits. */
const ARMING_TICKS = 14;

/** A gap that only rounding has left. */
const TOUCHING = 0.01;

const ray: Ray = { x: 0, y: 0, dx: 0, dy: 0, clear: 1 };

/** Turns a missile back from the face of `shape` that it lies on. */
function bounce(missile: Shot, shape: Shape): void {
  const c = cos(shape.angle);
  const s = sin(shape.angle);
  const along = c * (missile.x - shape.x) + s * (missile.y - shape.y);
  const across = c * (missile.y - shape.y) - s * (missile.x - shape.x);
  const onEnd = Math.abs(along) - shape.width / 2 > Math.abs(across) - shape.height / 2;
  const outX = onEnd ? Math.sign(along) * c : -Math.sign(across) * s;
  const outY = onEnd ? Math.sign(along) * s : Math.sign(across) * c;
  const inward = Math.min(0, missile.vx * outX + missile.vy * outY);
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  missile.vx = (missile.vx - 2 * inward * outX) * BOUNCES.speedKept + 0;
  missile.vy = (missile.vy - 2 * inward * outY) * BOUNCES.speedKept + 0;
  missile.x += outX * BOUNCES.clearance;
  missile.y += outY * BOUNCES.clearance;
  missile.bounces = (missile.bounces ?? 0) + 1;
}

/** The block of rubber that a missile lies on, or else the airship's envelope. */
const rubberAt = ({ blocks, bosses }: FrontierState, missile: Shot): Shape =>
  blocks.find((block) => block.material === 'rubber' && gapTo(block, missile) < TOUCHING) ??
  partOf(bosses[0], 'cover');

/** Cuts the move that ends at the missile short, if a boss is in its way. */
function clipAtBoss(
  { bosses }: FrontierState,
  missile: Shot,
  fromX: number,
  fromY: number,
): Surface | undefined {
  const boss = bosses.find(isAlive);
  if (!boss) return undefined;
  ray.dx = missile.x - (ray.x = fromX);
  ray.dy = missile.y - (ray.y = fromY);
  ray.clear = 1;
  let struck: Surface | undefined;
  if (clipRay(ray, partOf(boss, 'cover'))) struck = boss.kind === 'airship' ? 'rubber' : 'steel';
  if (clipRay(ray, partOf(boss, 'weakSpot'))) struck = 'enemy';
  if (!struck) return undefined;
  missile.x = fromX + ray.dx * ray.clear;
  missile.y = fromY + ray.dy * ray.clear;
  return struck;
}

/** A drill goes straight on, until it is spent or meets something that is worth its charge. */
function bore(
  { enemies, barrels, blocks, bosses }: FrontierState,
  missile: Shot,
  steps: number,
): Surface | undefined {
  missile.x += missile.vx / TICKS_PER_SECOND;
  missile.y += missile.vy / TICKS_PER_SECOND;
  missile.bore = steps - 1;
  for (const enemy of enemies)
    if (isAlive(enemy) && gapTo(enemy.limbs[0] ?? enemy, missile) < TOUCHING) return 'enemy';
  for (const boss of bosses)
    if (isAlive(boss) && gapTo(partOf(boss, 'weakSpot'), missile) < TOUCHING) return 'enemy';
  for (const barrel of barrels) if (gapTo(barrel, missile) < TOUCHING) return 'barrel';
  for (const block of blocks) if (isMachine(block) && gapTo(block, missile) < TOUCHING) return block.material;
  return missile.bore > 0 ? undefined : 'ground';
}

const BORABLE = new Set<Surface | undefined>(['wood', 'stone', 'steel', 'ground']);

/** Moves one of the player's missiles on by a tick, or up to what sets it off, which it returns. */
export function steer(state: FrontierState, missile: Shot): Surface | undefined {
  missile.age = (missile.age ?? 0) + 1;
  if (missile.age > OLDEST) return 'nothing';
  if (missile.bore) return bore(state, missile, missile.bore);
  const { x, y } = missile;
  blow(state, missile);
  const flown = fly(state, missile);
  const struck = clipAtBoss(state, missile, x, y) ?? flown;
  if (struck === 'rubber' && missile.warhead !== 'fire' && (missile.bounces ?? 0) < BOUNCES.most) {
    bounce(missile, rubberAt(state, missile));
    return undefined;
  }
  if (missile.warhead !== 'drill' || !BORABLE.has(struck)) return struck;
  const scale = (BORE.step * TICKS_PER_SECOND) / (length(missile.vx, missile.vy) || 1);
  missile.vx *= scale;
  missile.vy *= scale;
  missile.bore = BORE.steps;
  return undefined;
}

export const isSplitting = ({ warhead, vy, age = 0 }: Shot): boolean =>
  warhead === 'cluster' && vy >= 0 && age >= ARMING_TICKS;

export const bombletsOf = (cluster: Shot): Shot[] =>
  SPREAD.map((push) => ({ ...cluster, vx: cluster.vx + push, warhead: 'bomblet' }));

/** The paths that a missile fired now would take, if nothing else moved. One that splits ends on `nothing`. */
export function trajectories(state: FrontierState, aim: Aim, choice: Choice = state.chosen): Trajectory[] {
  const missile: Shot = launch(state, aim, 'missile');
  if (choice !== 'plain') missile.warhead = choice;
  const step = (shot: Shot): Surface | undefined =>
    steer(state, shot) ?? (isSplitting(shot) ? 'nothing' : undefined);
  const path = pathOf(missile, step);
  const splits = path.surface === 'nothing' && isSplitting(missile);
  return splits ? [path, ...bombletsOf(missile).map((bomblet) => pathOf(bomblet, step))] : [path];
}
