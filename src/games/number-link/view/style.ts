import { pathColour } from '../../../board/art/palette.ts';
import { disc, drawDisc } from '../../../board/paths/art/marks.ts';
import { isJoined } from '../../../board/paths/layout.ts';
import type { PathStyle } from '../../../board/paths/style.ts';
import { courseOf } from '../rules/laws.ts';
import type { Puzzle } from '../puzzle/types.ts';

export const style: PathStyle<Puzzle> = {
  courseOf,
  rewind: Infinity,
  lesson: (_puzzle, paths: number[][]) => paths.toSorted((a, b) => a.length - b.length)[0],
  nameNumber: (_course, number) => `number ${number}`,
  namePath: ({ numbers }) => `path ${numbers[0]}`,
  progress({ course, paths, pathAt, joined }) {
    if (paths.length === 0) return `Join equal numbers${course.fill ? ', and fill every cell' : ''}.`;
    const pairs = `${joined} of ${course.ends.size / 2} pairs joined`;
    const filled = Math.floor((100 * pathAt.filter(Boolean).length) / pathAt.length);
    return course.fill ? `${pairs}, ${filled}% filled` : pairs;
  },
  colour: (palette, { numbers }, from) => pathColour(palette, numbers[from] - 1),
  drawNumber(batch, palette, { course, pathAt }, token) {
    const number = course.numbers[token.cell];
    const colour = pathColour(palette, number - 1);
    drawDisc(batch, palette, token, colour, number);
    // A ring tells a joined pair without colour.
    if (isJoined(pathAt[token.cell])) disc(batch, token, 0.085).outline(0.04).tint(colour);
  },
};
