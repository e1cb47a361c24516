import { disc, drawDisc } from '../../../board/paths/art/marks.ts';
import { lengthToShow } from '../../../board/paths/art/tutorial.ts';
import type { Path, PathLayout } from '../../../board/paths/layout.ts';
import type { PathGrid } from '../../../board/paths/path-grid.ts';
import type { PathStyle } from '../../../board/paths/style.ts';
import type { Palette } from '../../../board/view/art/palette.ts';
import { mixColour } from '../../../render/colour.ts';
import { playMessages as m } from '../messages/play.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { pathGridOf } from '../rules/game.ts';

/** Places in the palette, from cyan through violet to orange. */
const SPECTRUM = [6, 1, 4, 11, 0, 5];
/** The last stop is a square. */
const LAST_CORNER = 0.4;

/** Each step of the finished path has its own colour, so a path never changes colour as it grows. */
function colour({ paths }: Palette, { numbers, topology }: PathGrid, from: number, steps: number): number {
  const share = Math.min(1, steps / topology.area);
  const place = (numbers[from] === 1 ? share : 1 - share) * (SPECTRUM.length - 1);
  return mixColour(paths[SPECTRUM[Math.floor(place)]], paths[SPECTRUM[Math.ceil(place)]], place % 1);
}

/** A stop that no path has reached is dark in every theme, so that it never outshines the path. */
const waitingColour = ({ glow, cell, neutral, ink }: Palette): number =>
  glow ? mixColour(cell, neutral, 0.55) : ink;

function mainPath({ grid: { ends }, pathAt }: PathLayout): Path | undefined {
  const [first] = ends;
  return pathAt[first];
}

function lastStop({ numbers, ends }: PathGrid): number {
  const [, last] = ends;
  return numbers[last];
}

const nextStop = (layout: PathLayout): number => (mainPath(layout)?.numbers.length ?? 0) + 1;

export const style: PathStyle<Puzzle> = {
  pathGridOf,
  // The path is long and lies beside itself, so brushing against it must not throw half of it away.
  rewind: 2,
  tutorial: (puzzle, cells: number[]) =>
    cells.slice(0, Math.max(cells.indexOf(puzzle.stops[1]) + 1, lengthToShow(puzzle, cells))),
  nameNumber: (grid, number) => (number === lastStop(grid) ? m.lastStop : m.stop)({ number }),
  namePath: (number) => m.path({ number }),
  progress(layout) {
    const { grid } = layout;
    const path = mainPath(layout);
    if (!path) return m.start({ last: lastStop(grid) });
    const left = grid.topology.area - path.cells.length;
    return left ? m.progress({ next: nextStop(layout), left }) : m.finished;
  },
  colour,
  drawNumber(batch, palette, layout, placement) {
    const { grid, pathAt } = layout;
    const number = grid.numbers[placement.cell];
    const corner = number === lastStop(grid) ? LAST_CORNER : 1;
    const path = pathAt[placement.cell];
    const face = path?.anchors
      ? colour(palette, grid, path.cells[0], path.cells.indexOf(placement.cell))
      : waitingColour(palette);
    drawDisc(batch, palette, placement, face, number, corner);
    if (number === nextStop(layout)) disc(batch, placement, 0.11, corner).outline(0.06).tint(palette.accent);
  },
};
