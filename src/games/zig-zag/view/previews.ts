import type { TemplateResult } from 'lit';
import { Preview } from '../../../board/previews.ts';

/** One for each stop, and for the part of the path that follows it. */
const HUES = [1, 4, 11, 0];

function solved(preview: Preview, path: number[]): TemplateResult {
  const stops = HUES.map((_, index) => Math.round((index * (path.length - 1)) / (HUES.length - 1)));
  stops.slice(1).forEach((end, index) => preview.line(HUES[index], path.slice(stops[index], end + 1), 0.44));
  stops.forEach((place, index) => preview.disc(HUES[index], path[place], index + 1));
  return preview.render();
}

const WINDING = [0, 1, 2, 3, 7, 6, 5, 4, 8, 12, 13, 9, 10, 11, 15, 14];

export const previews: Record<string, TemplateResult> = {
  levels: solved(new Preview(1), WINDING),
  shapes: solved(new Preview(2, { holes: [0, 3, 12, 15] }), [1, 2, 6, 7, 11, 10, 14, 13, 9, 8, 4, 5]),
  warps: solved(new Preview(4), [5, 1, 0, 4, 7, 3, 2, 6, 10, 14, 15, 11, 8, 12, 13, 9]),
  hexes: solved(new Preview(3, { grid: 'hex' }), WINDING),
};
