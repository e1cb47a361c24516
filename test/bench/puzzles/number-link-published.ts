// Rows for Number Link boards that others have published. Each appears only if a variable names its file.
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { cellCount } from '../../../src/logic/grid.ts';
import { isPlain } from '../../../src/logic/shape.ts';
import { checkSolution } from '../../games/number-link/brute-force.ts';
import type { Row } from '../report.ts';
import { readFlowFree } from './flow-free.ts';
import { built, cpuTime, halfOfPuzrs, recorded, textsNamedBy, timed } from './timing.ts';

const { solve, findSolution, parse } = built.numberLink;

const isSquareOf = (side: number) => (puzzle: Puzzle) =>
  isPlain(puzzle) && puzzle.width === side && puzzle.height === side;
const tenthOfCadical = (time: number) => ({ atMost: time / 10, peer: recorded('cadical', time) });

/** A level is of the first kind that it fits. The peers' times are in milliseconds. */
const KINDS: { name: string; fits: (puzzle: Puzzle) => unknown; target?: Partial<Row> }[] = [
  { name: 'plain 10×10', fits: isSquareOf(10), target: halfOfPuzrs(0.16) },
  { name: 'plain 14×14', fits: isSquareOf(14), target: halfOfPuzrs(9.3) },
  { name: 'plain, of other sizes', fits: isPlain },
  { name: 'hexes', fits: ({ grid }) => grid, target: tenthOfCadical(148) },
  { name: 'warps', fits: ({ wrap }) => wrap, target: tenthOfCadical(6) },
  { name: 'bridges', fits: ({ bridges }) => bridges?.length, target: tenthOfCadical(10) },
  { name: 'walls and holes', fits: () => true, target: tenthOfCadical(24) },
];
/** puzrs took 20 seconds over 527 published boards of up to this many cells. */
const PROVED = { cells: 225, boards: 527, puzrs: 20, target: 5 };
/** The Go solver of thomasahle/numberlink, in milliseconds over its 270 boards, and of the 52 larger published ones. */
const GO = { time: 70, boards: 270, large: 50 };

/** Undefined if the search gives up. */
function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof built.SearchLimitError) return undefined;
    throw error;
  }
}

function commercialRows(): Row[] {
  const levels = textsNamedBy('NUMBER_LINK_LEVELS')
    .flatMap((text) => text.trim().split('\n'))
    .map(readFlowFree);
  if (levels.length === 0) return [];
  for (const { puzzle, solution } of levels) checkSolution(puzzle, solution);
  let unique = 0;
  const rows = KINDS.flatMap((kind): Row[] => {
    const ofKind = levels.filter(({ puzzle }) => KINDS.find(({ fits }) => fits(puzzle)) === kind);
    if (ofKind.length === 0) return [];
    const { outputs, time } = timed(ofKind.slice(0, 100), ofKind, ({ puzzle }) =>
      withinBudget(() => solve(puzzle)),
    );
    unique += outputs.filter(
      (solved, index) =>
        solved?.count === 1 && solved.solution!.join(';') === ofKind[index].solution.join(';'),
    ).length;
    return [
      {
        measure: `Proving one of ${ofKind.length} commercial levels, ${kind.name}, mean`,
        ...time,
        ...kind.target,
      },
    ];
  });
  const measure = 'Commercial levels whose published solution is proved the only one';
  return [{ measure, ours: unique, atLeast: levels.length }, ...rows];
}

function provingRows(puzzles: Puzzle[]): Row[] {
  if (puzzles.length === 0) return [];
  let outputs: (ReturnType<typeof solve> | undefined)[] = [];
  const time = cpuTime(() => (outputs = puzzles.map((puzzle) => withinBudget(() => solve(puzzle)))));
  outputs.forEach((solved, index) => solved?.solution && checkSolution(puzzles[index], solved.solution));
  const boards = `${puzzles.length} published boards of up to ${PROVED.cells} cells`;
  const share = puzzles.length / PROVED.boards;
  const target = { atMost: share * PROVED.target, peer: recorded('puzrs', share * PROVED.puzrs) };
  return [
    { measure: `Decided, of ${boards}`, ours: outputs.filter(Boolean).length, atLeast: puzzles.length },
    { measure: `Proving ${boards}, in all`, ours: time / 1000, unit: 's', ...target },
  ];
}

/** A few published boards cannot be filled, and their solutions leave cells empty. */
function isFound(puzzle: Puzzle): boolean {
  return [puzzle, { ...puzzle, fill: false }].some((board) => {
    const solution = withinBudget(() => findSolution(board));
    if (solution) checkSolution(board, solution);
    return solution;
  });
}

function largeRows(puzzles: Puzzle[]): Row[] {
  if (puzzles.length === 0) return [];
  const measure = `Solved, of ${puzzles.length} published boards of over ${PROVED.cells} cells`;
  return [
    {
      measure,
      ours: puzzles.filter(isFound).length,
      atLeast: puzzles.length,
      peer: recorded('A Go solver', GO.large),
    },
  ];
}

function findingRows(puzzles: Puzzle[]): Row[] {
  if (puzzles.length === 0) return [];
  const { time } = timed(puzzles, puzzles, findSolution);
  const theirs = (GO.time * puzzles.length) / GO.boards;
  const boards = `${puzzles.length} boards of a Go solver's set`;
  return [
    { measure: `Solved, of ${boards}`, ours: puzzles.filter(isFound).length, atLeast: puzzles.length },
    {
      measure: `Finding a solution of ${boards}, in all`,
      ...time,
      ours: time.ours * puzzles.length,
      atMost: theirs / 2,
      peer: recorded('The Go solver', theirs),
    },
  ];
}

export function publishedRows(): Row[] {
  const boardsNamedBy = (variable: string): Puzzle[] => textsNamedBy(variable).map((text) => parse(text));
  const boards = boardsNamedBy('NUMBER_LINK_BOARDS');
  return [
    ...commercialRows(),
    ...provingRows(boards.filter((puzzle) => cellCount(puzzle) <= PROVED.cells)),
    ...largeRows(boards.filter((puzzle) => cellCount(puzzle) > PROVED.cells)),
    ...findingRows(boardsNamedBy('NUMBER_LINK_GO_BOARDS')),
  ];
}
