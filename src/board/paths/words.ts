import { edgeBetween, type Grid, neighboursOf } from '../../logic/grid.ts';
import { CROSS, LINE } from '../../logic/marks.ts';
import { isJoined, type Layout, type Path } from './layout.ts';
import type { PathStyle } from './style.ts';

export const namePath = <Puzzle extends Grid>(style: PathStyle<Puzzle>, path: Path): string =>
  path.anchors ? style.namePath(path) : 'a loose line';

function directionOf({ width }: Grid, from: number, to: number): string {
  if (Math.abs(to - from) === width) return to > from ? 'down' : 'up';
  return to > from ? 'right' : 'left';
}

/** What each cell holds, in words that need no colour. */
export function labelsOf<Puzzle extends Grid>(style: PathStyle<Puzzle>, layout: Layout): string[] {
  const { course, marks, pathAt } = layout;
  const gaps = new Set(layout.gaps);
  return course.numbers.map((number, cell) => {
    const path = pathAt[cell];
    const sides = (name: string, has: (edge: number) => boolean): string => {
      const found = neighboursOf(course, cell).filter((other) => has(edgeBetween(course, cell, other)));
      return found.length > 0
        ? `${name} ${found.map((other) => directionOf(course, cell, other)).join(' and ')}`
        : '';
    };
    return [
      number && style.nameNumber(course, number),
      path ? namePath(style, path) : !number && 'empty',
      isJoined(path) && 'joined',
      gaps.has(cell) && 'must be filled',
      sides('linked', (edge) => marks[edge] === LINE),
      sides('wall', (edge) => course.walls.has(edge)),
      sides('ruled out', (edge) => marks[edge] === CROSS),
    ]
      .filter(Boolean)
      .join(', ');
  });
}

export function captionOf<Puzzle extends Grid>(style: PathStyle<Puzzle>, layout: Layout): string {
  const { length } = layout.gaps;
  if (length === 0) return style.progress(layout);
  return `Every cell must be used. Fill the ${length === 1 ? 'marked one' : `${length} marked ones`}.`;
}
