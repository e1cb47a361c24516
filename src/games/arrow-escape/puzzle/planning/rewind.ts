import type { ArrowSet } from './blocking.ts';
import type { Planner } from './planner.ts';

/**
 * The position nearest to a `stranded` one that play can reach, and that can still be cleared.
 * A position does not say in what order its arrows left, so this sends them again in every order that matters.
 */
export function lastClearable(planner: Planner, stranded: ArrowSet): ArrowSet {
  const { all, bits } = planner.blocking;
  const gone = all ^ stranded;
  const settle = (left: ArrowSet): ArrowSet => planner.settle(left, gone & ~planner.switches);
  const sizeOf = (left: ArrowSet): number => planner.blocking.listOf(left).length;
  const reached = new Set([settle(all)]);
  for (const left of reached)
    for (const arrow of planner.freeIn(left)) {
      const next = planner.without(left, arrow);
      if (gone & bits[arrow] && planner.canClear(next)) reached.add(settle(next));
    }
  return [...reached].reduce((nearest, left) => (sizeOf(left) < sizeOf(nearest) ? left : nearest));
}
