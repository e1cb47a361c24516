import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';

const { format, generate, parse } = arrowEscape;
const TEXT = '> > v .\n* . v *\n^ . * ^';
const PUZZLE = {
  width: 4,
  height: 3,
  arrows: [
    [8, 4],
    [11, 7],
    [0, 1, 2, 6, 10],
  ],
};

test('a board reads the same however it was typed or saved', () => {
  const forms = [
    TEXT,
    TEXT.replaceAll(' ', ''),
    `\uFEFF${TEXT.replaceAll('\n', ' \r\n')}\r\n\r\n`,
    `My board\n# a comment\n\n4x3\n${TEXT}`,
    'R r D -\no _ d @\nU - O u',
    '→ → ↓ .\n* . ↓ *\n↑ . * ↑',
    'sep=;\n">";">";"v";""\n*;;v;*\n^;;*;^',
    'My board,,,\n,,,\n>,>,v,\n*,,v,*\n^,,*,^',
    '>\t>\tv\t\n*\t\tv\t*\n^\t\t*\t^',
  ];
  for (const form of forms) assert.deepEqual(parse(form), PUZZLE, form);
  assert.equal(format(PUZZLE), TEXT);
});

test('generated boards survive being written and read', () => {
  for (let level = 1; level <= 65; level += 4) {
    const puzzle = generate({ level });
    assert.deepEqual(parse(format(puzzle)), puzzle);
  }
});

test('a malformed board names the line and the cause', () => {
  const cases: [string, RegExp][] = [
    ['', /no board/],
    ['. .\n. .', /Line 1: .*no arrows/],
    ['> > *\n> q *', /Line 2: "q" in column 2 is unknown/],
    ['> q *\n> > *', /Line 1: "q" in column 2 is unknown/],
    ['> > *\n\n> *', /Line 3: .*2 cells/],
    ['> *\n> >', /Line 2: .*column 2 leads off the board/],
    ['> . *', /Line 1: .*column 1 leads to an empty cell/],
    ['> * <', /Line 1: .*column 2 has two cells leading into it/],
    ['> * *', /Line 1: .*column 3 is a head with no body/],
    ['> *\n> v\n^ <', /Line 2: .*loop/],
    ['5x5\n> *', /Line 1: .*5×5/],
    [`${'>'.repeat(50)}*`, /the most is 50×50/],
  ];
  for (const [text, message] of cases)
    assert.throws(() => parse(text), { name: 'PuzzleError', message }, text);
});
