import { inEnglish } from '../core/translate.ts';
import type { Grid } from '../logic/grid.ts';
import type { Hint, Hinter, Marks, Move } from '../logic/marks.ts';
import { nameCell } from '../logic/messages/cells.ts';
import type { Coaching } from '../progress/game-manifest.ts';

/** What a language model must be told of one logic game. Prompts are always in English. */
export interface CoachingParts<Puzzle> {
  /** The rules, and how to read `picture`. */
  primer: string;
  hint: Hinter<Puzzle>;
  picture: (puzzle: Puzzle, marks: Marks) => string;
  describe: (puzzle: Puzzle, move: Move) => string;
  /** The steps of the hint's reasoning that the player sees drawn, if it has any. */
  reasoning?: (puzzle: Puzzle, hint: Hint) => string[];
}

export const describeCell = (grid: Grid, cell: number): string => inEnglish(nameCell(grid, cell));

export function boardCoaching<Puzzle extends Grid>({
  primer,
  hint,
  picture,
  describe,
  reasoning,
}: CoachingParts<Puzzle>): Coaching {
  return (state) => {
    const { puzzle, marks } = state as { puzzle: Puzzle; marks: Marks };
    const given = hint(puzzle, marks, true);
    const { sentence, focus, cells, move, premise } = given;
    const conclusion = move.filter(([index]) => !premise?.some(([earlier]) => earlier === index));
    const prompt = [
      primer,
      picture(puzzle, marks),
      ...(premise ? [`Easy steps that the hint takes as played: ${describe(puzzle, premise)}.`] : []),
      `The hint, about ${describeCell(puzzle, focus)}: ${inEnglish(sentence)}`,
      ...(reasoning?.(puzzle, given) ?? []),
      `Other cells that it rests on: ${cells.map((cell) => describeCell(puzzle, cell)).join('; ') || 'none'}.`,
      `What follows: ${describe(puzzle, conclusion)}.`,
    ].join('\n\n');
    return { sentence, prompt };
  };
}
