import { cellsOfEdge } from '../../logic/grid.ts';
import { LINE, type Marks } from '../../logic/marks.ts';
import { type Course, numbersAlong } from './course.ts';

export interface Path {
  /** Two or more, from an end of the course if it holds one. */
  cells: number[];
  /** The numbers that it passes, in order. */
  numbers: number[];
  /** How many ends of the course it holds: 0 for a loose fragment, and 2 once it is joined. */
  anchors: number;
}

/** A position, read as paths. */
export interface Layout {
  course: Course;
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
export function trace(course: Course, marks: Marks): Layout {
  const { ends } = course;
  const links = linksOf(course, marks);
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
    const path = { cells, numbers: numbersAlong(course, cells), anchors };
    paths.push(path);
    for (const cell of cells) pathAt[cell] = path;
  }
  const joined = paths.filter(isJoined).length;
  const mustFill = course.fill && 2 * joined === ends.size;
  const gaps = mustFill ? [...links.keys()].filter((cell) => !isJoined(pathAt[cell])) : [];
  return { course, marks, links, paths, pathAt, joined, gaps };
}

export function linksOf(course: Course, marks: Marks): number[][] {
  const links = course.numbers.map((): number[] => []);
  marks.forEach((mark, edge) => {
    if (mark !== LINE) return;
    const [a, b] = cellsOfEdge(course, edge);
    links[a].push(b);
    links[b].push(a);
  });
  return links;
}

/** The path through `cell`, in two parts that both start there: towards its first cell, and its last. */
export function sidesOf({ pathAt }: Layout, cell: number): [number[], number[]] {
  const cells = pathAt[cell]?.cells ?? [cell];
  const index = cells.indexOf(cell);
  return [cells.slice(0, index + 1).reverse(), cells.slice(index)];
}
