import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../../src/core/random.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { boardOf, techniquesOf } from '../../../src/games/number-link/puzzle/techniques.ts';
import { explanations } from '../../../src/games/number-link/puzzle/explanations.ts';
import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { deduce } from '../../../src/logic/deduction/deduce.ts';
import { pathHinter } from '../../../src/logic/hints/hinter.ts';
import type { Deduction } from '../../../src/logic/deduction/techniques.ts';
import { SearchLimitError } from '../../../src/logic/errors.ts';
import { LINE, type Marks } from '../../../src/logic/marks.ts';
import { marksOfPaths, playHints, strayLines } from '../../logic/check-levels.ts';
import { bruteForce, checkSolution, tangled } from './puzzle-support.ts';

const keeps = (goal: Marks, marks: Marks) =>
  marks.every((mark, edge) => mark !== LINE || goal[edge] === LINE);

/** Plays hints on a player's own board until its pairs are joined as its rules ask. */
function finish(puzzle: Puzzle, start: Marks, watch?: (rule: string, marks: Marks) => void): void {
  const marks = [...start];
  for (let turn = 0; turn < marks.length; turn++) {
    const board = boardOf(puzzle);
    for (const [edge, mark] of marks.entries()) if (mark === LINE) board.draw(edge >> 1, 1 + (edge & 1));
    if (board.need.every((_, cell) => !board.isWaiting(cell)))
      return checkSolution(
        puzzle,
        puzzle.pairs.map(([first]) => board.fragment(first)),
      );
    const { rule, move } = hint(puzzle, [...marks], false);
    watch?.(rule, marks);
    for (const [edge, mark] of move) marks[edge] = mark;
  }
  assert.fail(`Hints do not finish ${JSON.stringify(puzzle)}`);
}

test('with several solutions, a hint calls a position a mistake exactly when none keeps it', () => {
  const random = seeded('several');
  const rules = new Set<string>();
  for (let round = 0; round < 45; round++) {
    const puzzle = {
      width: 4,
      height: 4,
      pairs: tangled(4, 4, 2 + (round % 2), random),
      fill: round % 3 > 0,
    };
    const goals = bruteForce(puzzle, Infinity).map((paths) => marksOfPaths(puzzle, paths));
    finish(puzzle, strayLines(boardOf(puzzle), goals.at(-1)!, random), (rule, marks) => {
      assert.equal(
        rule === 'mistake',
        !goals.some((goal) => keeps(goal, marks)),
        JSON.stringify({ puzzle, marks }),
      );
      rules.add(rule);
    });
  }
  assert.ok(rules.has('mistake') && rules.has('search'));
  for (const rule of ['meet', 'beside-itself', 'corner-chain']) assert.ok(!rules.has(rule), rule);
});

test('hints finish a roomy board that is past the generated sizes', () => {
  const pairs = tangled(16, 15, 4, seeded('roomy'));
  for (const fill of [true, false]) {
    const puzzle = { width: 16, height: 15, pairs, fill };
    finish(puzzle, marksOfPaths(puzzle, []));
  }
});

test('joined pairs with cells to spare are told so', () => {
  const puzzle = numberLink.parse('AA\n..');
  const { rule, sentence, focus, cells } = hint(puzzle, marksOfPaths(puzzle, [[0, 1]]), false);
  assert.deepEqual([rule, [focus, ...cells]], ['mistake', [2, 3]]);
  assert.match(inEnglish(sentence), /every cell must be used/);
});

test('a hint does not claim a proof that its search gave up on', () => {
  const puzzle = numberLink.parse('A..\n...\n..A');
  const [known, other] = bruteForce(puzzle);
  const limited = pathHinter<Puzzle>({
    findSolution: () => known,
    explanations,
    boardOf,
    techniquesOf,
    solve(_, lines) {
      if (lines.length > 0) throw new SearchLimitError(1);
      return { count: 2, solution: known };
    },
  });
  const { sentence } = limited(puzzle, marksOfPaths(puzzle, [other[0].slice(0, 2)]), false);
  assert.match(inEnglish(sentence), /^No way was found/);
});

test('every deduction of Number Link is met in play', () => {
  const steps: Deduction[] = [];
  for (let seed = 0; seed < 25; seed++) {
    const puzzle = numberLink.generate({ width: 9, height: 9, seed: `${seed}` });
    playHints(hint, puzzle, marksOfPaths(puzzle, numberLink.solve(puzzle).solution!));
    // A hint passes over the obvious ones without naming them.
    const board = boardOf(puzzle);
    for (let step; (step = deduce(board, techniquesOf(true)));) steps.push(step);
  }
  for (const rule of ['other-number', 'meet', 'beside-itself', 'corner-chain', 'look-ahead'])
    assert.ok(
      steps.some(({ name }) => name === rule),
      rule,
    );
  assert.ok(
    steps.some(({ refutation }) => refutation?.contradiction?.name === 'cut-off'),
    'cut-off',
  );
});

test('a board with no solution gets no hint', () => {
  assert.throws(() => hint(numberLink.parse('AB\nBA'), Array<number>(8).fill(0), false), /no solution/);
});
