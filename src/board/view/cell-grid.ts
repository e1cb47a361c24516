import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Message } from '../../core/catalogue.ts';
import { inlineStyle } from '../../element/inline-style.ts';
import type { Translate } from '../../core/translate.ts';
import type { Grid } from '../../logic/grid.ts';
import { tilingOf } from '../../logic/shape.ts';
import type { BoardController } from '../board-controller.ts';
import { labelCacheOf } from '../label-cache.ts';
import { boardMessages as m } from '../messages/play.ts';
import { worldOf } from './world.ts';

/** A move changes few rows, so the others are not rendered again. */
function rows(t: Translate, puzzle: Grid, labels: string[]): unknown[] {
  const { width, height } = puzzle;
  const cached = labelCacheOf(puzzle, t);
  return Array.from({ length: height }, (_, row) => {
    const cell = (contents: string, column: number): TemplateResult => {
      const index = row * width + column;
      const label = cached(index, contents, () => t(m.cell({ row: row + 1, column: column + 1, contents })));
      return html`<div role="gridcell" id=${index} aria-label=${label}></div>`;
    };
    const own = labels.slice(row * width, (row + 1) * width);
    return html`<div role="row">${guard([t, ...own], () => own.map(cell))}</div>`;
  });
}

/** Labelled cells exactly over the board, for screen readers. Pointers pass through to the canvas. */
export function cellGrid(board: BoardController, title: Message): TemplateResult {
  const { t } = board.context;
  const { puzzle, marks } = board.state;
  const { x, y, zoom } = board.zoom;
  const pick = ({ target }: Event): void => {
    const { id } = target as Element;
    if (!id || !board.context.playing) return;
    board.cursor = board.lastCursor = Number(id);
    board.reveal(board.cursor);
    board.input.pick(board.cursor);
    board.context.refresh();
  };
  const { width, height } = worldOf(puzzle);
  const { cellWidth, columnSpacing, stagger } = tilingOf(puzzle);
  // A hexagon's label is as wide as the columns are apart, so that no two overlap.
  const left = x - (cellWidth - columnSpacing) / 2;
  const place = `--width:${width};--height:${height};--columns:${puzzle.width * columnSpacing};--rows:${puzzle.height};--stagger:${100 * stagger}%;--x:${left};--y:${y};--zoom:${zoom}`;
  return html`<div role="grid" aria-label=${t(m.grid({ title }))} .style=${inlineStyle(place)} @click=${pick}>
    ${guard([t, marks], () => rows(t, puzzle, board.ui.labels()))}
  </div>`;
}
