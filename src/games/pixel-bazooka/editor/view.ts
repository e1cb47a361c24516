import type { Batch } from '../../../render/batch.ts';
import type { View } from '../../../render/view.ts';
import { addFrontierArt } from '../frontier/view/art/land.ts';
import { drawFrontierLevel } from '../frontier/view/art/level.ts';
import { type Box, BUILD_FROM, CELL, WORLD } from '../level/types.ts';
import { atlas, BLACK, rgb, WHITE } from '../view/art/palette.ts';
import { Sky } from '../view/art/sky.ts';
import { overlapsIn, unsupportedIn } from './checks.ts';
import { centreOf, grown } from './pieces.ts';
import { type EditorTools, handleOf } from './tools.ts';

const SIZE = { width: WORLD, height: WORLD };
const BUILD_AREA = { x: BUILD_FROM, y: 0, width: WORLD - BUILD_FROM, height: WORLD };

function fill(batch: Batch, box: Box): Batch {
  const { x, y } = centreOf(box);
  return batch.box(x, y, box.width, box.height);
}

/** A coloured line on a black one, so that it shows against any scenery. */
function frame(batch: Batch, box: Box, colour: number): void {
  fill(batch, grown(box, 2.5)).outline(3).tint(BLACK);
  fill(batch, grown(box, 1.75)).outline(1.5).tint(colour);
}

/** Where things can be built. `hair` is a CSS pixel. */
function drawGrid(batch: Batch, hair: number): void {
  for (let at = 0; at <= WORLD; at += CELL) {
    const alpha = at % (CELL * 5) ? 0.07 : 0.16;
    fill(batch, { ...BUILD_AREA, y: at - hair / 2, height: hair }).tint(BLACK, alpha);
    if (at >= BUILD_FROM) batch.box(at, WORLD / 2, hair, WORLD).tint(BLACK, alpha);
  }
}

/** Its tip is at `x`, `y`. */
function drawDownArrow(batch: Batch, x: number, y: number): void {
  for (const [width, colour] of [
    [3.5, BLACK],
    [1.5, rgb('v')],
  ]) {
    batch.line(x, y - 8, x, y, width).tint(colour);
    for (const side of [-3, 3]) batch.line(x + side, y - 3, x, y, width).tint(colour);
  }
}

function drawMarks(batch: Batch, { draft, box, piece, cursor }: EditorTools): void {
  for (const hanging of unsupportedIn(draft.level)) {
    fill(batch, hanging).tint(rgb('u'), 0.45);
    drawDownArrow(batch, centreOf(hanging).x, hanging.y + hanging.height + 10);
  }
  for (const clash of overlapsIn(draft.level)) {
    const { x, y } = centreOf(clash);
    fill(batch, clash).tint(rgb('t'), 0.45);
    for (const lean of [-3, 3]) batch.line(x - 3, y - lean, x + 3, y + lean, 1.5);
  }
  if (box) frame(batch, box, rgb('v'));
  if (box && piece?.width) {
    const { x, y } = handleOf(box);
    batch.circle(x, y, 5).tint(BLACK);
    batch.circle(x, y, 4).tint(rgb('v'));
  }
  if (cursor) frame(batch, grown({ ...cursor, width: 0, height: 0 }, 2), WHITE);
}

/** The draft in the game's own art, over a grid and under the editor's marks. */
export function editorView(): View<EditorTools, never> {
  addFrontierArt();
  const sky = new Sky();
  return {
    atlas,
    world: () => SIZE,
    backdrop: () => sky.backdrop,
    reset() {},
    react() {},
    draw(batch, { bounds, scale }, _, tools) {
      const { level } = tools.draft;
      sky.draw(batch, bounds, level, 0);
      drawGrid(batch, 1 / scale);
      drawFrontierLevel(batch, level);
      drawMarks(batch, tools);
      return false;
    },
  };
}
