import type { Point } from '../../../../../core/maths.ts';
import { centreOf } from '../../../../../logic/shape.ts';
import type { Puzzle } from '../../types.ts';
import type { Links } from './links.ts';
import { Propagation } from './propagation.ts';

/** How much it counts that the board is one cell longer in the direction of a sweep, so that its lines are short. */
const LENGTH_WEIGHT = 0.05;
/** More than the length of any line of cells. */
const LINE_SPACING = 1000;

/** The cells in the order of a search: line by line, from the side where the choices are fewest. */
export function sweepOrder(links: Links, puzzle: Puzzle): number[] {
  const { cells, tiling } = links.topology;
  const state = new Propagation(links, cells, 'taut');
  if (!state.start(puzzle.pairs, false)) return cells;
  const undecided = cells.filter((cell) => state.hasChoice(cell));
  if (undecided.length === 0) return cells;

  const centres: Point[] = [];
  /** From the middle of the board to the middle of its choices. */
  const lean = { x: 0, y: 0 };
  const choices = cells.reduce((sum, cell) => sum + state.choicesAt(cell), 0);
  for (const cell of cells) {
    const { x, y } = (centres[cell] = centreOf(puzzle, cell));
    const weight = state.choicesAt(cell) / choices - 1 / cells.length;
    lean.x += weight * x;
    lean.y += weight * y;
  }
  const meritOf = (line: Point): number => {
    const depths = undecided.map((cell) => across(line, centres[cell]));
    return across(line, lean) + LENGTH_WEIGHT * (Math.max(...depths) - Math.min(...depths));
  };
  const merits = tiling.headings.map(meritOf);
  const line = tiling.headings[merits.indexOf(Math.max(...merits))];
  const places = centres.map(
    (centre) => LINE_SPACING * across(line, centre) + line.x * centre.x + line.y * centre.y,
  );
  return cells.sort((a, b) => places[a] - places[b]);
}

const across = (line: Point, { x, y }: Point): number => line.x * y - line.y * x;
