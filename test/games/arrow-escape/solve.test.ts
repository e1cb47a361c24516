import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { canBeCleared, clears } from './reference.ts';
import { scribble } from './scribble.ts';

const { grade, parse, solve } = arrowEscape;

test('the solver agrees with trying every order, and hints make only legal moves', () => {
  const seen = [0, 0];
  for (let seed = 0; seed < 3000; seed++) {
    const puzzle = scribble(seed);
    const { count, solution } = solve(puzzle);
    assert.equal(count, Number(canBeCleared(puzzle)), JSON.stringify(puzzle));
    seen[count]++;
    if (!solution) continue;
    const marks = puzzle.arrows.map(() => 0);
    const hinted = puzzle.arrows.map(() => {
      const [[arrow]] = hint(puzzle, marks).move;
      marks[arrow] = 1;
      return arrow;
    });
    assert.ok(clears(puzzle, solution) && clears(puzzle, hinted), JSON.stringify(puzzle));
  }
  assert.ok(Math.min(...seen) > 500, `Stuck and clearable boards: ${seen.join(', ')}`);
});

test('arrows that face each other, or themselves, are stuck and have no grade', () => {
  for (const text of ['> * * <', 'v < <\n> * ^']) {
    assert.deepEqual(solve(parse(text)), { count: 0, solution: undefined });
    assert.throws(() => grade(parse(text)), /cannot be cleared/);
  }
});

test('a hint names its deduction and shows the lane', () => {
  const cases: [text: string, marks: number[], rule: string, cells: number[]][] = [
    ['> * > *', [0, 0], 'at-the-edge', []],
    ['> * . .', [0], 'open-lane', [2, 3]],
    ['> * > *', [0, 1], 'way-cleared', [2, 3]],
    ['> * . . . . . .', [0], 'long-lane', [2, 3, 4, 5, 6, 7]],
  ];
  for (const [text, marks, rule, cells] of cases) {
    const given = hint(parse(text), marks);
    assert.deepEqual([given.rule, given.cells], [rule, cells]);
    assert.match(inEnglish(given.sentence), /^This arrow can slide right: /);
  }
});

test('a chain grades higher than the same arrows all free', () => {
  assert.ok(grade(parse('> * > * > *')) > grade(parse('> *\n> *\n> *')));
});

test('a malformed puzzle is refused with its cause', () => {
  const cases: [arrows: number[][], cause: RegExp][] = [
    [[], /at least one arrow/],
    [[[0]], /two or more cells/],
    [[[2, 3]], /next to the one before/],
    [[[5, 8]], /cells of the board/],
    [[[0, 1, 0]], /used twice/],
  ];
  for (const [arrows, cause] of cases) assert.throws(() => solve({ width: 3, height: 2, arrows }), cause);
  assert.throws(() => solve({ width: 51, height: 2, arrows: [[0, 1]] }), /width/);
});
