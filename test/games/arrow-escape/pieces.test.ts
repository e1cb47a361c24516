import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSolvable } from '../../../src/board/rules/parse-solvable.ts';
import { below, seeded } from '../../../src/core/random.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { hint } from '../../../src/games/arrow-escape/puzzle/hint.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import { puzzleRules } from '../../../src/games/arrow-escape/rules/game.ts';
import { canBeCleared, clears, followHints, freeAfter, marksAfter, playAtRandom } from './reference.ts';
import { scribbleWithPieces } from './scribble.ts';

const { findSolution, format, grade, solve } = arrowEscape;
const parse = (rows: string) => arrowEscape.parse(rows.replaceAll('; ', '\n'));

test('rules, solver and hints agree with trying every order', () => {
  const seen = { stuck: 0, clearable: 0, stranded: 0 };
  for (let seed = 0; seed < 4000; seed++) {
    const puzzle = scribbleWithPieces(seed);
    const name = JSON.stringify(puzzle);
    const random = seeded(`play ${seed}`);
    const played = playAtRandom(puzzle, random);
    const gone = played.slice(0, 1 + below(random, played.length));
    const marks = marksAfter(puzzle, gone);
    const accepted = [...marks.keys()].filter(
      (arrow) => !marks[arrow] && puzzleRules.judge(puzzle, marks, [[arrow, 1]], false) === 'fine',
    );
    assert.deepEqual(accepted, freeAfter(puzzle, gone), name);

    const solution = findSolution(puzzle);
    assert.equal(solution !== undefined, canBeCleared(puzzle), name);
    assert.equal(solution === undefined, arrowEscape.whyUnsolvable!(puzzle) !== undefined, name);
    seen[solution ? 'clearable' : 'stuck']++;
    if (!solution) continue;
    assert.ok(clears(puzzle, solution), name);
    const stranded = !canBeCleared(puzzle, gone);
    assert.equal(followHints(puzzle, gone)[0]?.rule === 'mistake', stranded, name);
    if (stranded) seen.stranded++;
  }
  assert.ok(Math.min(...Object.values(seen)) > 50, JSON.stringify(seen));
});

test('each kind of hint shows what it rests on', () => {
  const cases: [text: string, gone: number[], shown: object, sentence: RegExp][] = [
    ['>*\\; ../', [], { rule: 'mirror', cells: [2, 5, 4, 3] }, /2 mirrors turn/],
    ['>*X; >x.', [], { rule: 'key', link: { arrow: 1, gates: [2] } }, /triangle key/],
    ['>*X; >x.', [1], { rule: 'unlocked', link: { arrow: 1, gates: [2] } }, /key has left/],
    ['>*W+; >w.', [], { rule: 'open-gate', move: [[0, 1]] }, /Send it now/],
    ['>*W+; >w.', [0], { rule: 'safe-switch', link: { arrow: 1, gates: [2] } }, /strands no arrow/],
    ['>x.; >*X+', [0], { rule: 'mistake', move: [[0, 0]], cells: [5] }, /no triangle is left/],
    ['>*W+x; ...^; >w..; X+...', [], { rule: 'last-switch', move: [[1, 1]] }, /no other circle/],
    ['>*W+x; w..^; ^...; >w..; X+...', [], { rule: 'switch-behind', move: [[1, 1]] }, /stuck behind/],
    ['>*Ww; ...^; >w..', [], { rule: 'switch-ahead', move: [[1, 1]] }, /circle in the red arrow’s way/],
  ];
  for (const [text, gone, shown, sentence] of cases) {
    const puzzle = parse(text);
    const given = hint(puzzle, marksAfter(puzzle, gone));
    assert.deepEqual(given, { ...given, ...shown }, text);
    assert.match(inEnglish(given.sentence), sentence, text);
  }
});

test('a mistake is traced to its switch, and takes back only what depended on it', () => {
  const puzzle = parse('>*W+.; >*>w; >*..');
  const { focus, move, wrong } = hint(puzzle, marksAfter(puzzle, [2, 1, 3]));
  assert.deepEqual([focus, move.flat(), wrong?.trap?.arrow], [7, [2, 0, 1, 0], 0]);
});

test('a board that cannot be cleared is refused with the arrows that are to blame', () => {
  const cases: [text: string, cause: RegExp][] = [
    ['> * * <', /the arrows at row 1, column 2 and at row 1, column 3 block each other/],
    ['>*>**<', /the arrows at row 1, column 4 and at row 1, column 5 block/],
    ['v<<; >*^', /the arrow at row 2, column 2 would run into its own body/],
    [
      '>*v; *.*; ^*<',
      /4 arrows block each other in a ring. The one at row 1, column 2 waits for the one at row 2, column 3/,
    ],
    ['/>*\\; \\../', /row 1, column 3 would run into its own body/],
    ['>wW', /the arrow at row 1, column 2 must pass the gate at row 1, column 3/],
    ['>*W; >*.', /must pass the gate at row 1, column 3, and no key/],
    ['>xW+; >wX+', /every order of the switches strands an arrow/],
  ];
  for (const [text, message] of cases) {
    assert.throws(
      () => parseSolvable(arrowEscape, text.replaceAll('; ', '\n')),
      { name: 'PuzzleError', message },
      text,
    );
    assert.throws(() => grade(parse(text)), { message }, text);
  }
});

test('the search over switches gives up within its budget', () => {
  // Two switches wait for each other's gates, which no look at one symbol shows, and the others can go in any order.
  const rows = ['>xW+.', '>wX+.', ...Array<string>(40).fill('>y..'), 'Y+...'];
  assert.throws(() => solve(parse(rows.join('; '))), { name: 'SearchLimitError' });
});

test('pieces are read and written, and faulty ones are refused', () => {
  const puzzle = {
    width: 3,
    height: 3,
    arrows: [
      [0, 1],
      [6, 7],
    ],
    mirrors: [
      { cell: 2, slant: '\\' as const },
      { cell: 3, slant: '/' as const },
    ],
    gates: [
      { cell: 4, symbol: 3 },
      { cell: 5, symbol: 3, open: true },
    ],
    keys: [{ arrow: 1, symbol: 3 }],
  };
  const text = '>  *  \\\n/  Z  Z+\n>  z  .';
  assert.equal(format(puzzle), text);
  for (const form of [text, text.replaceAll(' ', ''), text.replaceAll(/ +/g, ',')])
    assert.deepEqual(parse(form), puzzle);

  assert.throws(() => parse('> / *'), /column 1 leads into a mirror or a gate/);
  assert.throws(() => parse('> x W'), /"x" in column 2 is a head with a key, but no gate/);
  assert.throws(() => parse('> * +'), /"\+" in column 3 is unknown/);
  assert.throws(() => parse(`${`${'>w'.repeat(20)}W; `.repeat(6)}`), /at most 100 keys/);
  assert.throws(() => solve({ ...puzzle, gates: [{ cell: 2, symbol: 0 }] }), /used twice/);
  assert.throws(() => solve({ ...puzzle, gates: [{ cell: 9, symbol: 0 }] }), /off the board/);
  assert.throws(() => solve({ ...puzzle, gates: [{ cell: 4, symbol: 4 }] }), /gates\.0\.symbol/);
  assert.throws(() => solve({ ...puzzle, keys: [{ arrow: 2, symbol: 0 }] }), /an arrow of its own/);
});
