// Chooses a shot from the aiming line alone. It never runs the physics ahead.
import { clamp, distance, type Point } from '../../../src/core/maths.ts';
import { trajectory, type Trajectory } from '../../../src/games/pixel-bazooka/rules/flight.ts';
import { gapTo } from '../../../src/games/pixel-bazooka/rules/collision.ts';
import { type Aim, type Body, FULL_POWER, type State } from '../../../src/games/pixel-bazooka/rules/state.ts';

/** `marksman` goes for the enemies. `sapper` goes for barrels, and for what the enemies stand on. */
export type Tactic = 'marksman' | 'sapper';

const ANGLES = Array.from({ length: 19 }, (_, index) => -20 + 45 * index);
const POWERS = [30, 40, 50, 60, 72, 85, 100];
const REFINEMENTS = [
  [20, 0],
  [0, 4],
  [8, 0],
  [0, 2],
];
const BLAST = 26;
const BARREL_BLAST = 45;
/** A sapper who has fired this many shots finishes the job as a marksman. */
const SAPPER_SHOTS = 3;

const living = ({ enemies }: State): Body[] => enemies.filter(({ phase }) => phase !== 'dead');

const within = (bodies: Body[], point: Point, reach: number): Body[] =>
  bodies.filter((body) => gapTo(body, point) < reach);

function worth(state: State, impact: Trajectory, tactic: Tactic): number {
  if (impact.surface === 'water' || impact.surface === 'nothing') return -Infinity;
  const enemies = living(state);
  const barrels = within(state.barrels, impact, BLAST);
  const nearness = -Math.min(...enemies.map((enemy) => distance(enemy, impact)));
  if (tactic === 'sapper' && state.tally.shots < SAPPER_SHOTS) {
    if (impact.surface === 'enemy') return nearness - 1000;
    const overhead = enemies.filter(
      ({ x, y }) => y < impact.y - BLAST && Math.abs(x - impact.x) < BARREL_BLAST,
    );
    return 100 * (barrels.length + overhead.length) + nearness;
  }
  const caught = barrels.flatMap((barrel) => within(enemies, barrel, BARREL_BLAST));
  const hits = within(enemies, impact, BLAST / 2).length + Number(impact.surface === 'enemy');
  return 30 * hits + 20 * caught.length + nearness;
}

/** A good shot for the battle as it stands. */
export function nextShot(state: State, tactic: Tactic = 'marksman'): Aim {
  let best = { aim: state.player.aim, worth: -Infinity };
  const consider = (angle: number, power: number): void => {
    const aim = { angle, power: clamp(power, 0, FULL_POWER) };
    const value = worth(state, trajectory(state, aim), tactic);
    if (value > best.worth) best = { aim, worth: value };
  };
  for (const angle of ANGLES) for (const power of POWERS) consider(angle, power);
  for (const [turn, push] of REFINEMENTS) {
    const { angle, power } = best.aim;
    for (const sign of [-1, 1]) consider(angle + sign * turn, power + sign * push);
  }
  return best.aim;
}
