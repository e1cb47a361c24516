// The two packs with gates. They differ in their keys, and in what makes a wiring good.
import { clamp, mix } from '../../../../core/maths.ts';
import { cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import type { ArrowSet } from '../planning/blocking.ts';
import type { Planner } from '../planning/planner.ts';
import { type Gate, type Puzzle, SYMBOLS } from '../types.ts';
import { layOut, type LayoutStyle } from './layout.ts';
import { wire, type WiringStyle } from './wiring.ts';

/** The best of this many layouts is taken, unless one gives all that is wanted or none is of use. */
const LAYOUTS = 3;
/** A board is given no more than one key for this many cells. */
const CELLS_PER_KEY = 12;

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

function bestWired(spec: PackSpec, layout: Omit<LayoutStyle, 'kind'>, wiring: WiringStyle): Puzzle {
  const next = () => wire(layOut(spec, { kind: 'gates', ...layout }), wiring, spec.random);
  let best = next();
  for (let tries = 1; best.score < 0 || (best.score < 1 && tries < LAYOUTS); tries++) {
    const candidate = next();
    if (candidate.score > best.score) best = candidate;
  }
  return best.puzzle;
}

const mostKeys = (spec: PackSpec): number => Math.floor(cellCount(spec) / CELLS_PER_KEY);

export function generateLocks(spec: PackSpec): Puzzle {
  const { challenge } = spec;
  const count = clamp(Math.floor(mix(1.7, 5, challenge)), 1, Math.min(SYMBOLS.length, mostKeys(spec) - 1));
  const pieces = Math.max(count, Math.round(cellCount(spec) * mix(0.045, 0.055, challenge)));
  return bestWired(
    spec,
    { pieces, tangle: mix(0.15, 0.7, challenge), bonusPerPiece: 1 },
    { symbols: [...Array(count).keys()], opens: false, score: scoreLocks },
  );
}

/**
 * Plays each key as late as it can. Every key must then free an arrow that only locks hold back. It is
 * better if every lock holds one, if no key is free at the start, and if the keys come free one by one.
 */
function scoreLocks(planner: Planner): number {
  const { blocking, gatesOn } = planner;
  const { gates = [], keys = [] } = planner.puzzle;
  const carriers = blocking.setOf(keys.map(({ arrow }) => arrow));
  const holding = new Set<Gate>();
  let alone = 0;
  for (let left = planner.settle(blocking.all, ~carriers); left;) {
    const free = planner.freeIn(left);
    const { symbol } = keys.find(({ arrow }) => arrow === free[0])!;
    for (const arrow of blocking.listOf(left))
      if (!(blocking.blockers[arrow] & left))
        for (const gate of gatesOn[arrow]) if (gate.symbol === symbol) holding.add(gate);
    if (free.length === 1) alone++;
    left = planner.settle(planner.without(left, free[0]), ~carriers);
  }
  const idle = keys.length - new Set([...holding].map(({ symbol }) => symbol)).size;
  const buried = keys.filter(({ arrow }) => blocking.blockers[arrow]).length;
  return (2 * (holding.size / gates.length) + (alone + buried) / keys.length) / 4 - idle;
}

export function generateSwitches(spec: PackSpec): Puzzle {
  const { challenge } = spec;
  const wanted = Math.round(mix(challenge, Math.sqrt(challenge), 0.4) * (SWITCH_SETS.length - 1));
  const symbols = SWITCH_SETS[Math.min(wanted, mostKeys(spec) - 1)];
  const pieces = Math.max(
    Math.max(...symbols) + 1,
    Math.round(cellCount(spec) * mix(0.04, 0.045, challenge)),
  );
  const decisions = Math.floor(mix(0.5, 0.75, challenge) * (symbols.length - 1) + 0.5);
  return bestWired(
    spec,
    { pieces, tangle: mix(0.15, 0.45, challenge), bonusPerPiece: 1 },
    { symbols, opens: true, score: (planner) => scoreSwitches(planner, decisions) },
  );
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
