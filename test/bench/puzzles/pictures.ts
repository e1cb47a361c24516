import type { ToSvg } from '../../../src/logic/picture/to-svg.ts';
import { PACK_LEVELS } from '../../../src/logic/packs.ts';
import type { Order } from '../../../src/logic/puzzle.ts';
import type { Row } from '../report.ts';
import { timed } from './timing.ts';

interface Kit<Puzzle> {
  packs: string[];
  generate: (order: Order) => Puzzle;
  toSvg: ToSvg<Puzzle>;
}

/** `toSvg` on every tenth level of each pack, and on the largest board that the game generates. */
export function pictureRows<Puzzle>({ packs, generate, toSvg }: Kit<Puzzle>, side: number): Row[] {
  const levels = (first: number): Puzzle[] =>
    packs.flatMap((pack) =>
      Array.from({ length: PACK_LEVELS / 10 }, (_, index) => generate({ pack, level: first + 10 * index })),
    );
  const largest = (seed: string): Puzzle[] => [generate({ width: side, height: side, seed })];
  const subjects: [string, Puzzle[], Puzzle[]][] = [
    ['a level', levels(5), levels(10)],
    [`${side}×${side}`, largest('warm-up'), largest('timed')],
  ];
  return subjects.flatMap(([name, warmUp, puzzles]) => {
    const plain = timed(warmUp, puzzles, (puzzle) => toSvg(puzzle));
    const solved = timed(warmUp, puzzles, (puzzle) => toSvg(puzzle, { solution: true }));
    const kilobytes = Math.max(...solved.outputs.map((svg) => svg.length)) / 1000;
    return [
      { measure: `\`toSvg\` of ${name}`, ...plain.time },
      { measure: `\`toSvg\` of ${name}, with solving`, ...solved.time },
      { measure: `\`toSvg\` of ${name}, largest file`, ours: kilobytes, unit: 'kB' },
    ];
  });
}
