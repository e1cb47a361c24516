import { LINE, type Marks } from '../../logic/marks.ts';
import { numbersAlong, type PathGrid } from './path-grid.ts';

export interface Path {
  /** Two or more, starting on one of the grid's `ends` if it has one. */
  cells: number[];
  /** The numbers that it passes, in order. */
  numbers: number[];
  /** How many of the grid's `ends` it holds: 0 for a loose fragment, and 2 once it is joined. */
  anchors: number;
}

/** A position, read as paths. */
export interface PathLayout {
  grid: PathGrid;
  marks: Marks;
  /** For each cell, those that a line joins it to. */
  links: number[][];
  paths: Path[];
  pathAt: (Path | undefined)[];
  /** How many paths run from end to end. */
  joined: number;
  /** The cells that must still be filled although every path is joined. */
  gaps: number[];
}

export const isJoined = (path: Path | undefined): boolean => path?.anchors === 2;

/** A loop belongs to no path. The lines must be on the board, and must not branch. */
export function trace(grid: PathGrid, marks: Marks): PathLayout {
  const { ends } = grid;
  const links = linksOf(grid, marks);
  const paths: Path[] = [];
  const pathAt = links.map((): Path | undefined => undefined);
  for (const start of [...ends, ...links.keys()]) {
    if (pathAt[start] || links[start].length !== 1) continue;
    const cells = [start];
    for (let next: number | undefined = links[start][0]; next !== undefined;) {
      const previous: number = cells[cells.push(next) - 2];
      next = links[next].find((cell) => cell !== previous);
    }
    const anchors = cells.filter((cell) => ends.has(cell)).length;
    const path = { cells, numbers: numbersAlong(grid, cells), anchors };
    paths.push(path);
    for (const cell of cells) pathAt[cell] = path;
  }
  const joined = paths.filter(isJoined).length;
  const mustFill = grid.fill && 2 * joined === ends.size;
  const gaps = mustFill ? grid.topology.cells.filter((cell) => !isJoined(pathAt[cell])) : [];
  return { grid, marks, links, paths, pathAt, joined, gaps };
}

export function linksOf(grid: PathGrid, marks: Marks): number[][] {
  const links = grid.numbers.map((): number[] => []);
  marks.forEach((mark, edge) => {
    if (mark !== LINE) return;
    const [a, b] = grid.topology.cellsOfEdge(edge);
    links[a].push(b);
    links[b].push(a);
  });
  return links;
}

/** The path through `cell`, in two parts that both start there: towards its first cell, and its last. */
export function sidesOf({ pathAt }: PathLayout, cell: number): [number[], number[]] {
  const cells = pathAt[cell]?.cells ?? [cell];
  const index = cells.indexOf(cell);
  return [cells.slice(0, index + 1).reverse(), cells.slice(index)];
}
