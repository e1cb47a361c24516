import type { Grid } from '../../../src/logic/grid.ts';
import type { Hinter } from '../../../src/logic/marks.ts';
import { FIRST_PACK, PACK_LEVELS } from '../../../src/logic/packs.ts';
import type { Order, PuzzleKit } from '../../../src/logic/puzzle.ts';
import { type GameUnderTest, checkLevels } from '../../logic/check-levels.ts';
import { percentile, type Row } from '../report.ts';
import { cpuTime } from './timing.ts';

const LAST_LEVEL = 2000;

/** Wraps a kit's `generate`. `rows` then says what its calls took, naming the levels as `what`. */
function measured<Puzzle>(make: (order: Order) => Puzzle, what: string) {
  const times: number[] = [];
  let heap = 0;
  const generate = (order: Order): Puzzle => {
    let puzzle!: Puzzle;
    times.push(cpuTime(() => (puzzle = make(order))));
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    heap = Math.max(heap, heapUsed + arrayBuffers);
    return puzzle;
  };
  const rows = (): Row[] => [
    { measure: `Making ${what}, 95th percentile`, ours: percentile(times, 0.95), unit: 'ms', atMost: 100 },
    { measure: `Making ${what}, slowest`, ours: Math.max(...times), unit: 'ms' },
    { measure: `Making ${what}, peak heap of the process`, ours: heap / 1e6, unit: 'MB', atMost: 64 },
  ];
  return { generate, rows };
}

/** Checks every level to 2,000, and measures what it takes to make one. A failed check throws. */
export const levelRows = <Puzzle extends Grid, Solution>(
  kit: PuzzleKit<Puzzle, Solution>,
  hint: Hinter<Puzzle>,
  rest: Omit<GameUnderTest<Puzzle, Solution>, 'kit' | 'hint'>,
): Row[] => {
  const { generate, rows } = measured(kit.generate, 'a level');
  const grades = checkLevels({ ...rest, kit: { ...kit, generate }, hint }, LAST_LEVEL);
  return [
    { measure: 'Levels proved unique and finished by hints alone', ours: grades.length, atLeast: LAST_LEVEL },
    ...rows(),
  ];
};

/** Deals every level of each later pack. The tests check them. */
export const packRows = (kit: { packs: string[]; generate: (order: Order) => unknown }): Row[] =>
  kit.packs
    .filter((pack) => pack !== FIRST_PACK)
    .flatMap((pack) => {
      const { generate, rows } = measured(kit.generate, `a level of \`${pack}\``);
      for (let level = 1; level <= PACK_LEVELS; level++) generate({ pack, level });
      return rows();
    });
