import * as v from 'valibot';
import type { Schema } from '../../core/schemas.ts';
import { PuzzleError } from '../errors.ts';
import { puzzleErrors } from '../messages/errors.ts';
import type { PuzzleKit } from '../puzzle.ts';
import { validated } from '../validate.ts';
import { type DrawPuzzle, svgText } from './picture.ts';

export interface SvgOptions {
  /** Draws the board solved. Of several solutions, it draws one. */
  solution?: boolean;
}

/**
 * A standalone SVG that reads in black and white. Throws `PuzzleError` for a malformed board, and for the
 * solution of one that has none. With `solution`, it also throws as `solve` does.
 */
export type ToSvg<Puzzle> = (puzzle: Puzzle, options?: SvgOptions) => string;

const optionsSchema = v.strictObject({ solution: v.optional(v.boolean()) });

export function svgWriter<Puzzle, Solution>(
  kit: PuzzleKit<Puzzle, Solution>,
  schema: Schema<Puzzle>,
  draw: DrawPuzzle<Puzzle, Solution>,
): ToSvg<Puzzle> {
  function solutionOf(puzzle: Puzzle): Solution {
    const solution = kit.findSolution(puzzle);
    if (solution) return solution;
    throw new PuzzleError(kit.whyUnsolvable?.(puzzle)?.reason ?? puzzleErrors.noSolution);
  }
  return (unchecked, options = {}) => {
    const puzzle = validated(schema, unchecked, 'puzzle');
    if (!v.is(optionsSchema, options))
      throw new TypeError('The options of toSvg are { solution: true } or { solution: false }.');
    return svgText(draw(puzzle, options.solution ? solutionOf(puzzle) : undefined));
  };
}
