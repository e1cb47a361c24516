import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, seeded } from '../../../../src/core/random.ts';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle } from '../../../../src/games/zig-zag/puzzle/types.ts';
import { Topology } from '../../../../src/logic/topology.ts';
import { blindBoard, strewnBoard } from './reference.ts';

const { parse, format } = zigZag;

test('a board survives being written and read', () => {
  const random = seeded('text');
  const plain = (puzzle: Puzzle) => ({
    ...puzzle,
    walls: new Set(puzzle.walls.map(([a, b]) => new Topology(puzzle).edgeBetween(a, b))),
  });
  for (let round = 0; round < 1500; round++) {
    const width = 1 + below(random, 5);
    const grid = { width, height: (width === 1 ? 2 : 1) + below(random, 5) };
    const puzzle =
      Math.min(width, grid.height) === 1
        ? blindBoard(grid, random)
        : strewnBoard(grid, random, 2 + below(random, 20), below(random, 17));
    assert.deepEqual(plain(parse(format(puzzle))), plain(puzzle), format(puzzle));
  }
});

test('a board reads the same however it was typed or saved', () => {
  const board: Puzzle = {
    width: 4,
    height: 3,
    stops: [0, 9, 6],
    walls: [
      [2, 3],
      [5, 9],
    ],
  };
  const forms = {
    spaced: '1 . . | .\n. ._ 3 .\n. 2 . .',
    packed: '1..|.\n.._3.\n.2..',
    'packed zeros': '100|0\n00_30\n0200',
    fenced: '```text\n1 . .| .\n. ._ 3 .\n. 2 . .\n```',
    'as decimals': '4x3\n1.0,,|,\n,0.0_,3.0,\n,2.0,,',
    zeros: '1 0 0| 0\n0 0_ 3 0\n0 2 0 0',
    dashes: '1 - -|-\n- -_ 3 -\n- 2 - -\n',
    'from Windows': '\uFEFF1 . .| .\r\n. ._ 3 .\r\n. 2 . .\r\n\r\n',
    'with a title': 'My first board\n# by me\n4x3\n1 . .| .\n. ._ 3 .\n. 2 . .',
    'with its height first': '3 4\n1 . .| .\n. ._ 3 .\n. 2 . .',
    framed: '| 1 . .| . |\n| . ._ 3 . |\n| ._ 2_ ._ ._ |',
    commas: '1,.,.|,.\n.,._,3,.\n.,2,.,.',
    'empty fields': '4x3\n1;;|;\n;._;3;\n;2;;',
    tabs: '1\t.\t.|\t.\n.\t._\t3\t.\n.\t2\t.\t.',
    quoted: '"1",".",".|","."\n".","._","3","."\n".","2",".","."',
    'padded by a spreadsheet': 'Board,,,,\n,,,,\n1,.,.|,.,\n.,._,3,.,\n.,2,.,.,\n,,,,',
  };
  for (const [name, text] of Object.entries(forms)) assert.deepEqual(parse(text), board, name);
});

test('a row of nothing but tabs is a row of empty cells', () => {
  assert.deepEqual(parse('1\t\t\n\t\t\n\t\t2'), parse('1 . .\n. . .\n. . 2'));
});

test('a malformed board names the cause and the line', () => {
  const faults: [string, RegExp][] = [
    ['', /no board/],
    ['1 . .\n. .\n. . 2', /^Line 2: This row has 2 cells, but the first has 3/],
    ['1 . .\n\n. x .\n. . 2', /^Line 3: “x” is not a cell/],
    ['1 x .\n. . .\n. . 2', /^Line 1: “x” is not a cell/],
    ['NaN,0,0\n1,0,0\n0,0,2', /^Line 1: “NaN” is not a cell/],
    ['1 . 2\n. . 2', /^Line 2: Stop 2 appears twice/],
    ['1 . 2\n. . 4', /^Line 2: There is a stop 4, but no stop 3/],
    ['1 . .\n. . .', /^Line 2: A board needs the stops 1 and 2/],
    ['5x5\n1 . .\n. . 2', /^Line 1: The size is given as 5×5, but the board is 3×2/],
    ['1|.|.\n.|.|2', /^Line 1: “\|” is a wall/],
    ['1 _ .\n. . 2', /^Line 1: “_” is not a cell/],
    [`1 2${' .'.repeat(49)}`, /^Line 1: The board is 51×1; the most is 50×50/],
  ];
  for (const [text, message] of faults) assert.throws(() => parse(text), { name: 'PuzzleError', message });
});
