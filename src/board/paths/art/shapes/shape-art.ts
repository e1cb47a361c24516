// The art of hexagons, bridges and warps, which loads only for a board that has one of them.
import { LINE } from '../../../../logic/marks.ts';
import { type Gate, gatesOf } from '../../../../logic/warp-gates.ts';
import { centreOf } from '../../../../logic/shape.ts';
import type { Batch } from '../../../../render/batch.ts';
import type { Palette } from '../../../view/art/palette.ts';
import { drawPanel, type PanelStyle } from '../../../view/art/panel.ts';
import type { Rect } from '../../../../render/camera.ts';
import type { PathLayout } from '../../layout.ts';
import type { PathGrid } from '../../path-grid.ts';
import { type DrawnPath, drawSegment, drawStub, pathMaterials } from '../paths.ts';
import { drawDeck, drawRails, drawUnderpass } from './bridges.ts';
import { beyond, drawLane, drawPortal } from './gates.ts';
import { drawHexagonPanel, hexagonMaterials } from './hexagons.ts';

export class ShapeArt {
  readonly materials: string = pathMaterials(hexagonMaterials);
  readonly #gates = new WeakMap<PathGrid, Gate[]>();

  drawPanel(batch: Batch, grid: PathGrid, rects: Rect[], style: PanelStyle): void {
    if (grid.grid) return drawHexagonPanel(batch, grid, style);
    drawPanel(batch, rects, style);
    for (const gate of this.#gatesOf(grid)) drawLane(batch, gate, style);
    for (const cell of grid.bridges ?? []) drawUnderpass(batch, style.palette, centreOf(grid, cell));
  }

  /** Goes over the paths. Each deck hides what lies on its cell, so its own path is drawn again. */
  drawBridges(batch: Batch, palette: Palette, grid: PathGrid, paths: DrawnPath[]): void {
    for (const cell of grid.bridges ?? []) {
      const deck = grid.topology.deckOf(cell)!;
      const path = paths.find(({ cells }) => cells.includes(deck));
      drawDeck(batch, palette, centreOf(grid, cell));
      if (path) drawSegment(batch, grid, path, path.cells.indexOf(deck));
      drawRails(batch, palette, centreOf(grid, cell));
    }
  }

  /** Runs each path on into its portals. Both ends of a warp swell while the pen is in the cell of either. */
  drawGates(
    batch: Batch,
    palette: Palette,
    { grid, marks }: PathLayout,
    paths: DrawnPath[],
    pen: number | undefined,
  ): void {
    const gates = this.#gatesOf(grid);
    for (const gate of gates) {
      const { cell, edge } = gate;
      const path = paths.find(
        ({ cells }) => cells.includes(cell) && grid.topology.edgesAlong(cells).includes(edge),
      );
      const colour = path?.colours[path.cells.indexOf(cell) || 1];
      if (path) drawStub(batch, beyond(gate, 1), colour!, path.finish);
      const isOffered = marks[edge] !== LINE && gates.some((end) => end.edge === edge && end.cell === pen);
      drawPortal(batch, palette, gate, colour, isOffered ? 1.2 : 1);
    }
  }

  #gatesOf(grid: PathGrid): Gate[] {
    if (!this.#gates.has(grid)) this.#gates.set(grid, gatesOf(grid.topology));
    return this.#gates.get(grid)!;
  }
}
