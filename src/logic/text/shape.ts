// How both path games write a board's shape. A line `wrap` or `hex` stands above the rows, `#` is a hole and `+` a
// bridge. Each cell carries the walls on its right and below it, drawn as they lie: `.|`, `._`, and `\._/` on a hexagon.
import { PuzzleError } from '../errors.ts';
import { puzzleErrors as m } from '../messages/errors.ts';
import { NARROWEST_WRAP } from '../shape-schema.ts';
import type { Shape } from '../shape.ts';
import { DOWN, DOWN_LEFT, LEFT, RIGHT } from '../tiling.ts';
import { NONE, Topology } from '../topology.ts';
import { formatRows, isSize, type TextGrid } from './grid.ts';
import { type Line, trimmed } from './lines.ts';

export const HOLE = '#';
export const BRIDGE = '+';

/** By direction. */
const WALL_MARKS = { square: ['|', '_'], hex: ['/', '_', '\\'] };
const MARKED_CELL = /^(\\?)(.*?)([_|/\\]{0,3})$/su;

/** A cell as written, without its walls. */
export const signOf = (field: string): string => MARKED_CELL.exec(field)![2];

/** Takes out the lines that hold nothing but `known` words, and such words after the size. */
export function takeKeywords(lines: Line[], known: string[]): { keywords: Set<string>; rest: Line[] } {
  const keywords = new Set<string>();
  const rest = lines.flatMap((line) => {
    const words = trimmed(line.text.replaceAll('"', ''))
      .toLowerCase()
      .split(/[\s,;]+/);
    const found = words.filter((word) => known.includes(word));
    const text = words.filter((word) => !known.includes(word)).join(' ');
    if (found.length === 0 || (text && !isSize(text))) return [line];
    for (const word of found) keywords.add(word);
    return text ? [{ ...line, text }] : [];
  });
  return { keywords, rest };
}

/** Holes and bridges are left out, since a wall may stand beside them. */
const boxOf = ({ width, height, wrap, grid }: Shape): Topology => new Topology({ width, height, wrap, grid });

function readWalls(box: Topology, { rows, width }: TextGrid): [number, number][] {
  const { grid } = box.shape;
  const marks = WALL_MARKS[grid ?? 'square'];
  const edges = new Set<number>();
  for (const [row, { cells, number: line, text }] of rows.entries()) {
    if (!grid && /^ *\|/.test(text)) edges.add(box.edgeAt(row * width, LEFT));
    for (const [column, field] of cells.entries()) {
      const [, before, , after] = MARKED_CELL.exec(field)!;
      for (const mark of before + after) {
        if (!marks.includes(mark)) throw new PuzzleError(grid ? m.wallOnHexagons : m.wallOnSquares, line);
        edges.add(box.edgeAt(row * width + column, marks.indexOf(mark)));
      }
    }
  }
  edges.delete(NONE);
  return [...edges].sort((a, b) => a - b).map((edge) => box.cellsOfEdge(edge));
}

/** The shape has only the fields in which it differs from a plain board. */
export function readShape(textGrid: TextGrid, keywords: Set<string>): Shape {
  const { width, height, rows } = textGrid;
  const signs = rows.flatMap(({ cells }) => cells.map(signOf));
  const [holes, bridges] = [HOLE, BRIDGE].map((wanted) =>
    [...signs.keys()].filter((cell) => signs[cell] === wanted),
  );
  const shape: Shape = {
    width,
    height,
    ...(holes.length > 0 && { holes }),
    ...(bridges.length > 0 && { bridges }),
    ...(keywords.has('wrap') && { wrap: true }),
    ...(keywords.has('hex') && { grid: 'hex' }),
  };
  if (shape.grid && (shape.wrap || shape.bridges)) throw new PuzzleError(m.hexagonsWithWarps);
  if (shape.wrap && Math.min(width, height) < NARROWEST_WRAP)
    throw new PuzzleError(m.narrowWrap({ limit: NARROWEST_WRAP }));
  const walls = readWalls(boxOf(shape), textGrid);
  return walls.length > 0 ? { ...shape, walls } : shape;
}

/** The keyword, if the shape needs one, and then the rows. `numbers` has each cell's number, or 0. */
export function formatShape(shape: Shape, numbers: number[]): string[] {
  const { holes = [], bridges = [], walls = [], wrap, grid } = shape;
  const signs = numbers.map((number) => String(number || '.'));
  for (const cell of holes) signs[cell] = HOLE;
  for (const cell of bridges) signs[cell] = BRIDGE;
  const digits = Math.max(...signs.map(({ length }) => length));
  const box = boxOf(shape);
  const walled = new Set(walls.map(([a, b]) => box.edgeBetween(a, b)));
  const write = (sign: string, cell: number): string => {
    if (walled.size === 0) return sign.padStart(digits);
    const mark = (direction: number): string =>
      walled.has(box.edgeAt(cell, direction)) ? WALL_MARKS[grid ?? 'square'][direction] : '';
    if (!grid) return sign.padStart(digits) + mark(DOWN).padEnd(1) + mark(RIGHT).padEnd(1);
    return (mark(DOWN_LEFT) + sign).padStart(digits + 1) + (mark(DOWN) + mark(RIGHT)).padEnd(2);
  };
  const rows = formatRows(shape, signs.slice(0, box.size).map(write)).map((row) => row.trimEnd());
  return [...(wrap ? ['wrap'] : []), ...(grid ? [grid] : []), ...rows];
}
