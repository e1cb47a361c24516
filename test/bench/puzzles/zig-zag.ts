import { below, seeded } from '../../../src/core/random.ts';
import type { Puzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { assertSolves, clueShare, strewnBoard, subject } from '../../games/zig-zag/puzzle/reference.ts';
import { type Row, sum } from '../report.ts';
import { levelRows, packRows } from './levels.ts';
import { pictureRows } from './pictures.ts';
import { built, freshSeeds, recorded, textsNamedBy, timed, timedOnSeeds } from './timing.ts';

const { generate, solve, parse } = built.zigZag;
const BOARDS = 1000;

const SIZES = [
  { side: 7, making: { atMost: 1, peer: recorded('A Python generator', 5700) } },
  { side: 10, making: { atMost: 5 } },
];

function sizeRows({ side, making }: (typeof SIZES)[number]): Row[] {
  const { outputs, time } = timedOnSeeds(BOARDS, (seed) => generate({ width: side, height: side, seed }));
  const unique = (100 * outputs.filter((puzzle) => solve(puzzle).count === 1).length) / BOARDS;
  const size = `${side}×${side}`;
  const peer = recorded('Two fast generators', 0);
  return [
    { measure: `Making a unique ${size}, mean`, ...time, ...making },
    { measure: `Unique at ${size}`, ours: unique, unit: '%', atLeast: 100, peer },
    { measure: `Stops and walls at ${size}`, ours: (side * side * sum(outputs.map(clueShare))) / BOARDS },
  ];
}

const gridOf = (index: number) => ({ width: 6 + (index % 3), height: 6 + (index % 3) });

/** These have the sizes of published boards, and their range of clues. */
const strewnBoards = (name: string): Puzzle[] =>
  freshSeeds(name, BOARDS)
    .map((seed) => seeded(seed))
    .map((random, index) => strewnBoard(gridOf(index), random, 4 + below(random, 17), below(random, 33)));

function solvingRow(kind: string, puzzles: Puzzle[]): Row {
  const { outputs, time } = timed(strewnBoards('warm-up'), puzzles, solve);
  outputs.forEach(({ solution }, index) => assertSolves(puzzles[index], solution!));
  return { measure: `Solving and counting 6×6 to 8×8, ${kind}, mean`, ...time, atMost: 0.5 };
}

function solvingRows(): Row[] {
  const generated = freshSeeds('solved', BOARDS).map((seed, index) => generate({ ...gridOf(index), seed }));
  const published = textsNamedBy('ZIG_ZAG_BOARDS').map(parse);
  const rows = [
    solvingRow('generated', generated),
    solvingRow('4–20 stops and up to 32 walls at random', strewnBoards('strewn')),
  ];
  if (published.length === 0) return rows;
  const peer = recorded('A JavaScript solver, with no proof', 1);
  return [...rows, { ...solvingRow(`${published.length} published`, published), peer }];
}

export const rows = (): Row[] => [
  ...SIZES.flatMap(sizeRows),
  ...solvingRows(),
  ...levelRows(built.zigZag, subject.hint, subject),
  ...packRows(built.zigZag),
  ...pictureRows(built.zigZag, 12),
];
