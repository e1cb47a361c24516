import type { Message } from '../../core/catalogue.ts';
import type { Translate } from '../../core/translate.ts';
import { cellCount } from '../../logic/grid.ts';
import { CROSS, LINE } from '../../logic/marks.ts';
import type { Heading } from '../../logic/tiling.ts';
import { warpFrom } from '../../logic/warps.ts';
import { labelCacheOf } from '../label-cache.ts';
import { pathMessages as m } from '../messages/paths.ts';
import { boardMessages } from '../messages/play.ts';
import { isJoined, type Path, type PathLayout } from './layout.ts';
import type { PathStyle } from './style.ts';

export const namePath = (style: PathStyle, path: Path): Message =>
  path.anchors ? style.namePath(path.numbers[0]) : m.looseLine;

function contentsOf(style: PathStyle, { grid, pathAt }: PathLayout, cell: number): Message[] {
  const { topology, numbers } = grid;
  const name = (path: Path | undefined): Message => (path ? namePath(style, path) : boardMessages.empty);
  const path = pathAt[cell];
  const deck = topology.deckOf(cell);
  if (topology.holes.has(cell)) return [m.hole];
  if (deck !== undefined) return [m.bridge({ across: name(path), down: name(pathAt[deck]) })];
  const items: Message[] = [];
  if (numbers[cell]) items.push(style.nameNumber(grid, numbers[cell]));
  if (path || !numbers[cell]) items.push(name(path));
  if (isJoined(path)) items.push(m.joined);
  return items;
}

function describeSides({ grid, marks }: PathLayout, cell: number): Message[] {
  const { topology } = grid;
  const features: [describe: typeof m.wall, has: (edge: number, heading: Heading) => boolean][] = [
    [m.linked, (edge) => marks[edge] === LINE],
    [m.wall, (edge) => topology.walls.has(edge)],
    [m.warp, (_edge, heading) => warpFrom(topology, cell, heading) !== undefined],
    [m.ruledOut, (edge) => marks[edge] === CROSS],
  ];
  return features.flatMap(([describe, has]) => {
    const sides = topology.tiling.headings
      .filter((heading) => has(topology.edgeAt(cell, heading.direction), heading))
      .map(({ name }): Message => m[name]);
    if (sides.length === 0) return [];
    return describe({ sides: sides.reduce((first, second) => m.bothSides({ first, second })) });
  });
}

/** What each cell of the box holds, in words that need no colour. */
export function labelsOf(style: PathStyle, layout: PathLayout, t: Translate): string[] {
  const { grid, marks, pathAt } = layout;
  const { topology } = grid;
  const gaps = new Set(layout.gaps);
  const cached = labelCacheOf(grid, t);
  const keyOf = (path: Path | undefined): number =>
    path ? 4 * (path.numbers[0] ?? 0) + path.anchors + 1 : 0;
  return Array.from({ length: cellCount(grid) }, (_, cell) => {
    const deck = topology.deckOf(cell) ?? cell;
    const isGap = gaps.has(cell) || gaps.has(deck);
    // All that a move can change of a label.
    let key = `${keyOf(pathAt[cell])} ${keyOf(pathAt[deck])} ${isGap}`;
    for (const { direction } of topology.tiling.headings) key += marks[topology.edgeAt(cell, direction)];
    return cached(cell, key, () =>
      [...contentsOf(style, layout, cell), ...(isGap ? [m.mustBeFilled] : []), ...describeSides(layout, cell)]
        .map(t)
        .join(', '),
    );
  });
}

export const captionOf = (style: PathStyle, layout: PathLayout, lesson?: Message): Message =>
  layout.gaps.length > 0 ? m.fillGaps({ count: layout.gaps.length }) : (lesson ?? style.progress(layout));
