import { cellCount, columnOf, type Grid, rowOf } from '../../logic/grid.ts';
import type { Rect } from '../../render/camera.ts';

/** The covered cells as a few rectangles. A plain board is one, however large it is. */
export function slabsOf(grid: Grid, covers: (cell: number) => boolean): Rect[] {
  const slabs: Rect[] = [];
  for (let cell = 0; cell < cellCount(grid); cell++) {
    if (!covers(cell)) continue;
    const x = columnOf(grid, cell);
    const y = rowOf(grid, cell);
    let width = 1;
    for (; x + width < grid.width && covers(cell + 1); cell++) width++;
    const above = slabs.find((slab) => slab.x === x && slab.width === width && slab.y + slab.height === y);
    if (above) above.height++;
    else slabs.push({ x, y, width, height: 1 });
  }
  return slabs;
}
