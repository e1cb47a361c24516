import { clamp, mix } from '../../../../core/maths.ts';
import { cellCount } from '../../../../logic/grid.ts';
import type { PackSpec } from '../../../../logic/pack-levels.ts';
import type { Planner } from '../planning/planner.ts';
import { type Gate, type Puzzle, SYMBOLS } from '../types.ts';
import { bestWired, mostKeys } from './wiring.ts';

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
