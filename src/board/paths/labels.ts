import type { Message } from '../../core/catalogue.ts';
import type { Translate } from '../../core/translate.ts';
import { CROSS, LINE } from '../../logic/marks.ts';
import { labelCacheOf } from '../label-cache.ts';
import { pathMessages as m } from '../messages/paths.ts';
import { boardMessages } from '../messages/play.ts';
import { isJoined, type Path, type PathLayout } from './layout.ts';
import type { PathStyle } from './style.ts';

export const namePath = (style: PathStyle, path: Path): Message =>
  path.anchors ? style.namePath(path.numbers[0]) : m.looseLine;

const SIDES = [m.right, m.down, m.left, m.up];

/** What each cell holds, in words that need no colour. */
export function labelsOf(style: PathStyle, layout: PathLayout, t: Translate): string[] {
  const { grid, marks, pathAt } = layout;
  const gaps = new Set(layout.gaps);
  const cached = labelCacheOf(grid, t);
  const features: [describe: typeof m.wall, has: (edge: number) => boolean][] = [
    [m.linked, (edge) => marks[edge] === LINE],
    [m.wall, (edge) => grid.walls.has(edge)],
    [m.ruledOut, (edge) => marks[edge] === CROSS],
  ];
  const word = (cell: number, edges: number[]): string => {
    const number = grid.numbers[cell];
    const path = pathAt[cell];
    const items: Message[] = [];
    if (number) items.push(style.nameNumber(grid, number));
    if (path || !number) items.push(path ? namePath(style, path) : boardMessages.empty);
    if (isJoined(path)) items.push(m.joined);
    if (gaps.has(cell)) items.push(m.mustBeFilled);
    for (const [describe, has] of features) {
      const sides = SIDES.filter((_, side) => has(edges[side]));
      if (sides.length > 0)
        items.push(describe({ sides: sides.reduce((first, second) => m.bothSides({ first, second })) }));
    }
    return items.map(t).join(', ');
  };
  return pathAt.map((path, cell) => {
    // An edge that leaves the board has no feature.
    const edges = [2 * cell, 2 * cell + 1, 2 * (cell - 1), 2 * (cell - grid.width) + 1];
    // All that a move can change of a label, as the digits of one number in base 4.
    let key = path?.numbers[0] ?? 0;
    key = 4 * key + (path ? path.anchors + 1 : 0);
    key = 4 * key + Number(gaps.has(cell));
    for (const edge of edges) key = 4 * key + (edge < 0 ? 0 : marks[edge]);
    return cached(cell, key, () => word(cell, edges));
  });
}

export const captionOf = (style: PathStyle, layout: PathLayout): Message =>
  layout.gaps.length > 0 ? m.fillGaps({ count: layout.gaps.length }) : style.progress(layout);
