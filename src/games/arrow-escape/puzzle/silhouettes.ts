import { cellCount, columnOf, type Grid, rowOf } from '../../../logic/grid.ts';

/** Outlines are drawn on a square this wide, with x counted from its middle and y from its top. */
const SPAN = 20;

interface Silhouette {
  /** It is not recognisable on a board with shorter sides. */
  smallest: number;
  /** Closed outlines as x, y, x, y… One inside another cuts a hole. */
  outlines: number[][];
  /** The outlines are the right half, and the left mirrors them. */
  mirrored?: boolean;
}

const box = (x1: number, y1: number, x2: number, y2: number): number[] => [x1, y1, x2, y1, x2, y2, x1, y2];
const half = (smallest: number, ...outlines: number[][]): Silhouette => ({
  smallest,
  outlines,
  mirrored: true,
});

// prettier-ignore
export const SILHOUETTES: Silhouette[] = [
  /* heart */ half(7, [-1, 5, 2.5, 0.5, 7, 0, 10.5, 3.5, 10.5, 10, -1, 22]),
  /* house */ half(9, [-1, -2, 11.5, 10, 8, 10, 8, 20, 2, 20, 2, 14, -1, 14]),
  /* tree */ half(11, [-1, -2, 6, 6, 3.5, 6, 9, 11.5, 5.5, 11.5, 11.5, 17, 2, 17, 2, 20, -1, 20]),
  /* mushroom */ half(11, [-1, 0, 4, 0, 8, 3, 10, 7, 10, 11.5, 3, 11.5, 4.5, 18, 3.5, 20, -1, 20]),
  /* cat */ half(13, [-1, 5, 3, 5, 9.5, -1.5, 9, 8, 10.5, 12, 9.5, 16.5, 5, 20, -1, 20], box(3, 9.5, 6, 12.5), [-1, 14, 2, 14, -1, 17.5]),
  /* star */ half(15, [-1, -4, 3.2, 6.5, 11.5, 6.7, 5.2, 12.8, 7.5, 21, -1, 15.7]),
  /* fish */ { smallest: 15, outlines: [[-10.5, 10, -7, 5.5, -3, 3.5, 2, 1, 1.5, 5, 5, 8.3, 10, 3, 10, 17, 5, 11.7, 1.5, 15, 2, 19, -3, 16.5, -7, 14.5], box(-6.7, 7.7, -4.7, 9.7)] },
  /* rocket */ half(15, [-1, -1.5, 3, 2.5, 5, 7, 5, 11, 9, 15, 9, 20.5, 4.5, 16.5, 2.5, 16.5, 2.5, 18, -1, 22], box(-1, 5.5, 1.7, 9)),
  /* crown */ half(15, [-1, -1, 4.7, 10, 10.5, 1, 8.5, 19, -1, 19], [-1, 11, 2, 14, -1, 17]),
  /* moon */ { smallest: 15, outlines: [[3, 0, -3, 0, -7.5, 3, -10, 7.5, -10, 12.5, -7.5, 17, -3, 20, 3, 20, 7.5, 17, 10.5, 11, 6, 13.5, 2, 13, -1, 10.5, -2, 7, -1, 3.5]] },
  /* butterfly */ half(17, [-1, 4.5, 1, 4.5, 1.5, 6, 5, 1.5, 10, 0, 10, 7, 5.5, 11, 9, 14, 8.5, 18.5, 4.5, 20, 1.5, 15, 1, 17.5, -1, 17.5], box(5.5, 4, 7.7, 6.3)),
  /* ghost */ half(17, [-1, 0, 3.5, 0, 7, 2.5, 9, 7, 9, 21, 5.5, 16.5, 3, 20.5, -1, 15.5], box(2, 6, 5.3, 10.5)),
  /* skull */ half(19, [-1, 0, 5, 0, 8.5, 3, 10, 7, 9, 13, 5.5, 15, 5.5, 20, 2.5, 20, 2.5, 17.5, 1.3, 17.5, 1.3, 20, -1, 20], [2, 7, 6.5, 6.5, 7, 10, 5.5, 11.5, 2, 11], [-1, 10, 1.7, 14.7, -1, 14.7]),
];

/** 1 for each cell whose middle lies in the silhouette, stretched over the board. */
export function shapeOf(grid: Grid, { outlines, mirrored }: Silhouette): Uint8Array {
  return new Uint8Array(cellCount(grid)).map((_, cell) => {
    const x = ((2 * columnOf(grid, cell) + 1 - grid.width) / grid.width) * (SPAN / 2);
    const y = ((rowOf(grid, cell) + 0.5) / grid.height) * SPAN;
    return outlines.filter((outline) => encloses(outline, mirrored ? Math.abs(x) : x, y)).length % 2;
  });
}

/** A ray from a point inside crosses the outline an odd number of times. */
function encloses(outline: number[], x: number, y: number): boolean {
  let inside = false;
  for (let at = 0; at < outline.length; at += 2) {
    const [fromX, fromY] = [outline[at], outline[at + 1]];
    const [toX, toY] = [outline[(at + 2) % outline.length], outline[(at + 3) % outline.length]];
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX)) inside = !inside;
  }
  return inside;
}
