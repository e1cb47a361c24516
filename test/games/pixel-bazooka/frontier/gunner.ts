// Chooses a missile and a shot from the aiming line alone. It never runs the physics ahead.
import { TICKS_PER_SECOND } from '../../../../src/core/game.ts';
import { clamp, distance } from '../../../../src/core/maths.ts';
import { partOf } from '../../../../src/games/pixel-bazooka/frontier/rules/boss-shapes.ts';
import { damageFrom } from '../../../../src/games/pixel-bazooka/frontier/rules/bosses.ts';
import { canBurn, SPLASH, touches } from '../../../../src/games/pixel-bazooka/frontier/rules/fire.ts';
import { trajectories } from '../../../../src/games/pixel-bazooka/frontier/rules/flight.ts';
import { generatorFor, isMachine } from '../../../../src/games/pixel-bazooka/frontier/rules/machines.ts';
import { CHARGES } from '../../../../src/games/pixel-bazooka/frontier/rules/missiles.ts';
import {
  type Choice,
  CHOICES,
  type FrontierState,
  isAlive,
} from '../../../../src/games/pixel-bazooka/frontier/rules/state.ts';
import { isBehindSteel } from '../../../../src/games/pixel-bazooka/frontier/rules/variant.ts';
import { BLASTS } from '../../../../src/games/pixel-bazooka/rules/blast.ts';
import { clipRay, gapTo } from '../../../../src/games/pixel-bazooka/rules/collision.ts';
import { type Aim, ANGLES, FULL_POWER } from '../../../../src/games/pixel-bazooka/rules/state.ts';

export interface Order {
  choice: Choice;
  aim: Aim;
}

const TURNS = Array.from({ length: 22 }, (_, index) => -200 + 45 * index);
const POWERS = [30, 42, 55, 70, 85, 100];
const REFINEMENTS = [
  [22, 0],
  [0, 5],
  [9, 0],
];
const SLIPS = [
  [20, 0],
  [0, 3],
];
const SHORTLIST = 3;
/** How far ahead it expects a moving boss to be. */
const LEAD_SECONDS = 0.7;
const WORTH = { kill: 100, armour: 55, generator: 170, fan: 15, bossDamage: 60, special: -12 };

const worthOf = (enemy): number => (enemy.armour ? WORTH.armour : WORTH.kill);

/** For each block that can burn, the enemies that its fire would reach. */
function firesIn({ blocks, enemies }: FrontierState) {
  const fuel = blocks.filter(canBurn);
  const fires = new Map();
  for (const start of fuel) {
    if (fires.has(start)) continue;
    const group = new Set([start]);
    for (const block of group)
      for (const other of fuel) if (!group.has(other) && touches(block, other)) group.add(other);
    const caught = enemies.filter(
      (enemy) => isAlive(enemy) && [...group].some((block) => touches(block, enemy)),
    );
    for (const block of group) fires.set(block, caught);
  }
  return fires;
}

/** Notes in `gains` what a blast at `impact` is worth against each target. */
function weigh(state: FrontierState, impact, radius: number, gains: Map<object, number>): void {
  const gain = (target, worth) => gains.set(target, Math.max(worth, gains.get(target) ?? 0));
  const reaches = (from, body, reach) => gapTo(body, from) < reach && !isBehindSteel(state, from, body);
  const isCovered = ({ x, y }) =>
    state.blocks.some(
      (block) =>
        block.form !== 'window' &&
        clipRay({ x: impact.x, y: impact.y, dx: x - impact.x, dy: y - impact.y, clear: 1 }, block),
    );
  const living = state.enemies.filter(isAlive);
  const barrels = state.barrels.filter((barrel) => reaches(impact, barrel, 0.85 * radius));
  for (const enemy of living) {
    if (generatorFor(state, enemy)) continue;
    if (reaches(impact, enemy, 0.72 * radius))
      gain(enemy, worthOf(enemy) * (gapTo(enemy, impact) < radius / 3 || !isCovered(enemy) ? 1 : 0.3));
    if (barrels.some((barrel) => reaches(barrel, enemy, barrel.kind === 'tnt' ? 50 : 30)))
      gain(enemy, worthOf(enemy) * 0.9);
  }
  for (const block of state.blocks) {
    if (block.material === 'steel' || !reaches(impact, block, 0.5 * radius)) continue;
    const inLine = living.filter(({ x }) => Math.abs(x - block.x) < 36);
    if (block.material === 'balloon') for (const enemy of inLine) gain(enemy, enemy.y > block.y ? 80 : 0);
    else if (isMachine(block)) gain(block, WORTH[block.material]);
    // Knocking out a support brings down whoever is above it.
    else if (block.material !== 'rubber' && radius > 30)
      for (const enemy of inLine) gain(enemy, enemy.y < block.y - 24 ? 45 : 8);
  }
  for (const boss of state.bosses.filter(isAlive))
    if (!generatorFor(state, boss))
      gain(boss, WORTH.bossDamage * damageFrom(boss, { ...impact, kind: 'missile', radius }));
}

function worth(state: FrontierState, { choice, aim }: Order, fires): number {
  const paths = trajectories(state, aim, choice);
  const { radius } = CHARGES[paths.length > 1 ? 'bomblet' : choice] ?? BLASTS.missile;
  const targets = [
    ...state.enemies.filter(isAlive),
    ...state.bosses.filter(isAlive).map((boss) => ({ ...partOf(boss, 'weakSpot') })),
  ];
  const generators = state.blocks.filter(({ material }) => material === 'generator');
  const gains = new Map();
  let nearest = 1000;
  for (const { points, surface, x, y } of paths) {
    if (surface === 'water' || surface === 'nothing') continue;
    // As a blast does, it starts just short of what was struck.
    const before = points.at(-2)!;
    const back = 0.5 / (distance(before, { x, y }) || 1);
    const impact = { x: x + (before.x - x) * back, y: y + (before.y - y) * back };
    nearest = Math.min(
      nearest,
      ...(generators.length > 0 ? generators : targets).map((target) => distance(target, impact)),
    );
    weigh(state, impact, radius, gains);
    if (choice !== 'fire') continue;
    for (const [block, caught] of fires)
      if (gapTo(block, impact) < SPLASH) for (const enemy of caught) gains.set(enemy, 90);
    for (const boss of state.bosses)
      if (boss.kind === 'airship' && gapTo(partOf(boss, 'cover'), impact) < 1)
        gains.set(boss, 2 * WORTH.bossDamage);
  }
  const waiting = state.bosses.some(isAlive)
    ? (paths[0].points.length + paths.at(-1)!.points.length) / TICKS_PER_SECOND
    : 0;
  const total = [...gains.values()].reduce((sum, each) => sum + each, 0);
  return total - nearest / 5 - 8 * waiting + (choice === 'plain' ? 0 : WORTH.special);
}

export const inStock = ({ stock }: FrontierState): Choice[] =>
  CHOICES.filter((choice) => choice === 'plain' || stock[choice] > 0);

export const withinRange = (angle: number, power: number): Aim => ({
  angle: clamp(Math.round(angle), ANGLES.min, ANGLES.max) + 0,
  power: clamp(Math.round(power), 0, FULL_POWER),
});

const bestOf = (orders) => orders.reduce((best, order) => (order.worth > best.worth ? order : best));

/** A good shot for the battle as it stands. Each shot tries other angles, so that it never repeats a failure. */
export function nextOrder(now: FrontierState, choices = inStock(now)): Order {
  const bosses = now.bosses.map((boss) => ({
    ...boss,
    x: boss.x + boss.vx * LEAD_SECONDS,
    y: boss.y + boss.vy * LEAD_SECONDS,
  }));
  const state = { ...now, bosses };
  const fires = choices.includes('fire') ? firesIn(state) : undefined;
  const rate = (choice, angle, power) => {
    const order = { choice, aim: withinRange(angle, power) };
    return { ...order, worth: worth(state, order, fires) };
  };
  const orders = choices.flatMap((choice) =>
    TURNS.flatMap((angle) =>
      POWERS.map((power) => rate(choice, angle + ((17 * state.tally.shots) % 45), power)),
    )
      .toSorted((a, b) => b.worth - a.worth)
      .slice(0, SHORTLIST)
      .map((start) => {
        const nudged = ({ aim }, [turn, push]) =>
          [-1, 1].map((sign) => rate(choice, aim.angle + sign * turn, aim.power + sign * push));
        const refined = REFINEMENTS.reduce((order, nudge) => bestOf([order, ...nudged(order, nudge)]), start);
        // As a player would, it prefers a shot that forgives a slip.
        const slips = SLIPS.flatMap((slip) => nudged(refined, slip)).map((order) => Math.max(0, order.worth));
        return { ...refined, worth: refined.worth + slips.reduce((sum, each) => sum + each) / slips.length };
      }),
  );
  return bestOf(orders);
}
