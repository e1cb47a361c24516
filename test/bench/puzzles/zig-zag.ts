import { below, seeded } from '../../../src/core/random.ts';
import { clueShare, strewnBoard, subject } from '../../games/zig-zag/puzzle/reference.ts';
import type { Puzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { type Row, sum } from '../report.ts';
import { levelRows } from './levels.ts';

const { generate, solve } = subject.kit;
const WARM_UP = 300;
const BOARDS = 1000;

const seeds = Array.from({ length: WARM_UP + BOARDS }, (_, seed) => `${seed}`);

/** The mean is of CPU time, over the inputs that the warm-up has not seen. */
function timed<Input, Output>(inputs: Input[], work: (input: Input) => Output) {
  inputs.slice(0, WARM_UP).forEach(work);
  const began = process.cpuUsage();
  const outputs = inputs.slice(WARM_UP).map(work);
  const { user, system } = process.cpuUsage(began);
  return { outputs, time: { ours: (user + system) / outputs.length, unit: 'µs' } };
}

function generationRows(side: number, atMost: number): Row[] {
  const { outputs, time } = timed(seeds, (seed) => generate({ width: side, height: side, seed }));
  const unique = outputs.filter((puzzle) => solve(puzzle).count === 1);
  const size = `${side}×${side}`;
  return [
    { measure: `Generate ${size}`, ...time, atMost: atMost * 1000 },
    { measure: `Unique at ${size}`, ours: (100 * unique.length) / BOARDS, unit: '%', atLeast: 100 },
    { measure: `Stops and walls at ${size}`, ours: (side * side * sum(outputs.map(clueShare))) / BOARDS },
  ];
}

/** Published boards are not ours to ship. These have their sizes and their range of clues. */
function solvingRows(): Row[] {
  const random = seeded('strewn');
  const gridOf = (index: number) => ({ width: 6 + (index % 3), height: 6 + (index % 3) });
  const boards: Record<string, Puzzle[]> = {
    generated: seeds.map((seed, index) => generate({ ...gridOf(index), seed })),
    'with 4–20 stops and up to 32 walls at random': seeds.map((_, index) =>
      strewnBoard(gridOf(index), random, 4 + below(random, 17), below(random, 33)),
    ),
  };
  return Object.entries(boards).map(([kind, puzzles]) => ({
    measure: `Solve and count 6×6 to 8×8, ${kind}`,
    ...timed(puzzles, solve).time,
    atMost: 500,
  }));
}

export const rows = (): Row[] => [
  ...generationRows(7, 1),
  ...generationRows(10, 5),
  ...solvingRows(),
  ...levelRows(subject.kit, subject.hint, subject),
];
