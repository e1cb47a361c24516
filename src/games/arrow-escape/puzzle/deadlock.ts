import type { Message } from '../../../core/catalogue.ts';
import { PuzzleError } from '../../../logic/errors.ts';
import { GONE, type Marks, OPEN } from '../../../logic/marks.ts';
import { nameCell } from '../../../logic/messages/cells.ts';
import type { Cause } from '../../../logic/puzzle.ts';
import { errorMessages as m } from '../messages/errors.ts';
import { headOf, obstacleOf, ownersOf } from './lanes.ts';
import { isSwitch } from './pieces.ts';
import { Planner } from './planning/planner.ts';
import type { Gate, Puzzle } from './types.ts';

/** Arrows that each wait for the next. The last waits for the first, or else at a shut gate. */
export interface Deadlock {
  chain: number[];
  gate?: Gate;
}

/** Plays on from a position that cannot be cleared, and finds what it ends on. */
export function deadlockOf(planner: Planner, marks: Marks = []): Deadlock {
  const { puzzle, blocking } = planner;
  const left = planner.settle(planner.leftIn(marks), blocking.all);
  const owners = ownersOf(
    puzzle,
    blocking.bits.map((bit) => (left & bit ? OPEN : GONE)),
  );
  const chain: number[] = [];
  let [arrow] = blocking.listOf(left);
  while (!chain.includes(arrow)) {
    chain.push(arrow);
    const obstacle = obstacleOf(puzzle, owners, arrow)!;
    if (obstacle.gate) return { chain, gate: obstacle.gate };
    arrow = obstacle.arrow;
  }
  return { chain: chain.slice(chain.indexOf(arrow)) };
}

/** Names the arrows that keep a board from being cleared. Undefined if it can be. */
export function whyUnsolvable(puzzle: Puzzle): Cause | undefined {
  const planner = new Planner(puzzle);
  if (planner.canClear(planner.blocking.all)) return undefined;
  const { chain, gate } = deadlockOf(planner);
  const heads = (gate ? chain.slice(-1) : chain).map((arrow) => headOf(puzzle.arrows[arrow]));
  const [first, second, third] = heads.map((head) => nameCell(puzzle, head));
  const because = (reason: Message): Cause => ({ cell: heads[0], reason });
  if (gate && isSwitch(puzzle, gate.symbol)) return because(m.noOrder({ cell: first }));
  if (gate) return because(m.keyBehindGate({ cell: first, gate: nameCell(puzzle, gate.cell) }));
  if (third) return because(m.blockInRing({ count: chain.length, first, second, third }));
  return because(second ? m.blockEachOther({ first, second }) : m.facesItself({ cell: first }));
}

/** For a board that is known not to clear. */
export const stuckError = (puzzle: Puzzle): PuzzleError => new PuzzleError(whyUnsolvable(puzzle)!.reason);
