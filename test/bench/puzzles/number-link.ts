import assert from 'node:assert/strict';
import { subject } from '../../games/number-link/puzzle-support.ts';
import { percentile, type Row } from '../report.ts';
import { levelRows, packRows } from './levels.ts';
import { pictureRows } from './pictures.ts';
import { publishedRows } from './number-link-published.ts';
import { built, cpuTime, halfOfPuzrs, timed, timedOnSeeds } from './timing.ts';

const { generate, solve } = built.numberLink;

/** `making` is the time of semiexp/puzrs, in milliseconds. */
const SIZES = [
  { side: 7, boards: 1000, making: 1.3 },
  { side: 10, boards: 400, making: 5 },
  { side: 14, boards: 150, making: 26 },
];

function sizeRows({ side, boards, making }: (typeof SIZES)[number]): Row[] {
  const size = `${side}×${side}`;
  const { outputs: ours, time } = timedOnSeeds(boards, (seed) =>
    generate({ width: side, height: side, seed }),
  );
  for (const puzzle of ours) subject.check!(puzzle, solve(puzzle).solution!);
  const proving = timed(ours, ours, (puzzle) => assert.equal(solve(puzzle).count, 1)).time;
  return [
    { measure: `Making a unique ${size}, mean`, ...time, ...halfOfPuzrs(making) },
    // Our generator keeps only boards that are quick to prove, so they have no target.
    { measure: `Proving one of our ${size} boards, mean`, ...proving },
  ];
}

function expertRow(): Row {
  const { outputs: times } = timedOnSeeds(60, (seed) =>
    cpuTime(() => generate({ width: 14, height: 14, seed, difficulty: 'expert' })),
  );
  return {
    measure: 'Making an Expert 14×14, 95th percentile',
    ours: percentile(times, 0.95),
    unit: 'ms',
    atMost: 100,
  };
}

export const rows = (): Row[] => [
  ...SIZES.flatMap(sizeRows),
  expertRow(),
  ...levelRows(built.numberLink, subject.hint, subject),
  ...packRows(built.numberLink),
  ...pictureRows(built.numberLink, 14),
  // Last, so that their files are not counted in the heap above.
  ...publishedRows(),
];
