import assert from 'node:assert/strict';
import { type Random, fraction, seeded, shuffle } from '../../src/core/random.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { type Grid, cellCount } from '../../src/logic/grid.ts';
import type { EdgeBoard } from '../../src/logic/deduction/edge-board.ts';
import { isBreather } from '../../src/logic/levels.ts';
import { CROSS, type Hint, type Hinter, LINE, type Marks, OPEN } from '../../src/logic/marks.ts';
import { DIFFICULTIES, type PuzzleKit } from '../../src/logic/puzzle.ts';
import type { Shape } from '../../src/logic/shape.ts';
import { edgeCountOf, Topology } from '../../src/logic/topology.ts';

export interface GameUnderTest<Puzzle, Solution> {
  kit: PuzzleKit<Puzzle, Solution>;
  hint: Hinter<Puzzle>;
  /** The position that wins: 1 for each line of the solution, or for each arrow, and 0 elsewhere. */
  goal(puzzle: Puzzle, solution: Solution): Marks;
  /** A position that a player could reach, mistakes included. By default, a part of the goal. */
  stray?(puzzle: Puzzle, goal: Marks, random: Random): Marks;
  /** Whatever else a level of this game promises. */
  check?(puzzle: Puzzle, solution: Solution): void;
}

const LONGEST_SENTENCE = 150;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The goal of a path game. */
export function marksOfPaths(shape: Shape, paths: number[][]): Marks {
  const topology = new Topology(shape);
  const marks = Array.from({ length: edgeCountOf(shape) }, () => OPEN);
  for (const path of paths) for (const edge of topology.edgesAlong(path)) marks[edge] = LINE;
  return marks;
}

/** Some lines of the goal and a few others, on a blank board: no branch, no loop, no two numbers joined. */
export function strayLines(board: EdgeBoard, goal: Marks, random: Random): Marks {
  const marks = goal.map(() => OPEN);
  const share = fraction(random);
  for (const edge of shuffle(random, [...goal.keys()])) {
    const [cell, next] = board.topology.cellsOfEdge(edge);
    const [, way] = board.wayOfEdge(edge);
    if (fraction(random) > (goal[edge] ? share : 0.1) || !(board.open[cell] & way)) continue;
    if (board.mate[cell] === next || (board.label[cell] && board.label[next])) continue;
    board.draw(cell, way);
    marks[edge] = LINE;
  }
  return marks;
}

/** Plays hints from `start` to the goal, and holds each of them against it. */
export function playHints<Puzzle extends Grid>(
  hint: Hinter<Puzzle>,
  puzzle: Puzzle,
  goal: Marks,
  start: Marks = goal.map(() => OPEN),
  generated = true,
): Hint[] {
  const marks = [...start];
  const hints: Hint[] = [];
  while (goal.some((mark, index) => (mark === LINE) !== (marks[index] === LINE))) {
    const given = hint(puzzle, [...marks], generated);
    const { rule, focus, cells, move } = given;
    const sentence = inEnglish(given.sentence);
    const astray = marks.some((mark, index) => mark === LINE && goal[index] !== LINE);
    assert.equal(rule === 'mistake', astray, `${rule} must say whether there is a mistake`);
    assert.ok(sentence.length <= LONGEST_SENTENCE && sentence.endsWith('.'), sentence);
    assert.ok(
      [focus, ...cells].every((cell) => cell >= 0 && cell < cellCount(puzzle)),
      `${rule} is off the board`,
    );
    assert.ok(move.length > 0, `${rule} has no move`);
    for (const [index, mark] of move) {
      assert.notEqual(marks[index], mark, `${rule} changes nothing`);
      assert.equal(goal[index] === LINE, mark === LINE, `${rule} contradicts the solution`);
      assert.ok(mark !== CROSS || marks[index] === OPEN);
      marks[index] = mark;
    }
    hints.push(given);
  }
  return hints;
}

/** Checks that a generated puzzle has one solution, and that hints reach it with no search. Returns its goal. */
export function checkFair<Puzzle extends Grid, Solution>(
  subject: GameUnderTest<Puzzle, Solution>,
  puzzle: Puzzle,
): Marks {
  const { count, solution } = subject.kit.solve(puzzle);
  assert.equal(count, 1);
  subject.check?.(puzzle, solution!);
  const goal = subject.goal(puzzle, solution!);
  assert.ok(
    playHints(subject.hint, puzzle, goal).every(({ rule }) => rule !== 'search'),
    'a hint needed a search',
  );
  return goal;
}

/** Checks levels 1 to `last`, and returns their grades. Every fourth is also played from a stray position. */
export function checkLevels<Puzzle extends Grid, Solution>(
  subject: GameUnderTest<Puzzle, Solution>,
  last = 200,
): number[] {
  const {
    kit,
    hint,
    stray = (_, goal, random) => goal.map((mark) => (fraction(random) < 0.5 ? mark : OPEN)),
  } = subject;
  const grades = Array.from({ length: last }, (_, index) => {
    const level = index + 1;
    try {
      const puzzle = kit.generate({ level });
      const goal = checkFair(subject, puzzle);
      if (level % 4 === 0) playHints(hint, puzzle, goal, stray(puzzle, goal, seeded(`stray ${level}`)));
      return kit.grade(puzzle);
    } catch (cause) {
      throw new Error(`Level ${level} fails its check.`, { cause });
    }
  });
  checkRisingGrades(grades);
  return grades;
}

function checkRisingGrades(grades: number[]): void {
  const bounds = [0, 10, 25, 50, 100, 200, 2000].filter((bound) => bound <= grades.length);
  const means = bounds.slice(1).map((bound, index) => mean(grades.slice(bounds[index], bound)));
  assert.ok(
    means.every((value, index) => index === 0 || value > means[index - 1]),
    `Mean grades: ${means.join(', ')}`,
  );
  const dips = grades.flatMap((grade, index) =>
    isBreather(index + 1) ? [grade < grades[index - 1] ? 1 : 0] : [],
  );
  assert.ok(mean(dips) >= 0.8, 'A breather is easier than the level before it.');
}

/** Checks that at this size each difficulty is fair, and has a mean grade `gap` times that of the one before. */
export function checkDifficulties<Puzzle extends Grid, Solution>(
  subject: GameUnderTest<Puzzle, Solution>,
  side: number,
  { seeds = 4, gap = 1.1 } = {},
): void {
  const means = DIFFICULTIES.map((difficulty) => {
    const puzzles = Array.from({ length: seeds }, (_, seed) =>
      subject.kit.generate({ width: side, height: side, seed: `${seed}`, difficulty }),
    );
    checkFair(subject, puzzles[0]);
    return mean(puzzles.map((puzzle) => subject.kit.grade(puzzle)));
  });
  assert.ok(
    means.every((value, index) => index === 0 || value >= gap * means[index - 1]),
    `Mean grades at ${side}×${side}: ${means.join(', ')}`,
  );
}
