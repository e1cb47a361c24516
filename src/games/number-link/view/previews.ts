import type { TemplateResult } from 'lit';
import { Preview } from '../../../board/previews.ts';

/** The last path crosses `bridge` from side to side. */
function solved(preview: Preview, paths: number[][], bridge?: number): TemplateResult {
  paths.forEach((cells, index) => {
    if (bridge && index === paths.length - 1) preview.deck(bridge);
    preview
      .line(index, cells)
      .disc(index, cells[0], index + 1)
      .disc(index, cells.at(-1)!, index + 1);
  });
  return preview.render();
}

// prettier-ignore
export const previews: Record<string, TemplateResult> = {
  levels: solved(new Preview(1), [[4, 0, 1, 2, 3], [12, 8, 9, 5, 6, 7], [13, 14, 10, 11, 15]]),
  walls: solved(
    new Preview(5, { walls: [[0, 1], [8, 9], [4, 8], [5, 6], [6, 10], [10, 11]] }),
    [[0, 4, 5, 1, 2, 3], [8, 12, 13, 9, 10], [6, 7, 11, 15, 14]],
  ),
  shapes: solved(new Preview(2, { holes: [0, 3, 12, 15] }), [[4, 5, 1, 2], [8, 9, 13, 14], [7, 6, 10, 11]]),
  bridges: solved(new Preview(6), [[2, 1, 5, 9, 8, 12], [13, 14, 10, 11, 15], [0, 4, 5, 6, 7, 3]], 5),
  warps: solved(new Preview(4), [[0, 1, 13, 12, 8], [5, 4, 7, 3, 2, 6], [9, 10, 14, 15, 11]]),
  hexes: solved(new Preview(3, { grid: 'hex' }), [[8, 4, 0, 1, 2, 3], [12, 13, 9, 5, 6, 7], [14, 10, 11, 15]]),
  master: solved(
    new Preview(11, { holes: [3, 12], walls: [[10, 14], [7, 11]] }),
    [[2, 1, 5, 9, 13, 14, 15], [10, 11, 8], [0, 4, 5, 6, 7]],
    5,
  ),
};
