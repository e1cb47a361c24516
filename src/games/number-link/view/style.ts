import { disc, drawDisc } from '../../../board/paths/art/marks.ts';
import { lengthToShow } from '../../../board/paths/art/tutorial.ts';
import { isJoined } from '../../../board/paths/layout.ts';
import type { PathStyle } from '../../../board/paths/style.ts';
import { pathColour } from '../../../board/view/art/palette.ts';
import { playMessages as m } from '../messages/play.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { pathGridOf } from '../rules/game.ts';

export const style: PathStyle<Puzzle> = {
  pathGridOf,
  rewind: Infinity,
  tutorial(puzzle, paths: number[][]) {
    const byLength = paths.toSorted((a, b) => a.length - b.length);
    return byLength.find((cells) => lengthToShow(puzzle, cells)) ?? byLength[0];
  },
  nameNumber: (_course, number) => m.number({ number }),
  namePath: (number) => m.path({ number }),
  progress({ grid, paths, pathAt, joined }) {
    if (paths.length === 0) return grid.fill ? m.startAndFill : m.start;
    const pairs = grid.ends.size / 2;
    const percent = Math.floor((100 * pathAt.filter(Boolean).length) / grid.topology.area);
    return grid.fill ? m.progressAndFill({ joined, pairs, percent }) : m.progress({ joined, pairs });
  },
  colour: (palette, { numbers }, from) => pathColour(palette, numbers[from] - 1),
  drawNumber(batch, palette, { grid, pathAt }, placement) {
    const number = grid.numbers[placement.cell];
    const colour = pathColour(palette, number - 1);
    drawDisc(batch, palette, placement, colour, number);
    // A ring marks a joined pair, so that this does not depend on colour.
    if (isJoined(pathAt[placement.cell])) disc(batch, placement, 0.085).outline(0.04).tint(colour);
  },
};
