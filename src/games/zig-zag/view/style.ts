import type { Palette } from '../../../board/art/palette.ts';
import { disc, drawDisc } from '../../../board/paths/art/marks.ts';
import type { Course } from '../../../board/paths/course.ts';
import type { Layout, Path } from '../../../board/paths/layout.ts';
import type { PathStyle } from '../../../board/paths/style.ts';
import { mixColour } from '../../../render/colour.ts';
import { courseOf } from '../rules/laws.ts';
import type { Puzzle } from '../puzzle/types.ts';

/** Places in the palette, from cyan through violet to orange. */
const SPECTRUM = [6, 1, 4, 11, 0, 5];
/** The last stop is a square. */
const LAST_CORNER = 0.4;

/** Each step of the finished path has its own colour, so a path never changes colour as it grows. */
function colour({ paths }: Palette, { numbers }: Course, from: number, steps: number): number {
  const share = Math.min(1, steps / numbers.length);
  const place = (numbers[from] === 1 ? share : 1 - share) * (SPECTRUM.length - 1);
  return mixColour(paths[SPECTRUM[Math.floor(place)]], paths[SPECTRUM[Math.ceil(place)]], place % 1);
}

/** A stop that no path has reached is dark in every theme, so that it never outshines the path. */
const waitingColour = ({ glow, cell, neutral, ink }: Palette): number =>
  glow ? mixColour(cell, neutral, 0.55) : ink;

function mainPath({ course: { ends }, pathAt }: Layout): Path | undefined {
  const [first] = ends;
  return pathAt[first];
}

function lastStop({ numbers, ends }: Course): number {
  const [, last] = ends;
  return numbers[last];
}

const nextStop = (layout: Layout): number => (mainPath(layout)?.numbers.length ?? 0) + 1;

export const style: PathStyle<Puzzle> = {
  courseOf,
  // The path is long and lies beside itself, so brushing against it must not throw half of it away.
  rewind: 2,
  lesson: ({ stops }, cells: number[]) => cells.slice(0, cells.indexOf(stops[1]) + 1),
  nameNumber: (course, number) => `${number === lastStop(course) ? 'last ' : ''}stop ${number}`,
  namePath: ({ numbers }) => `the path from stop ${numbers[0]}`,
  progress(layout) {
    const { course } = layout;
    const path = mainPath(layout);
    if (!path) return `Draw from 1 to ${lastStop(course)} in order, through every cell.`;
    const left = course.numbers.length - path.cells.length;
    return left
      ? `Next is stop ${nextStop(layout)}, with ${left} ${left > 1 ? 'cells' : 'cell'} to go`
      : 'Every cell is on the path';
  },
  colour,
  drawNumber(batch, palette, layout, token) {
    const { course, pathAt } = layout;
    const number = course.numbers[token.cell];
    const corner = number === lastStop(course) ? LAST_CORNER : 1;
    const path = pathAt[token.cell];
    const face = path?.anchors
      ? colour(palette, course, path.cells[0], path.cells.indexOf(token.cell))
      : waitingColour(palette);
    drawDisc(batch, palette, token, face, number, corner);
    if (number === nextStop(layout)) disc(batch, token, 0.11, corner).outline(0.06).tint(palette.accent);
  },
};
