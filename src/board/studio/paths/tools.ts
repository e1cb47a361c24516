import { mdiBridge, mdiNumeric1Circle, mdiSquareOffOutline, mdiWall } from '@mdi/js';
import type { Message } from '../../../core/catalogue.ts';
import { NONE } from '../../../logic/topology.ts';
import { pathStudioMessages as m } from '../../messages/studio.ts';
import type { Side, Stroke, StudioTool } from '../types.ts';
import { boxOf, clearCells, type PathSketch, withNumber } from './sketch.ts';

type Tool = StudioTool<PathSketch>;

/** Without `on`, the first side decides whether all get a wall or lose one. */
function setWalls(sketch: PathSketch, sides: Side[], on?: boolean): PathSketch {
  const box = boxOf(sketch);
  const walls = new Set(sketch.walls?.map(([a, b]) => box.edgeBetween(a, b)));
  const edges = sides
    .map(({ cell, direction }) => box.edgeAt(cell, direction))
    .filter((edge) => edge !== NONE);
  const adds = on ?? !walls.has(edges[0]);
  for (const edge of edges) walls[adds ? 'add' : 'delete'](edge);
  return { ...sketch, walls: [...walls].map((edge) => box.cellsOfEdge(edge)) };
}

/** The first cell decides whether all get one or lose one. Numbers stay. */
const paint =
  (field: 'holes' | 'bridges'): Tool['apply'] =>
  (sketch, { cells }) => {
    const free = [...new Set(cells)].filter((cell) => !sketch.numbers[cell]);
    const cleared = clearCells(sketch, free);
    return sketch[field]?.includes(free[0])
      ? cleared
      : { ...cleared, [field]: [...(cleared[field] ?? []), ...free] };
  };

/** A drag from a number moves it. Any other stroke is the game's to `place`. */
export const numberTool = (help: Message, place: Tool['apply']): Tool => ({
  label: m.number,
  help,
  icon: mdiNumeric1Circle,
  apply(sketch, stroke) {
    const { numbers } = sketch;
    const [from, to] = [stroke.cells[0], stroke.cells.at(-1)!];
    if (!numbers[from]) return place(sketch, stroke);
    return numbers[to] ? sketch : withNumber(clearCells(sketch, [from]), to, numbers[from]);
  },
});

export const wallTool: Tool = {
  label: m.wall,
  help: m.wallHelp,
  icon: mdiWall,
  apply: (sketch, { sides }) => setWalls(sketch, sides),
};

export const holeTool: Tool = {
  label: m.hole,
  help: m.holeHelp,
  icon: mdiSquareOffOutline,
  apply: paint('holes'),
};

export const bridgeTool: Tool = {
  label: m.bridge,
  help: m.bridgeHelp,
  icon: mdiBridge,
  apply: paint('bridges'),
};

/** A tap takes one thing: what is on the cell, or else the wall beside it. */
export function erase(sketch: PathSketch, { cells, sides }: Stroke): PathSketch {
  const [first] = cells;
  const isTaken = sketch.numbers[first] || sketch.holes?.includes(first) || sketch.bridges?.includes(first);
  return setWalls(clearCells(sketch, cells), cells.length === 1 && isTaken ? [] : sides, false);
}
