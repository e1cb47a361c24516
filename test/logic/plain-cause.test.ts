import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSolvable } from '../../src/board/rules/parse-solvable.ts';
import { below, seeded, shuffle } from '../../src/core/random.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle as NumberLinkPuzzle } from '../../src/games/number-link/puzzle/types.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle as ZigZagPuzzle } from '../../src/games/zig-zag/puzzle/types.ts';
import type { Cause } from '../../src/logic/puzzle.ts';

function assertCause(cause: Cause | undefined, cell: number, wording: RegExp): void {
  assert.equal(cause?.cell, cell);
  assert.match(inEnglish(cause.reason), wording);
}

const zig = (puzzle: Partial<ZigZagPuzzle>) =>
  zigZag.whyUnsolvable!({ width: 3, height: 3, stops: [0, 8], walls: [], ...puzzle });
const link = (puzzle: Partial<NumberLinkPuzzle>) =>
  numberLink.whyUnsolvable!({ width: 3, height: 3, pairs: [[0, 8]], fill: true, ...puzzle });

test('a cell with too few ways is named', () => {
  assertCause(zig({ walls: [[1, 2]] }), 2, /enter the cell at row 1, column 3, but not leave/);
  assertCause(zig({ holes: [1, 3] }), 0, /no path can enter the cell at row 1, column 1/);
  assertCause(
    link({
      pairs: [
        [0, 8],
        [1, 3],
      ],
    }),
    0,
    /no path can enter/,
  );
});

test('an area or a number that is cut off is named', () => {
  const halves = { width: 5, height: 2, holes: [2, 7] };
  assertCause(zig({ ...halves, stops: [0, 5] }), 3, /run through the area at row 1, column 4/);
  assertCause(link({ ...halves, pairs: [[0, 9]], fill: false }), 0, /number at row 1, column 1 is cut off/);
});

test('the colour of which there is too much is named, where cells can be coloured', () => {
  assertCause(zig({ stops: [1, 7] }), 0, /too many like the one at row 1, column 1/);
  assertCause(link({ width: 4, height: 4, pairs: [[0, 15]] }), 1, /too many like the one at row 1, column 2/);
  assert.equal(zig({ stops: [1, 7], wrap: true }), undefined);
});

test('no cause is given for a Number Link board that has a solution', () => {
  const random = seeded('causes');
  const seen = { solvable: 0, explained: 0 };
  for (let round = 0; round < 600; round++) {
    const [a, b, c, d, hole, bridge] = shuffle(random, [...Array(16).keys()]);
    const extra = [{}, { wrap: true }, { grid: 'hex' as const }, { bridges: [bridge] }][round % 4];
    const pairs: NumberLinkPuzzle['pairs'] = [
      [a, b],
      [c, d],
    ];
    const puzzle = { width: 4, height: 4, pairs, holes: [hole], fill: below(random, 2) === 0, ...extra };
    const cause = numberLink.whyUnsolvable!(puzzle);
    const isSolvable = numberLink.solve(puzzle).count > 0;
    assert.ok(!(cause && isSolvable), JSON.stringify(puzzle));
    if (cause) seen.explained++;
    if (isSolvable) seen.solvable++;
  }
  assert.ok(Math.min(seen.solvable, seen.explained) >= 50, JSON.stringify(seen));
});

test('a pasted board is refused with its cause, or else plainly', () => {
  assert.throws(() => parseSolvable(zigZag, '. 1 .\n. . .\n. 2 .'), /as on a chessboard/);
  assert.throws(() => parseSolvable(zigZag, '1 . 3\n. . .\n4 . 2'), {
    name: 'PuzzleError',
    message: 'This board has no solution.',
  });
});
