import { describeCell, shapeOptions } from '../../../board/studio/paths/common.ts';
import { drawPaths } from '../../../board/studio/paths/draw.ts';
import {
  blankSketch,
  numberedCells,
  type PathSketch,
  resizeSketch,
  sketchSchema,
  withNumber,
} from '../../../board/studio/paths/sketch.ts';
import { bridgeTool, erase, holeTool, numberTool, wallTool } from '../../../board/studio/paths/tools.ts';
import type { Stroke, StudioGame } from '../../../board/studio/types.ts';
import { cellCount } from '../../../logic/grid.ts';
import { numbering } from '../../../logic/shape.ts';
import { studioMessages as m } from '../messages/studio.ts';
import { printable } from '../printable.ts';
import { format, parse, split } from '../puzzle/text.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { info } from '../rules/info.ts';
import { packs } from '../rules/packs.ts';

const loneNumber = ({ numbers }: PathSketch): number | undefined =>
  numbers.find(
    (number, cell) => number && numbers.indexOf(number) === cell && !numbers.includes(number, cell + 1),
  );

/** A number that lacks its partner, or else the lowest that is free. */
function nextNumber(sketch: PathSketch): number {
  let free = 1;
  while (sketch.numbers.includes(free)) free++;
  return loneNumber(sketch) ?? free;
}

/** A drag places both of its ends. */
const addEnds = (sketch: PathSketch, { cells }: Stroke): PathSketch =>
  (loneNumber(sketch) ? [cells.at(-1)!] : [cells[0], cells.at(-1)!]).reduce(
    (placed, cell) => (placed.numbers[cell] ? placed : withNumber(placed, cell, nextNumber(placed))),
    sketch,
  );

const tools = [numberTool(m.numberHelp, addEnds), wallTool, holeTool];

export const studio: StudioGame<PathSketch, Puzzle> = {
  info,
  text: { parse, split, format },
  printable,
  schema: sketchSchema,
  blank: blankSketch,
  sketchOf: ({ pairs, labels, ...shape }) => ({
    ...shape,
    numbers: numbering(shape, pairs, labels).slice(0, cellCount(shape)),
  }),
  whyUnfinished: (sketch) =>
    loneNumber(sketch) || !sketch.numbers.some(Boolean)
      ? m.unfinished({ number: nextNumber(sketch) })
      : undefined,
  puzzleOf(sketch) {
    const { numbers, fill = true, ...shape } = sketch;
    const ends = numberedCells(sketch);
    const pairs = ends.flatMap((cell, at): [number, number][] => (at % 2 ? [[ends[at - 1], cell]] : []));
    return { ...shape, fill, pairs, labels: pairs.map(([cell]) => numbers[cell]) };
  },
  toolsFor: ({ grid }) => (grid ? tools : [...tools, bridgeTool]),
  erase,
  options: [
    ...shapeOptions(packs),
    { label: m.fill, isOn: ({ fill = true }) => fill, set: (sketch, fill) => ({ ...sketch, fill }) },
  ],
  resize: resizeSketch,
  draw: (sketch, solution, other) => drawPaths(sketch, (number) => number - 1, solution, other),
  describe: describeCell,
};
