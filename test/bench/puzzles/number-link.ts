import assert from 'node:assert/strict';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { cellCount } from '../../../src/logic/grid.ts';
import { checkSolution, subject } from '../../games/number-link/puzzle-support.ts';
import { percentile, type Row } from '../report.ts';
import { levelRows } from './levels.ts';
import { built, cpuTime, recorded, textsNamedBy, timed, timedOnSeeds } from './timing.ts';

const { generate, solve, parse } = built.numberLink;

/** The times of semiexp/puzrs, in milliseconds. It proved commercial levels. */
const SIZES = [
  { side: 7, boards: 1000, making: 1.3 },
  { side: 10, boards: 400, making: 5, proving: 0.16 },
  { side: 14, boards: 150, making: 26, proving: 9.3 },
];
/** It took 19 seconds over 527 published boards of up to this many cells. */
const PUBLISHED = { cells: 225, seconds: 19, boards: 527 };

const halfOfPuzrs = (time: number) => ({ atMost: time / 2, peer: recorded('puzrs', time) });

function sizeRows({ side, boards, making, proving }: (typeof SIZES)[number]): Row[] {
  const size = `${side}×${side}`;
  const { outputs: ours, time } = timedOnSeeds(boards, (seed) =>
    generate({ width: side, height: side, seed }),
  );
  for (const puzzle of ours) subject.check!(puzzle, solve(puzzle).solution!);
  const rows: Row[] = [{ measure: `Making a unique ${size}, mean`, ...time, ...halfOfPuzrs(making) }];
  const levels = textsNamedBy('NUMBER_LINK_LEVELS')
    .map(parse)
    .filter(({ width, height }) => width === side && height === side);
  const prove = (puzzles: Puzzle[]) =>
    timed(ours, puzzles, (puzzle) => assert.equal(solve(puzzle).count, 1)).time;
  // Our generator keeps only boards that are quick to prove, so they have no target.
  rows.push({ measure: `Proving one of our ${size} boards, mean`, ...prove(ours) });
  if (proving && levels.length > 0) {
    const measure = `Proving one of ${levels.length} commercial ${size} levels, mean`;
    rows.push({ measure, ...prove(levels), ...halfOfPuzrs(proving) });
  }
  return rows;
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

function isDecided(puzzle: Puzzle): boolean {
  try {
    checkSolution(puzzle, solve(puzzle).solution!);
    return true;
  } catch (error) {
    if (error instanceof built.SearchLimitError) return false;
    throw error;
  }
}

function publishedRows(): Row[] {
  const puzzles = textsNamedBy('NUMBER_LINK_BOARDS')
    .map(parse)
    .filter((puzzle) => cellCount(puzzle) <= PUBLISHED.cells);
  if (puzzles.length === 0) return [];
  let decided = 0;
  const time = cpuTime(() => (decided = puzzles.filter(isDecided).length));
  const boards = `${puzzles.length} published boards of up to ${PUBLISHED.cells} cells`;
  const theirs = PUBLISHED.seconds * (puzzles.length / PUBLISHED.boards);
  return [
    { measure: `Solved and counted, of ${boards}`, ours: decided, atLeast: puzzles.length },
    { measure: `Proving ${boards}, in all`, ours: time / 1000, unit: 's', ...halfOfPuzrs(theirs) },
  ];
}

export const rows = (): Row[] => [
  ...SIZES.flatMap(sizeRows),
  expertRow(),
  ...publishedRows(),
  ...levelRows(built.numberLink, subject.hint, subject),
];
