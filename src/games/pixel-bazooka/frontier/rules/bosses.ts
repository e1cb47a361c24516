import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { clamp, sin } from '../../../../core/maths.ts';
import { range } from '../../../../core/random.ts';
import { boxAt, groundAt } from '../../level/geometry.ts';
import { BUILD_FROM, WORLD } from '../../level/types.ts';
import { explode, lightFuse } from '../../rules/blast.ts';
import { crumble } from '../../rules/blocks.ts';
import { clipRay, gapTo } from '../../rules/collision.ts';
import { tickEnemyAi } from '../../rules/enemy-ai.ts';
import { bodyOf } from '../../rules/entities.ts';
import { gravityOf } from '../../rules/flight.ts';
import type { Blast } from '../../rules/simulation.ts';
import { BOSS_SIZES, type BossPost } from '../level/types.ts';
import { partOf } from './boss-shapes.ts';
import { generatorFor } from './machines.ts';
import { type Boss, type FrontierSimulation, type FrontierState, isAlive } from './state.ts';

/** It sways `reach` to each side of its post, and `rise` up and down, at `pace` radians a second. */
export const BOSSES = {
  juggernaut: { health: 10, reach: 36, rise: 0, pace: 0.5 },
  airship: { health: 12, reach: 56, rise: 14, pace: 0.45 },
};
/** Once half its health has gone, it moves this much faster, and fires volleys. */
const RAGE = 1.5;
const DAMAGE = { near: 1, direct: 2, barrel: 2, fire: 2, rubble: 1 };
const POINTS = { damage: 250, kill: 3000 };
/** The share of a blast's radius within which it harms the weak spot. */
const BLAST_REACH = 0.75;
/** So that the bomblets of one cluster count once. */
const GRACE_TICKS = 20;
const WRECK = { ticks: 85, blastEvery: 17 };
const HARMFUL_FALL = 120;

export const bossOf = (post: BossPost): Boss => ({
  ...bodyOf(boxAt(post, BOSS_SIZES[post.kind])),
  kind: post.kind,
  health: BOSSES[post.kind].health,
  patrol: 0,
  weapon: 'slingshot',
  behaviour: 'stand',
  armour: 0,
  phase: 'hiding',
  timer: 60,
  grace: 0,
  rush: 0,
  slope: 0,
  limbs: [],
});

export const isEnraged = ({ kind, health }: Boss): boolean => 2 * health <= BOSSES[kind].health;

function hurt({ state, emit }: FrontierSimulation, boss: Boss, damage: number): boolean {
  if (boss.grace > 0 || !isAlive(boss)) return false;
  const { x, y } = partOf(boss, 'weakSpot');
  const points = Math.min(damage, boss.health) * POINTS.damage;
  boss.health = Math.max(0, boss.health - damage);
  boss.grace = GRACE_TICKS;
  state.score += points;
  emit({ type: 'boss-hit', x, y, points });
  if (boss.health === 0) {
    Object.assign(boss, { phase: 'dead', timer: WRECK.ticks, vx: 0, vy: 0 });
    state.score += POINTS.kill;
    emit({ type: 'boss-down', x: boss.x, y: boss.y, points: POINTS.kill });
  } else if (isEnraged(boss) && boss.behaviour !== 'volley') {
    boss.behaviour = 'volley';
    emit({ type: 'boss-enraged', x, y, points: 0 });
  }
  return true;
}

/** What a blast takes from a boss that no generator shields. Only a barrel or a drill gets past its cover. */
export function damageFrom(boss: Boss, { x, y, kind, radius }: Omit<Blast, 'push'>): number {
  const at = { x, y };
  if (kind === 'tnt' || kind === 'plain') return gapTo(boss, at) < radius * BLAST_REACH ? DAMAGE.barrel : 0;
  const weakSpot = partOf(boss, 'weakSpot');
  const gap = gapTo(weakSpot, at);
  if (gap < 1) return DAMAGE.direct;
  const ray = { x, y, dx: weakSpot.x - x, dy: weakSpot.y - y, clear: 1 };
  const covered = clipRay(ray, partOf(boss, 'cover')) && ray.clear > 0;
  return gap < radius * BLAST_REACH && !covered ? DAMAGE.near : 0;
}

export function blastBosses(sim: FrontierSimulation, blast: Blast): boolean {
  const boss = sim.state.bosses.find(isAlive);
  const damage = boss ? damageFrom(boss, blast) : 0;
  if (!boss || damage === 0) return false;
  if (!generatorFor(sim.state, boss)) return hurt(sim, boss, damage);
  sim.emit({ type: 'deflect', x: blast.x, y: blast.y });
  return false;
}

/** Fire that lands on the airship's envelope burns through any shield. Returns whether it did. */
export function scorchAirship(sim: FrontierSimulation, at: { x: number; y: number }): boolean {
  const boss = sim.state.bosses.find(isAlive);
  return boss?.kind === 'airship' && gapTo(partOf(boss, 'cover'), at) < 1 && hurt(sim, boss, DAMAGE.fire);
}

/** The y of a boss's middle when it rests on the highest ground under it. */
const restingY = ({ ground }: FrontierState, { x, width, height }: Boss): number =>
  Math.min(groundAt(ground, x - width / 3), groundAt(ground, x), groundAt(ground, x + width / 3)) -
  height / 2;

/** It stands still to take aim, which is the moment to hit it. */
function patrol(state: FrontierState, boss: Boss, post: BossPost): void {
  const { reach, rise, pace } = BOSSES[boss.kind];
  const { x, y, width, height, phase } = boss;
  if (state.alerted && phase !== 'warning' && phase !== 'firing')
    boss.patrol += (pace * (isEnraged(boss) ? RAGE : 1)) / TICKS_PER_SECOND;
  boss.x = clamp(post.x + reach * sin(boss.patrol), BUILD_FROM + width / 2, WORLD - width / 2);
  boss.y = rise
    ? post.y - height / 2 + rise * sin(2 * boss.patrol)
    : y + clamp(restingY(state, boss) - y, -1, 1);
  boss.vx = (boss.x - x) * TICKS_PER_SECOND;
  boss.vy = (boss.y - y) * TICKS_PER_SECOND;
}

/** The juggernaut grinds up the loose blocks and the barrels that it meets. One that falls on it hurts. */
function plough(sim: FrontierSimulation, boss: Boss): void {
  const { blocks, barrels } = sim.state;
  for (const barrel of barrels) if (gapTo(boss, barrel) < barrel.width / 2) lightFuse(sim, barrel, 0);
  for (let index = blocks.length - 1; index >= 0; index--) {
    const block = blocks[index];
    if (block.form === 'fixed' || gapTo(boss, block) > 1) continue;
    if (block.vy > HARMFUL_FALL) hurt(sim, boss, DAMAGE.rubble);
    crumble(sim, block);
  }
}

/** A wreck falls, and blows up piece by piece. */
function wreck(sim: FrontierSimulation, boss: Boss): void {
  const { state } = sim;
  const floor = restingY(state, boss);
  boss.vy = boss.y < floor ? boss.vy + gravityOf(state) / 2 / TICKS_PER_SECOND : 0;
  boss.y = Math.min(floor, boss.y + boss.vy / TICKS_PER_SECOND);
  if (--boss.timer % WRECK.blastEvery > 0) return;
  explode(sim, boss.timer ? 'missile' : 'heavy', {
    x: boss.x + range(state, -26, 26),
    y: boss.y + range(state, -26, 0),
  });
}

export function tickBoss(sim: FrontierSimulation, boss: Boss, post: BossPost): void {
  const { state, emit } = sim;
  if (boss.grace > 0) boss.grace--;
  if (!isAlive(boss)) return boss.timer > 0 ? wreck(sim, boss) : undefined;
  patrol(state, boss, post);
  if (boss.kind === 'juggernaut') plough(sim, boss);
  const inFlight = state.projectiles.length;
  tickEnemyAi(sim, boss);
  const shell = state.projectiles.at(inFlight);
  if (!shell) return;
  shell.warhead = 'shell';
  emit({ type: 'shell', x: shell.x, y: shell.y });
}
