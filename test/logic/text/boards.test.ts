import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { PuzzleKit } from '../../../src/logic/puzzle.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';

type Kit = Pick<PuzzleKit<unknown, unknown>, 'parse' | 'split'>;

const SAMPLES: [Kit, string, string][] = [
  [numberLink, 'A...A\nB...B', 'C...C\nD...D'],
  [numberLink, '4 2\n1 . . 1\n2 . . 2', '3 2\n1 . 1\n2 . 2'],
  [zigZag, '1 . . .\n2 . . .', '1 . .\n. . .\n. . 2'],
  [arrowEscape, '>>>>*\n.....', '*<<<<\n>*...'],
];

test('a row that starts with a hole is a row', () => {
  assert.deepEqual(numberLink.parse('A.A\n#..\nB.B').holes, [3]);
  assert.deepEqual(numberLink.parse('#AA\n#BB').holes, [0, 3]);
  assert.deepEqual(numberLink.parse('#ABBA\n.....').holes, [0]);
  assert.deepEqual(numberLink.parse('# Holes\n1\n# # #\n1 . 1').holes, [0, 1, 2]);
  for (const text of ['1..\n#..\n2..', '1 . .\n# . .\n2 . .', '1,,\n#,,\n2,,3', '100\n#00\n200'])
    assert.deepEqual(zigZag.parse(text).holes, [3], text);
});

test('comments are skipped wherever they stand', () => {
  const comments = [
    '# By us',
    '#',
    '#1',
    '# Level 2',
    '# 5x5',
    '#no-comment',
    '#'.repeat(20),
    '# . is an empty cell',
  ];
  for (const [kit, board] of SAMPLES)
    for (const comment of comments)
      for (const text of [
        `${comment}\n${board}`,
        board.replace('\n', `\n${comment}\n`),
        `${board}\n\n${comment}`,
      ])
        assert.deepEqual(kit.parse(text), kit.parse(board), text);
});

test('a line that could be a row is never dropped', () => {
  for (const [kit, text, message] of [
    [numberLink, 'A..A\n#..\nB..B', /Line 2: .* as a row it needs 4 cells, and as a comment/],
    [numberLink, '# #\n1 . 1', /Line 1: .* as a row it needs 3 cells/],
    [numberLink, '1 . 1\n# oops .', /Line 2: “oops” is not a cell/],
    [zigZag, '1 . .\n# . . . . .\n2 . .', /Line 2: .* as a row/],
    [arrowEscape, '>>*\n#..', /Line 2: "#"/],
  ] as const)
    assert.throws(() => kit.parse(text), { name: 'PuzzleError', message }, text);
});

test('“_” is an empty cell', () => {
  for (const text of ['A__A\nB__B', 'A _ _ A\nB _ _ B'])
    assert.deepEqual(numberLink.parse(text), numberLink.parse('A..A\nB..B'), text);
  for (const text of ['1__\n__2', '1 _ _\n_ _ 2', '1,_,_\n_,_,2'])
    assert.deepEqual(zigZag.parse(text), zigZag.parse('1..\n..2'), text);
});

test('several boards are counted, and can be had one by one', () => {
  for (const [kit, first, second] of SAMPLES)
    for (const between of [
      '\n\n',
      '\r\n \r\n\r\n# The next one\r\n',
      '\n\nSecond board\n\n',
      '\n```\n```\n',
    ]) {
      const text = `My boards\n\n${first}${between}${second}\n`;
      assert.throws(() => kit.parse(text), { name: 'PuzzleError', message: /holds 2 boards/ }, text);
      assert.deepEqual(kit.split(text).map(kit.parse), [first, second].map(kit.parse), text);
    }
});

test('boards of different forms are told apart, even if their rows start with holes', () => {
  const boards = ['# 7 #\n3 + 3\n# 7 #', '#AA\n#BB', 'https://puzz.link/p?numlin/2/1/11', 'hex\n1 1\n2 2'];
  assert.deepEqual(numberLink.split(boards.join('\n\n')), boards);
});

test('a faulty board does not hide the others', () => {
  const [good, faulty] = numberLink.split('A.A\nB.B\n\nA.A\nB..');
  assert.equal(numberLink.parse(good).pairs.length, 2);
  assert.throws(() => numberLink.parse(faulty), /Line 2: “B” appears only once/);
});

test('blank lines inside one board do not part it', () => {
  for (const [kit, text] of [
    [numberLink, 'A.A\n\nB.B\n\nC.C'],
    [numberLink, 'A.A\nB..\n\n..B\nC.C'],
    [zigZag, '1 . .\n. . 2\n\n. . .\n. . 3'],
    [arrowEscape, '>*.\n...\n\n...\n...'],
  ] as const) {
    assert.deepEqual(kit.split(text), [text]);
    assert.deepEqual(kit.parse(text), kit.parse(text.replaceAll('\n\n', '\n')), text);
  }
});

test('a list of rows from source code is a board', () => {
  for (const text of [
    '[[1,0,0],[0,0,2]]',
    'grid = [\n  [1, 0, 0],\n  [0, 0, 2],\n];',
    "[['1', None, None],\n [None, None, '2']]",
  ])
    assert.deepEqual(zigZag.parse(text), zigZag.parse('1..\n..2'), text);
});

test('a collection past the limits is refused', () => {
  assert.throws(() => numberLink.split('.'.repeat(1_000_001)), /over 1000000 characters/);
  assert.throws(() => numberLink.split('AA\nBB\n\n'.repeat(5001)), /over 5000 boards/);
});

test('every example in the manual has a solution', () => {
  const manual = readFileSync(new URL('../../../docs/reference/board-texts.md', import.meta.url), 'utf8');
  const check = <Puzzle>(heading: string, kit: PuzzleKit<Puzzle, unknown>): void => {
    const section = manual.split('\n## ').find((each) => each.startsWith(heading))!;
    const examples = section
      .split('```')
      .filter((_, index) => index % 2 === 1)
      .flatMap(kit.split);
    assert.ok(examples.length > 0, heading);
    for (const example of examples) assert.ok(kit.findSolution(kit.parse(example)), example);
  };
  check('Number Link', numberLink);
  check('Zig Zag', zigZag);
  check('Arrow Escape', arrowEscape);
});
