import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSolvable } from '../../../src/board/rules/parse-solvable.ts';
import { seeded } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { graphLister } from '../../../src/games/number-link/puzzle/solver/graph/lister.ts';
import { listerOf } from '../../../src/games/number-link/puzzle/solver/lister.ts';
import { isFull, type Lister } from '../../../src/games/number-link/puzzle/solver/listing.ts';
import { SolutionFinder } from '../../../src/games/number-link/puzzle/solver/solution-finder.ts';
import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';
import { nearestSolutions } from '../../../src/logic/hints/nearest-solution.ts';
import { SearchLimitError } from '../../../src/logic/errors.ts';
import { edgeCountOf } from '../../../src/logic/topology.ts';
import { checkSolution } from './brute-force.ts';
import { shapedBoard } from './shaped-boards.ts';

/** Generated boards, side by side with nothing to part them. */
function tiled(side: number, across: number): Puzzle {
  const width = side * across;
  const pairs = Array.from({ length: across * across }, (_, tile) => {
    const corner = side * (width * Math.floor(tile / across) + (tile % across));
    const place = (cell: number): number => corner + width * Math.floor(cell / side) + (cell % side);
    const board = numberLink.generate({ width: side, height: side, seed: `tile ${tile}` });
    return board.pairs.map(([a, b]): [number, number] => [place(a), place(b)]);
  });
  return { width, height: width, pairs: pairs.flat(), fill: true };
}

function cannotProve(): never {
  throw new SearchLimitError(1);
}

test('a large board that is full of taut paths is solved in a few steps', () => {
  const puzzle = tiled(12, 3);
  const finder = new SolutionFinder(puzzle, 1);
  assert.ok(finder.assumePublished(500));
  checkSolution(puzzle, finder.solutions[0]);
});

test('so is one whose path runs beside itself, if it makes no hairpin', () => {
  const ringed = numberLink.parse('....\n.BB.\n.AA.');
  const finder = new SolutionFinder(ringed, 1);
  assert.ok(finder.assumePublished(100));
  assert.deepEqual(finder.solutions, [
    [
      [9, 8, 4, 0, 1, 2, 3, 7, 11, 10],
      [5, 6],
    ],
  ]);
});

test('a board that cannot be proved is played, and its solution serves for hints', () => {
  const puzzle = tiled(7, 2);
  assert.deepEqual(parseSolvable({ ...numberLink, solve: cannotProve }, numberLink.format(puzzle)), puzzle);
  const nearest = nearestSolutions({ findSolution: numberLink.findSolution, solve: cannotProve });
  const { edges } = nearest(puzzle, [], false);
  const stray = [...Array(edgeCountOf(puzzle)).keys()].find((edge) => !edges.has(edge))!;
  assert.deepEqual(nearest(puzzle, [...edges].slice(0, 9), false), { edges, proven: true });
  assert.deepEqual(nearest(puzzle, [stray], false), { edges, proven: false });
  assert.deepEqual(nearest(puzzle, [stray], true), { edges, proven: true });
});

test('among walls and holes, the sweep and the search of the graph find the same shortest and full joins', () => {
  const random = seeded('both');
  const outcomes = new Set<string>();
  for (let round = 0; round < 150; round++) {
    const puzzle = shapedBoard(['holes', 'walls'], 7, 6, random);
    // Which form of a corner counts as taut differs, but a shortest join always has a taut form.
    const summaryOf = (list: Lister) => {
      const joins: Solution[] = [];
      list({
        assumes: 'taut',
        fill: false,
        budget: { steps: Infinity },
        enough: (join) => joins.push(join) < 0,
      });
      const full = joins.filter((join) => isFull(puzzle, join)).map((join) => join.join(';'));
      return { shortest: Math.min(...joins.map((join) => join.flat().length)), full: full.sort() };
    };
    const summary = summaryOf(listerOf(puzzle));
    assert.deepEqual(summary, summaryOf(graphLister(puzzle)), JSON.stringify(puzzle));
    outcomes.add(`${Number.isFinite(summary.shortest)} ${summary.full.length > 0}`);
  }
  assert.ok(outcomes.has('true false') && outcomes.has('false false'));
});

test('a pasted board that cannot be filled opens if its pairs can be joined', () => {
  assert.equal(parseSolvable(numberLink, 'A..\n...\n..A').fill, true);
  // The colours rule out filling the first, and only a search the second.
  for (const text of ['A...\n....\n....\n...A', 'A...\n..AB\n.B..']) {
    const opened = parseSolvable(numberLink, text);
    assert.deepEqual(opened, { ...numberLink.parse(text), fill: false });
    assert.deepEqual(parseSolvable(numberLink, numberLink.format(opened)), opened);
  }
  const givesUp = { ...numberLink, findSolution: cannotProve };
  assert.throws(() => parseSolvable(givesUp, 'A.\n.A'), /as on a chessboard/);
  assert.throws(() => parseSolvable(numberLink, 'A.#..\n..#.A'), /row 1, column 1 is cut off/);
  assert.throws(() => parseSolvable(numberLink, 'A.B\n...\nB.A'), { message: 'This board has no solution.' });
});
