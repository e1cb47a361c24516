// Chooses the arrows that carry keys, and the symbol and state of each gate, by local search.
import { below, fraction, type Random, shuffle } from '../../../../core/random.ts';
import { cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import { Blocking } from '../planning/blocking.ts';
import { Planner } from '../planning/planner.ts';
import type { Puzzle } from '../types.ts';
import { layOut, type LayoutStyle } from './layout.ts';

export interface WiringStyle {
  /** The symbol of each key. */
  symbols: number[];
  /** Whether a gate may start open. */
  opens: boolean;
  /** Asked only of a board that clears. Higher is better, 1 is all that is wanted, and below 0 is of no use. */
  score: (planner: Planner) => number;
}

interface Wired {
  puzzle: Puzzle;
  score: number;
}

/** The best of this many layouts is taken, unless one gives all that is wanted or none is of use. */
const LAYOUTS = 3;
/** A board is given no more than one key for this many cells. */
const CELLS_PER_KEY = 12;
const MOST_CHANGES = 120;
const UNCLEARABLE = -10;

export const mostKeys = (spec: PackSpec): number => Math.floor(cellCount(spec) / CELLS_PER_KEY);

export function bestWired(spec: PackSpec, layout: Omit<LayoutStyle, 'kind'>, wiring: WiringStyle): Puzzle {
  const next = (): Wired => wire(layOut(spec, { kind: 'gates', ...layout }), wiring, spec.random);
  let best = next();
  for (let tries = 1; best.score < 0 || (best.score < 1 && tries < LAYOUTS); tries++) {
    const candidate = next();
    if (candidate.score > best.score) best = candidate;
  }
  return best.puzzle;
}

function wire(layout: Puzzle, style: WiringStyle, random: Random): Wired {
  const { symbols, opens, score } = style;
  const blocking = new Blocking(layout);
  const rate = (puzzle: Puzzle): Wired => {
    const planner = new Planner(puzzle, blocking);
    return { puzzle, score: planner.canClear(blocking.all) ? score(planner) : UNCLEARABLE };
  };
  if (layout.arrows.length <= symbols.length) return { puzzle: layout, score: UNCLEARABLE };

  // This start mostly clears: keys that leave first for shut gates, or last for open ones.
  const carriers = opens ? blocking.order.toReversed() : blocking.order;
  const gateSymbols = shuffle(
    random,
    layout.gates!.map((_, index) => index % (Math.max(...symbols) + 1)),
  );
  let best = rate({
    ...layout,
    gates: layout.gates!.map(({ cell }, index) => ({
      cell,
      symbol: gateSymbols[index],
      ...(opens && { open: true }),
    })),
    keys: symbols.map((symbol, index) => ({ arrow: carriers[index], symbol })),
  });
  for (let change = 0; change < MOST_CHANGES && best.score < 1; change++) {
    const next = rate(changed(best.puzzle, opens, random));
    if (next.score >= best.score) best = next;
  }
  return {
    ...best,
    puzzle: { ...best.puzzle, keys: best.puzzle.keys!.toSorted((a, b) => a.arrow - b.arrow) },
  };
}

function changed(puzzle: Puzzle, opens: boolean, random: Random): Puzzle {
  const [gates, keys] = [[...puzzle.gates!], [...puzzle.keys!]];
  const roll = fraction(random);
  if (roll < 0.7) {
    const moved = below(random, keys.length);
    const arrow = below(random, puzzle.arrows.length);
    const other = keys.findIndex((key) => key.arrow === arrow);
    if (other >= 0) keys[other] = { ...keys[other], arrow: keys[moved].arrow };
    keys[moved] = { ...keys[moved], arrow };
  }
  if (roll > 0.5) {
    const at = below(random, gates.length);
    const { symbol } = keys[below(random, keys.length)];
    gates[at] = { cell: gates[at].cell, symbol, ...(opens && fraction(random) < 0.5 && { open: true }) };
  }
  return { ...puzzle, gates, keys };
}
