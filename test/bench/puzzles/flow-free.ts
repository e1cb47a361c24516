import type { Puzzle, Solution } from '../../../src/games/number-link/puzzle/types.ts';

export interface Level {
  puzzle: Puzzle;
  solution: Solution;
}

/** A cell's number may be followed by how it is drawn. */
const cellsOf = (text: string, separator: string): number[] =>
  text ? text.split(separator).map((cell) => parseInt(cell, 10)) : [];

/**
 * Reads one line of a Flow Free pack: a header, then the solution's paths, apart by `;`. The header's first field
 * is the size, after `W_` if the board wraps or `X_` for hexagons. Its fifth to seventh list bridges, holes and walls.
 */
export function readFlowFree(line: string): Level {
  const [header, ...paths] = line.trim().split(';');
  const [size, , , , bridges = '', holes = '', walls = ''] = header.split(',');
  const [width, height = width] = size.match(/\d+/g)!.map(Number);
  const solution = paths.map((path) => cellsOf(path, ','));
  const puzzle: Puzzle = {
    width,
    height,
    pairs: solution.map((path) => [path[0], path.at(-1)!]),
    fill: true,
    bridges: cellsOf(bridges, ':'),
    holes: cellsOf(holes, ':'),
    walls: walls ? walls.split(':').map((wall) => cellsOf(wall, '|') as [number, number]) : [],
    wrap: size.startsWith('W_'),
    ...(size.startsWith('X_') && { grid: 'hex' }),
  };
  return { puzzle, solution };
}
