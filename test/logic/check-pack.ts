import assert from 'node:assert/strict';
import type { Grid } from '../../src/logic/grid.ts';
import { PACK_LESSONS } from '../../src/logic/pack-levels.ts';
import { PACK_LEVELS } from '../../src/logic/packs.ts';
import type { Shape } from '../../src/logic/shape.ts';
import { assertGolden, byLevel } from '../support/golden.ts';
import { DIFFICULTIES } from '../../src/logic/puzzle.ts';
import { checkFair, type GameUnderTest } from './check-levels.ts';

export interface PackUnderTest {
  pack: string;
  /** The file of its levels' hashes. */
  golden: URL;
  /** By default, the most cells that a finger can draw through on a phone. */
  largest?: Grid;
}

const LEAST_CORRELATION = 0.8;
/** The mean grade rises from each run of this many levels to the next. */
const RUN = 25;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Spearman's, between the values and their places. Equal values share a rank. */
export function rankCorrelation(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (values.length - 1) / 2;
  const ranks = values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 - middle);
  const places = values.map((_, place) => place - middle);
  const product = (a: number[], b: number[]) => mean(a.map((value, index) => value * b[index]));
  return product(ranks, places) / Math.sqrt(product(ranks, ranks) * product(places, places));
}

/** Where each cell goes in the board itself, and in its mirror images. Hexagons mirror only from side to side. */
export function mirrorsOf({ width, height, grid }: Shape): ((cell: number) => number)[] {
  const across = (cell: number): number => cell + width - 1 - 2 * (cell % width);
  const turned = (cell: number): number => width * height - 1 - cell;
  return [(cell) => cell, across, ...(grid ? [] : [turned, (cell: number) => across(turned(cell))])];
}

/** Deals a level, and checks that it has one solution, which hints reach with no search. */
export function checkPackLevel<Puzzle extends Grid, Solution>(
  subject: GameUnderTest<Puzzle, Solution>,
  pack: string,
  level: number,
): Puzzle {
  try {
    const puzzle = subject.kit.generate({ pack, level });
    checkFair(subject, puzzle);
    return puzzle;
  } catch (cause) {
    throw new Error(`Level ${level} of ${pack} fails its check.`, { cause });
  }
}

/** Deals each level once, checks all that every pack promises, and returns the levels. */
export function checkPack<Puzzle extends Grid, Solution>(
  subject: GameUnderTest<Puzzle, Solution>,
  { pack, golden, largest = { width: 9, height: 11 } }: PackUnderTest,
): Puzzle[] {
  const levels = Array.from({ length: PACK_LEVELS }, (_, index) => checkPackLevel(subject, pack, index + 1));
  const texts = levels.map((puzzle) => JSON.stringify(puzzle));
  for (const [index, { width, height }] of levels.entries()) {
    assert.ok(
      width <= largest.width && height <= largest.height,
      `Level ${index + 1} is ${width}×${height}.`,
    );
    assert.equal(texts.indexOf(texts[index]), index, `Level ${index + 1} repeats an earlier one.`);
  }

  const grades = levels.map((puzzle) => subject.kit.grade(puzzle));
  const correlation = rankCorrelation(grades);
  assert.ok(correlation >= LEAST_CORRELATION, `The rank correlation of the grades is ${correlation}.`);
  const means = Array.from({ length: PACK_LEVELS / RUN }, (_, run) =>
    mean(grades.slice(run * RUN, (run + 1) * RUN)),
  );
  assert.ok(
    means.every((value, run) => run === 0 || value > means[run - 1]),
    `Mean grades: ${means.join(', ')}`,
  );
  assert.ok(Math.max(...grades.slice(0, PACK_LESSONS)) < means[0], 'A lesson is too hard.');

  assertGolden(golden, byLevel(texts));
  return levels;
}

/** Checks a pack's free play at every size and difficulty. */
export function checkFreePlay(game, pack: string, sizes: { min: number; max: number }): void {
  for (let side = sizes.min; side <= sizes.max; side++)
    for (const difficulty of DIFFICULTIES)
      checkFair(game, game.kit.generate({ pack, width: side, height: side, seed: 'free', difficulty }));
}
