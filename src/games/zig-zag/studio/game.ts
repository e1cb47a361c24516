import { describeCell, shapeOptions } from '../../../board/studio/paths/common.ts';
import { drawPaths } from '../../../board/studio/paths/draw.ts';
import {
  blankSketch,
  clearCells,
  numberedCells,
  type PathSketch,
  resizeSketch,
  sketchSchema,
} from '../../../board/studio/paths/sketch.ts';
import { erase, holeTool, numberTool, wallTool } from '../../../board/studio/paths/tools.ts';
import type { Stroke, StudioGame } from '../../../board/studio/types.ts';
import { numbering } from '../../../logic/shape.ts';
import { studioMessages as m } from '../messages/studio.ts';
import { printable } from '../printable.ts';
import { format, parse, split } from '../puzzle/text.ts';
import type { Puzzle } from '../puzzle/types.ts';
import { info } from '../rules/info.ts';
import { packs } from '../rules/packs.ts';

/** By default it only closes the gaps that lost stops have left. */
const withStops = (sketch: PathSketch, stops = numberedCells(sketch)): PathSketch => ({
  ...sketch,
  numbers: numbering(sketch, stops),
});

function addStop(sketch: PathSketch, { cells, previous }: Stroke): PathSketch {
  const cell = cells.at(-1)!;
  if (sketch.numbers[cell]) return sketch;
  const stops = numberedCells(sketch);
  const before = stops.indexOf(previous!) + 1 || stops.length;
  return withStops(clearCells(sketch, [cell]), stops.toSpliced(before, 0, cell));
}

const tools = [numberTool(m.numberHelp, addStop), wallTool, holeTool];

export const studio: StudioGame<PathSketch, Puzzle> = {
  info,
  text: { parse, split, format },
  printable,
  schema: sketchSchema,
  blank: blankSketch,
  sketchOf: ({ stops, ...shape }) => ({ ...shape, numbers: numbering(shape, stops) }),
  whyUnfinished: (sketch) => (numberedCells(sketch).length < 2 ? m.unfinished : undefined),
  puzzleOf(sketch) {
    const { numbers: _, bridges: __, walls = [], ...shape } = sketch;
    return { ...shape, walls, stops: numberedCells(sketch) };
  },
  toolsFor: () => tools,
  erase: (sketch, stroke) => withStops(erase(sketch, stroke)),
  options: shapeOptions(packs),
  resize: (sketch, grid) => withStops(resizeSketch(sketch, grid)),
  draw: (sketch, solution, other) => drawPaths(sketch, () => undefined, solution, other),
  describe: describeCell,
};
