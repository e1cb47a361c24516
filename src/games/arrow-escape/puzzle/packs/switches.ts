import { mix } from '../../../../core/maths.ts';
import { pick, type Random } from '../../../../core/random.ts';
import { cellCount } from '../../../../logic/grid.ts';
import { nearestGrade } from '../../../../logic/levels.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import type { ArrowSet } from '../planning/blocking.ts';
import { Planner } from '../planning/planner.ts';
import type { Puzzle } from '../types.ts';
import { bestWired, mostKeys } from './wiring.ts';

/** The symbols of the switches, from the first levels to the last. Two of a symbol open a gate and shut it again. */
const SWITCH_SETS = [
  [0],
  [0, 0],
  [0, 0, 1],
  [0, 0, 1, 1],
  [0, 0, 0, 1, 1],
  [0, 0, 1, 1, 2, 2],
  [0, 0, 0, 1, 1, 2, 2],
];

const PLAYOUTS = 60;

export function generateSwitches(spec: PackSpec): Puzzle {
  const { challenge, random } = spec;
  const symbols = SWITCH_SETS[Math.min(Math.round(challenge * (SWITCH_SETS.length - 1)), mostKeys(spec) - 1)];
  const pieces = Math.max(
    Math.max(...symbols) + 1,
    Math.round(cellCount(spec) * mix(0.04, 0.045, challenge)),
  );
  const decisions = Math.round(mix(0.4, 0.75, challenge) * (symbols.length - 1));
  // How often tapping any free arrow should clear the board: from two times in three to almost never.
  const ease = 1 - challenge;
  const luck = mix(0.01, 0.66, ease * ease * ease);
  // Small boards are quick to make, and vary the most.
  return nearestGrade(luck, Math.round(mix(1, 8, ease * ease)), () => {
    const puzzle = bestWired(
      spec,
      { pieces, tangle: mix(0.15, 0.45, challenge), bonusPerPiece: 1 },
      { symbols, opens: true, score: (planner) => scoreSwitches(planner, decisions) },
    );
    return { puzzle, grade: luckOf(new Planner(puzzle), random) };
  });
}

/** The share of random playouts that clear the board. It is never quite 0, so that it has a ratio to a target. */
function luckOf(planner: Planner, random: Random): number {
  let cleared = 0.5;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    let left = planner.blocking.all;
    for (let free; (free = planner.freeIn(left)).length > 0;)
      left = planner.without(left, pick(random, free));
    if (left === 0n) cleared++;
  }
  return cleared / PLAYOUTS;
}

/**
 * Every symbol must have a switch that can leave too soon, and `trapIn` must see each wrong choice among switches,
 * so that no guess is needed. It is better the nearer the board comes to asking for `decisions` such choices.
 */
function scoreSwitches(planner: Planner, decisions: number): number {
  const { blocking } = planner;
  const { gates = [], keys = [] } = planner.puzzle;
  const fewest = new Map<ArrowSet, number>([[0n, 0]]);
  const risky = new Set<number>();
  let unseen = 0;
  /** The fewest positions with a wrong switch that any way to the end passes. */
  const visit = (position: ArrowSet): number => {
    const left = planner.settle(position);
    if (fewest.has(left)) return fewest.get(left)!;
    let [least, choice] = [Infinity, 0];
    for (const arrow of planner.freeIn(left)) {
      const next = planner.without(left, arrow);
      if (planner.canClear(next)) {
        least = Math.min(least, visit(next));
        continue;
      }
      choice = 1;
      risky.add(keys.find((key) => key.arrow === arrow)!.symbol);
      if (!planner.trapIn(next)) unseen++;
    }
    fewest.set(left, least + choice);
    return least + choice;
  };
  const asked = visit(blocking.all);

  // A switch is also risky if it is free before an arrow that it would trap has left.
  for (const { arrow, symbol } of keys) {
    const early = planner.settle(blocking.all, blocking.ahead[arrow] & ~planner.switches);
    if (
      !risky.has(symbol) &&
      planner.freeIn(early).includes(arrow) &&
      !planner.canClear(planner.without(early, arrow))
    )
      risky.add(symbol);
  }
  const idle = Math.max(...keys.map(({ symbol }) => symbol)) + 1 - risky.size;
  const bothStates = gates.length < 2 || new Set(gates.map(({ open }) => open)).size > 1;
  const merit = (4 * (decisions ? Math.min(1, asked / decisions) : 1) + Number(bothStates)) / 5;
  return unseen > 0 ? -5 : idle > 0 || (decisions > 0 && asked === 0) ? merit - 1.5 - idle / 2 : merit;
}
