import type { Arrow, Puzzle } from '../puzzle/types.ts';

/** Replaces each arrow with what `change` gives. One left with under two cells goes, and its key with it. */
export function mapArrows(puzzle: Puzzle, change: (arrow: Arrow) => Arrow): Puzzle {
  const changed = puzzle.arrows.map(change);
  const arrows = changed.filter(({ length }) => length > 1);
  const keys = puzzle.keys
    ?.map(({ arrow, symbol }) => ({ arrow: arrows.indexOf(changed[arrow]), symbol }))
    .filter(({ arrow }) => arrow >= 0);
  return { ...puzzle, arrows, ...(keys && { keys }) };
}

export const turnArrowAt = (puzzle: Puzzle, cell: number): Puzzle =>
  mapArrows(puzzle, (arrow) => (arrow.includes(cell) ? arrow.toReversed() : arrow));

export const removeArrowAt = (puzzle: Puzzle, cell: number): Puzzle =>
  mapArrows(puzzle, (arrow) => (arrow.includes(cell) ? [] : arrow));
