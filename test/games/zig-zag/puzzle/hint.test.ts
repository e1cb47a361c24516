import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, pick, seeded } from '../../../../src/core/random.ts';
import { inEnglish } from '../../../../src/core/translate.ts';
import { boardOf, TECHNIQUES, FAST_TECHNIQUES } from '../../../../src/games/zig-zag/puzzle/techniques.ts';
import { hint } from '../../../../src/games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../../../src/games/zig-zag/puzzle/kit.ts';
import { deduceAll } from '../../../../src/logic/deduction/deduce.ts';
import { LINE } from '../../../../src/logic/marks.ts';
import { marksOfPaths, playHints, strayLines } from '../../../logic/check-levels.ts';
import { everySolution, strewnBoard } from './reference.ts';

const boards = Array.from({ length: 48 }, (_, seed) =>
  zigZag.generate({
    width: 4 + (seed % 3),
    height: 6,
    seed: `${seed}`,
    difficulty: seed % 2 ? 'expert' : 'medium',
  }),
);

test('hints finish a board with no search from any start along its path', () => {
  const rules = new Set<string>();
  for (const puzzle of boards) {
    const path = zigZag.solve(puzzle).solution!;
    for (const drawn of [1, 4, 9, 16]) {
      const start = marksOfPaths(puzzle, [path.slice(0, drawn)]);
      for (const { rule } of playHints(hint, puzzle, marksOfPaths(puzzle, [path]), start)) rules.add(rule);
    }
  }
  assert.deepEqual([...rules].sort(), [
    'cut-off',
    'dead-end',
    'look-ahead',
    'loop',
    'one-way',
    'out-of-order',
    'shut-in',
    'two-ways',
  ]);
});

test('a hint goes past the corners to a real deduction, but leaves most of an easy board', () => {
  const [easy, hard] = [8, 44].map((level) => {
    const puzzle = zigZag.generate({ level });
    return hint(puzzle, marksOfPaths(puzzle, []), true);
  });
  assert.deepEqual([hard.rule, hard.move.length], ['out-of-order', 16]);
  assert.match(inEnglish(hard.sentence), /^Easy lines first\. Suppose/);
  assert.deepEqual([easy.rule, easy.move.length], ['two-ways', 7]);
  assert.match(inEnglish(easy.sentence), /The pale lines follow easily\.$/);
});

test('a hint names the rule that fails, and not the dead end that it makes', () => {
  const puzzle = zigZag.generate({ width: 6, height: 6, seed: 's1', difficulty: 'hard' });
  const { rule, sentence } = hint(puzzle, marksOfPaths(puzzle, []), true);
  assert.equal(rule, 'out-of-order');
  assert.match(inEnglish(sentence), /That joins stop 4 to stop 6\. So go left\.$/);
});

test('the generator grades as the hints do', () => {
  for (const puzzle of boards)
    assert.deepEqual(deduceAll(boardOf(puzzle), FAST_TECHNIQUES), deduceAll(boardOf(puzzle), TECHNIQUES));
});

test('the path is not led to its last stop while cells are empty', () => {
  const puzzle = zigZag.parse('1 . . .\n2 . . .\n. . . .\n. . . .');
  const marks = [...marksOfPaths(puzzle, [])];
  const rules = Array.from({ length: 5 }, () => {
    const { rule, move } = hint(puzzle, marks, false);
    for (const [edge, mark] of move) marks[edge] = mark;
    return rule;
  });
  assert.ok(rules.includes('early-finish'), rules.join(', '));
});

test('a wrong turn is taken back, and the lines before it are kept', () => {
  const puzzle = zigZag.generate({ level: 1 });
  const { rule, move } = hint(puzzle, marksOfPaths(puzzle, [[0, 1, 2, 6]]), true);
  assert.deepEqual([rule, move], ['mistake', [[5, 0]]]);
});

test('on a board with several solutions, any of them is right, and hints finish from any position', () => {
  const random = seeded('several');
  let several = 0;
  for (let round = 0; round < 80; round++) {
    const puzzle = strewnBoard({ width: 5, height: 4 }, random, 2 + below(random, 3), below(random, 2));
    const solutions = everySolution(puzzle);
    const goals = solutions.map((path) => marksOfPaths(puzzle, [path]));
    if (solutions.length > 1) several++;
    const marks = [
      ...(round % 2
        ? strayLines(boardOf(puzzle), pick(random, goals), random)
        : marksOfPaths(puzzle, [pick(random, solutions).slice(0, 9)])),
    ];
    for (let given = 0; marks.filter((mark) => mark === LINE).length < 19 || given === 0; given++) {
      const { rule, move } = hint(puzzle, marks, false);
      const isValid = goals.some((goal) => marks.every((mark, edge) => mark !== LINE || goal[edge] === LINE));
      assert.equal(rule !== 'mistake', isValid);
      assert.ok(given < marks.length, 'The hints go round in circles.');
      for (const [edge, mark] of move) marks[edge] = mark;
    }
    assert.ok(goals.some((goal) => goal.every((mark, edge) => (mark === LINE) === (marks[edge] === LINE))));
  }
  assert.ok(several >= 40);
});

test('a board with no solution says so', () => {
  const puzzle = zigZag.parse('1 .\n. 2');
  assert.throws(() => hint(puzzle, marksOfPaths(puzzle, []), false), /no solution/);
});
