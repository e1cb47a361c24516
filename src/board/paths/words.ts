import type { Grid } from '../../logic/grid.ts';
import { CROSS, LINE } from '../../logic/marks.ts';
import { isJoined, type Layout, type Path } from './layout.ts';
import type { PathStyle } from './style.ts';

export const namePath = <Puzzle extends Grid>(style: PathStyle<Puzzle>, path: Path): string =>
  path.anchors ? style.namePath(path) : 'a loose line';

const DIRECTIONS = ['right', 'down', 'left', 'up'];

/** What each cell holds, in words that need no colour. */
export function labelsOf<Puzzle extends Grid>(style: PathStyle<Puzzle>, layout: Layout): string[] {
  const { course, marks, pathAt } = layout;
  const gaps = new Set(layout.gaps);
  const features: [name: string, has: (edge: number) => boolean][] = [
    ['linked', (edge) => marks[edge] === LINE],
    ['wall', (edge) => course.walls.has(edge)],
    ['ruled out', (edge) => marks[edge] === CROSS],
  ];
  return course.numbers.map((number, cell) => {
    const path = pathAt[cell];
    const words = [];
    if (number) words.push(style.nameNumber(course, number));
    if (path || !number) words.push(path ? namePath(style, path) : 'empty');
    if (isJoined(path)) words.push('joined');
    if (gaps.has(cell)) words.push('must be filled');
    // An edge that leaves the board has no feature.
    const edges = [2 * cell, 2 * cell + 1, 2 * (cell - 1), 2 * (cell - course.width) + 1];
    for (const [name, has] of features) {
      if (edges.some(has))
        words.push(`${name} ${DIRECTIONS.filter((_, side) => has(edges[side])).join(' and ')}`);
    }
    return words.join(', ');
  });
}

export function captionOf<Puzzle extends Grid>(style: PathStyle<Puzzle>, layout: Layout): string {
  const { length } = layout.gaps;
  if (length === 0) return style.progress(layout);
  return `Every cell must be used. Fill the ${length === 1 ? 'marked one' : `${length} marked ones`}.`;
}
