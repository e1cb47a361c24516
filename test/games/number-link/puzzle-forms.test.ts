// Our own boards, in the forms that other programs save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { pathGridOf } from '../../../src/games/number-link/rules/game.ts';
import { edgeCountOf } from '../../../src/logic/topology.ts';

const { parse, split, format } = numberLink;
const BOARD = parse('A..A\nB..B');
const ROWS = '1 - - 1\n2 - - 2';

const FORMS: [name: string, text: string, fill: boolean][] = [
  ['a pzprv3 file', 'pzprv3\nnumlin\n2\n4\n1 . . 1 \n2 . . 2 \n1 1 1 \n0 0 0 \n0 0 0 0 \n', false],
  ['a pzprv3 file on one line', 'pzprv3/numlin/2/4/1 . . 1 /2 . . 2 /0 0 0 /0 0 0 /0 0 0 0 /', false],
  [
    'a janko.at record',
    `begin\npuzzle arukone\nrows 2\ncols 4\nproblem\n${ROWS}\nsolution\ne ew ew w\nend`,
    false,
  ],
  ['a puzzlekit problem', `2 4\n${ROWS}`, true],
  [
    'a puzzlekit data set',
    JSON.stringify({ data: { a: { problem: `2 4\n${ROWS}`, solution: 'e w' } } }),
    true,
  ],
  ['a level of a pack', '4:2,0,1,2;0,1,2,3;4,5,6,7', true],
  ['a list of ends', '2 4 2\n(0, 0) (3, 0)\n(0, 1) (3, 1)\n', true],
  ['the number of pairs above the size', `2\n2 4\n${ROWS}`, true],
  ['spaces as empty cells', '4 2\n1  1\n2  2\n', true],
  ['a list of rows', '[[1, 0, 0, 1],\n [2, 0, 0, 2]]', true],
];

for (const [name, text, fill] of FORMS) {
  test(`reads ${name}`, () => assert.deepEqual(parse(text), { ...BOARD, fill }));
  if (!text.startsWith('{') && !text.includes('  '))
    test(`tells apart two of ${name}`, () =>
      assert.deepEqual(split(`${text}\n\n${text}`).map(parse), [parse(text), parse(text)]));
}

test('reads a file of sized boards that ends with the size 0 0', () => {
  const text = '# Author: us\n\n4 2\nA..A\nB..B\n4 2\na..a\nb..b\n\n0 0\n';
  assert.deepEqual(split(text).map(parse), [BOARD, BOARD]);
});

test('a level of a pack keeps its shape', () => {
  assert.deepEqual(parse('W_3+B,0,1,1,4,0_1B:8,1|2;3,4,5'), {
    width: 3,
    height: 3,
    pairs: [[3, 5]],
    fill: true,
    wrap: true,
    bridges: [4],
    holes: [0, 8],
    walls: [[1, 2]],
  });
  assert.equal(parse('X_2,0,1,1;0,2,3,1').grid, 'hex');
});

test('the signs of a shape are labels on a board that has run out of letters', () => {
  assert.equal(parse('$..$\n#..#\n.++.\n_.._').pairs.length, 4);
  assert.deepEqual(parse('+..+\nB..B'), BOARD);
});

test('a damaged file names the cause', () => {
  for (const [text, message] of [
    ['pzprv3\nnurikabe\n1\n2\n1 1', /Line 2: .*“nurikabe”/],
    ['pzprv3\nnumlin\n3\n3\n1 . 1', /Line 1: A pzprv3 file/],
    ['pzprv3\nnumlin\n1\n3\n1 - 1', /Line 5: “-” is a clue of unknown value/],
    ['4:2,0,1,2;0,1,2,3', /given as 2, but there is 1/],
    ['4:2,0,1,1;0,1,2,99', /A level of a pack/],
    ['1 4 2\n(0, 0) (4, 0)', /Line 2: A pair is two cells/],
    ['2 4 2\n(0, 0) (3, 0)\n(0, 0) (3, 1)', /Line 3: Two ends share/],
    [`7\n${ROWS}`, /Line 1: 7 is neither/],
  ] as const)
    assert.throws(() => parse(text), { name: 'PuzzleError', message }, text);
});

test('numbers are kept, on the board, in its text and in hints', () => {
  const text = '4 3\n7 . . 7\n3 . . 3\n9 . . 9';
  const puzzle = parse(text);
  assert.deepEqual(puzzle.labels, [3, 7, 9]);
  assert.equal(format(puzzle), text);
  assert.deepEqual(pathGridOf(puzzle).numbers.filter(Boolean), [7, 7, 3, 3, 9, 9]);
  const marks = Array<number>(edgeCountOf(puzzle)).fill(0);
  assert.match(inEnglish(hint(puzzle, marks, false).sentence), /\b[379]\b/);
  assert.deepEqual(puzzle.pairs, parse('B..B\nA..A\nC..C').pairs);
  assert.throws(() => format({ ...puzzle, labels: [3, 3, 9] }), /a label of its own/);
});
