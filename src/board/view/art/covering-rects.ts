import { cellCount, columnOf, type Grid, rowOf } from '../../../logic/grid.ts';
import type { Rect } from '../../../render/camera.ts';

/** The covered cells as a few rectangles. A plain board is one, however large it is. */
export function coveringRects(grid: Grid, covers: (cell: number) => boolean): Rect[] {
  const rects: Rect[] = [];
  for (let cell = 0; cell < cellCount(grid); cell++) {
    if (!covers(cell)) continue;
    const x = columnOf(grid, cell);
    const y = rowOf(grid, cell);
    let width = 1;
    for (; x + width < grid.width && covers(cell + 1); cell++) width++;
    const above = rects.find((rect) => rect.x === x && rect.width === width && rect.y + rect.height === y);
    if (above) above.height++;
    else rects.push({ x, y, width, height: 1 });
  }
  return rects;
}
