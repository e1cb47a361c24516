import type { Grid } from '../../../src/logic/grid.ts';
import type { Hinter } from '../../../src/logic/marks.ts';
import type { Order, PuzzleKit } from '../../../src/logic/puzzle.ts';
import { type GameUnderTest, checkLevels } from '../../logic/check-levels.ts';
import { percentile, type Row } from '../report.ts';
import { cpuTime } from './timing.ts';

const LAST_LEVEL = 2000;

/** Checks every level to 2,000, and measures what it takes to make one. A failed check throws. */
export const levelRows = <Puzzle extends Grid, Solution>(
  kit: PuzzleKit<Puzzle, Solution>,
  hint: Hinter<Puzzle>,
  rest: Omit<GameUnderTest<Puzzle, Solution>, 'kit' | 'hint'>,
): Row[] => {
  const times: number[] = [];
  let heap = 0;
  const generate = (order: Order): Puzzle => {
    let puzzle!: Puzzle;
    times.push(cpuTime(() => (puzzle = kit.generate(order))));
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    heap = Math.max(heap, heapUsed + arrayBuffers);
    return puzzle;
  };
  const grades = checkLevels({ ...rest, kit: { ...kit, generate }, hint }, LAST_LEVEL);
  return [
    { measure: 'Levels proved unique and finished by hints alone', ours: grades.length, atLeast: LAST_LEVEL },
    { measure: 'Making a level, 95th percentile', ours: percentile(times, 0.95), unit: 'ms', atMost: 100 },
    { measure: 'Making a level, slowest', ours: Math.max(...times), unit: 'ms' },
    { measure: 'Peak heap of the process while it makes levels', ours: heap / 1e6, unit: 'MB', atMost: 64 },
  ];
};
