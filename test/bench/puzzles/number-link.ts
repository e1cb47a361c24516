import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { subject } from '../../games/number-link/puzzle-support.ts';
import { percentile, type Row, sum } from '../report.ts';
import { cpuTime, levelRows } from './levels.ts';

/** Each bound is half the time of semiexp/puzrs. Its times to prove are for commercial levels. */
const SIZES = [
  { side: 7, boards: 1000, making: 0.65 },
  { side: 10, boards: 400, making: 2.5, proving: 0.08 },
  { side: 14, boards: 150, making: 13, proving: 4.65 },
];

const prove = (puzzle: Puzzle) => assert.equal(numberLink.solve(puzzle).count, 1);

function sizeRows({ side, boards, making, proving }: (typeof SIZES)[number]): Row[] {
  const batch = (name: string) =>
    Array.from({ length: boards }, (_, index) =>
      numberLink.generate({ width: side, height: side, seed: `${name} ${index}` }),
    );
  batch('warm').forEach(prove);
  let puzzles: Puzzle[] = [];
  const made = cpuTime(() => (puzzles = batch(`${Date.now()}`)));
  const proved = cpuTime(() => puzzles.forEach(prove));
  for (const puzzle of puzzles) subject.check!(puzzle, numberLink.solve(puzzle).solution!);
  return [
    { measure: `Making a unique ${side}×${side}, mean`, ours: made / boards, unit: 'ms', atMost: making },
    {
      measure: `Proving one of our ${side}×${side} boards, mean`,
      ours: proved / boards,
      unit: 'ms',
      atMost: proving,
    },
  ];
}

function expertRow(): Row {
  const times = Array.from({ length: 60 }, (_, seed) =>
    cpuTime(() => numberLink.generate({ width: 14, height: 14, seed: `${seed}`, difficulty: 'expert' })),
  );
  return {
    measure: 'Making an Expert 14×14, 95th percentile',
    ours: percentile(times, 0.95),
    unit: 'ms',
    atMost: 100,
  };
}

/** `NUMBER_LINK_BOARDS` may name a file of published boards: a link on each line, or grids between blank lines. */
function publishedRows(file = process.env.NUMBER_LINK_BOARDS): Row[] {
  if (!file) return [];
  const texts = readFileSync(file, 'utf8').split(/\n\s*\n|\n(?=http)/);
  const puzzles = texts.filter((text) => /^[^#\s]/m.test(text)).map(numberLink.parse);
  let unique = 0;
  const times = puzzles.map((puzzle) => cpuTime(() => (unique += +(numberLink.solve(puzzle).count === 1))));
  return [
    { measure: 'Published boards proved unique', ours: unique, atLeast: puzzles.length },
    { measure: 'Proving them, in all', ours: sum(times), unit: 'ms' },
  ];
}

export const rows = (): Row[] => [
  ...SIZES.flatMap(sizeRows),
  expertRow(),
  ...publishedRows(),
  ...levelRows(numberLink, hint, subject),
];
