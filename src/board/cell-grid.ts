import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Grid } from '../logic/grid.ts';
import type { PlayedBoard } from './played-board.ts';

const cell = (index: number, row: number, column: number, label: string): TemplateResult =>
  html`<div role="gridcell" id=${index} aria-label="Row ${row + 1}, column ${column + 1}: ${label}"></div>`;

/** A move changes few rows, and the others are passed over. */
function rows({ width, height }: Grid, labels: string[]): unknown[] {
  return Array.from({ length: height }, (_, row) => {
    const first = row * width;
    const own = labels.slice(first, first + width);
    const cells = (): TemplateResult[] =>
      own.map((label, column) => cell(first + column, row, column, label));
    return html`<div role="row">${guard(own, cells)}</div>`;
  });
}

/** Labelled cells exactly over the board, for screen readers. Pointers pass through to the canvas. */
export function cellGrid<Puzzle extends Grid>(board: PlayedBoard<Puzzle>, title: string): TemplateResult {
  const { puzzle, marks } = board.state;
  const { x, y, zoom } = board.zoom;
  const pick = ({ target }: Event): void => {
    const { id } = target as Element;
    if (!id) return;
    if (board.context.playing) board.face.pen.pick((board.cursor = board.lastCursor = Number(id)));
    board.refresh();
  };
  // A property, where an attribute would break a strict content security policy. It takes text, whatever its type says.
  const place = `--columns:${puzzle.width};--rows:${puzzle.height};--x:${x};--y:${y};--zoom:${zoom}`;
  return html`<div
    role="grid"
    aria-label="${title} board"
    .style=${place as unknown as CSSStyleDeclaration}
    @click=${pick}
  >
    ${guard([marks], () => rows(puzzle, board.face.labels()))}
  </div>`;
}
