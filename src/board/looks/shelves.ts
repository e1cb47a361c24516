import type { Sample, Shelf } from '../../element/shelf.ts';
import { centreOf } from '../../logic/shape.ts';
import { Topology } from '../../logic/topology.ts';
import { drawDisc } from '../paths/art/marks.ts';
import { drawPath, finishOf, pathMaterials } from '../paths/art/paths.ts';
import type { PathGrid } from '../paths/path-grid.ts';
import { paletteOf, pathColour } from '../view/art/palette.ts';
import { drawPanel, panelMaterials } from '../view/art/panel.ts';
import { SCENERY } from '../view/art/scenery.ts';
import { boardLoaders } from './boards/loaders.ts';
import { pathLoaders } from './paths/loaders.ts';
import { lookSettings } from './settings.ts';

const SHAPE = { width: 4, height: 3 };
const MARGIN = 0.4;

const grid: PathGrid = {
  ...SHAPE,
  topology: new Topology(SHAPE),
  numbers: [],
  ends: new Set(),
  fill: false,
  fault: () => undefined,
};

const sampleWith = (paths: number[][]): Sample => ({
  materials: panelMaterials(pathMaterials()),
  panZoom: { x: SHAPE.width / 2, y: SHAPE.height / 2, zoom: 1, scale: 1 },
  world: () => ({ width: SHAPE.width + 2 * MARGIN, height: SHAPE.height + 2 * MARGIN }),
  backdrop: ({ theme }) => SCENERY[theme],
  draw(batch, camera, frame) {
    const palette = paletteOf(frame);
    const style = { palette, scenery: palette.panel ?? SCENERY[frame.theme], pixel: 1 / camera.scale };
    drawPanel(batch, [{ x: 0, y: 0, ...SHAPE }], style);
    for (const [index, cells] of paths.entries()) {
      const colour = pathColour(palette, index);
      drawPath(batch, grid, { cells, colours: cells.map(() => colour), finish: finishOf(palette) });
      for (const cell of [cells[0], cells.at(-1)!])
        drawDisc(batch, palette, { cell, ...centreOf(grid, cell), size: 1 }, colour, index + 1);
    }
    return false;
  },
});

export const pathShelf: Shelf = {
  key: 'pathStyle',
  setting: lookSettings.pathStyle,
  loaders: pathLoaders,
  sample: sampleWith([
    [5, 4, 0, 1, 2, 3],
    [8, 9, 10, 6, 7, 11],
  ]),
};

export const boardShelf: Shelf = {
  key: 'boardStyle',
  setting: lookSettings.boardStyle,
  loaders: boardLoaders,
  sample: sampleWith([[4, 0, 1, 2]]),
};
