import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, seeded } from '../../../src/core/random.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import { scattered } from './puzzle-support.ts';

const { parse, format } = numberLink;
const BOARD = {
  width: 4,
  height: 3,
  pairs: [
    [0, 3],
    [8, 10],
  ],
  fill: true,
};

const FORMS = {
  letters: 'A..A\n....\nB.B.',
  'letters whose case differs': 'A..A\n....\na.a.',
  'letters with a size and comments': '# By us\n4 3\nA..A\n# The middle\n....\nB.B.\n',
  'letters under a title': 'My first board\n\nA..A\n....\nB.B.',
  'letters with 0 as a label': '0..0\n....\n1.1.',
  'letters after autocorrect': 'A..A\n….\nB.B.',
  'letters in one quoted column': '"A..A",\n"....",\n"B.B.",',
  'letters with spaces': 'A . . A\n. . . .\nB . B .',
  'packed digits': '1001\n0000\n2020',
  numbers: '1 . . 1\n. . . .\n2 . 2 .',
  'numbers with zeros and dashes': '  1  0  -  1\n  -  -  0  0\n  2  .  2  .',
  'numbers with the size backwards': '3 4\n1 . . 1\n. . . .\n2 . 2 .',
  'empty fields': '1,,,1\n,,,\n2,,2,',
  'empty fields between tabs': '1\t\t\t1\n\t\t\t\n2\t\t2\t',
  'empty fields among other signs': '1;.;;1\n;;;\n2;0;2;',
  'a row of empty fields that the size vouches for': '4x3\n1,.,.,1\n,,,\n2,.,2,.',
  'a padded sheet': 'Level one,,,,,\n,,,,,\n,1,.,.,1,\n,.,.,.,.,\n,2,.,2,.,\n,,,,,',
  'a saved sheet': '\uFEFFsep=;\r\n"4";"3";"";""\r\n1.0;;;1.0\r\n;;;\r\n2.0;;2.0;\r\n',
  'a code fence': '```\n1 . . 1\n. . . .\n2 . 2 .\n```',
};

for (const [name, text] of Object.entries(FORMS))
  test(`reads ${name}`, () => assert.deepEqual(parse(text), BOARD));

test('a row with two numbers in it is not taken for the size', () => {
  for (const [text, height] of [
    ['3,,3\n1,,1\n,,\n2,,2', 4],
    ['1,2,\n,,\n1,,2', 3],
    ['\t3\t2\n\t\t\n3\t\t2', 3],
  ] as const)
    assert.deepEqual([parse(text).width, parse(text).height], [3, height], text);
});

test('a blank side could be padding, so it takes a size line or a sign', () => {
  assert.throws(() => parse('1,,1,\n2,,2,'), /Line 1: The last column is blank/);
  assert.throws(() => parse('1,,1\n2,,2\n,,'), /Line 3: The last row is blank/);
  assert.equal(parse('4x2\n1,,1,\n2,,2,').width, 4);
  assert.equal(parse('1,.,1,\n2,.,2,').width, 3);
});

test('reads puzz.link addresses, which need not be filled', () => {
  for (const text of [
    'https://puzz.link/p?numlin/4/3/1h1j2g2g',
    'Try this: <http://pzv.jp/p.html?numlin/4/3/1h1j2g2>',
  ])
    assert.deepEqual(parse(text), { ...BOARD, fill: false });
  assert.deepEqual(parse('https://puzz.link/p?numlin/4/3/-10h-10j+100g%2B100'), {
    ...BOARD,
    labels: [16, 256],
    fill: false,
  });
});

test('every board survives being written and read', () => {
  const random = seeded('round trip');
  for (let round = 0; round < 400; round++) {
    const [width, height] = round % 50 ? [1 + below(random, 6), 1 + below(random, 6)] : [50, 50];
    if (width * height < 2) continue;
    const ends = scattered(width, height, 1 + below(random, Math.floor((width * height) / 2)), random);
    const pairs = ends.map(([a, b]): [number, number] => [Math.min(a, b), Math.max(a, b)]);
    for (const fill of [true, false]) {
      const puzzle = { width, height, pairs, fill };
      assert.deepEqual(parse(format(puzzle)), puzzle, format(puzzle));
    }
  }
});

test('a malformed text names the cause and the line', () => {
  for (const [text, message] of [
    ['', /no board/],
    ['...\n...', /Line 2: .*at least one pair/],
    ['A.A\n\n.B.', /Line 3: “B” appears only once/],
    ['A.A\n.A.', /Line 2: “A” appears more than twice/],
    ['A.A\nB.B.', /Line 2: This row has 4 cells, but the first has 3/],
    ['AB..AB\n.....\nC...C', /Line 2: This row has 5 cells/],
    ['1 . 1\n2 ?? 2', /Line 2: “\?\?” is not a cell/],
    ['1 oops . 1\n2 . . 2', /Line 1: “oops” is not a cell/],
    ['5 5\nA.A\nB.B', /Line 1: The size is given as 5×5, but the board is 3×2/],
    [`A${'.'.repeat(49)}A`, /Line 1: The board is 51×1; the most is 50×50/],
    ['https://puzz.link/p?numlin/51/50/11', /the most is 50×50/],
    ['\nhttps://puzz.link/p?numlin/3/3/1.1', /Line 2: “\.” is a clue of unknown value/],
    ['https://puzz.link/p?numlin/2/2/1i1', /more cells than a 2×2 board/],
    ['https://puzz.link/p?numlin/3/3/1-z1', /stray “-”/],
    ['https://puzz.link/p?nurikabe/3/3/1g1', /must read .*numlin/],
    ['https://puzz.link/p?numlin/2/1/11\nhttps://puzz.link/p?numlin/2/1/11', /holds 2 boards/],
  ] as const)
    assert.throws(() => parse(text), { name: 'PuzzleError', message }, text);
});
