import { html, type TemplateResult } from 'lit';
import type { Grid } from '../logic/grid.ts';
import type { Marks } from '../logic/marks.ts';
import type { PlayedBoard } from './played-board.ts';

/** The HUD renders with every move of a pointer, but labels change only with the marks. */
const rendered = new WeakMap<Marks, TemplateResult[]>();

function rows<Puzzle extends Grid>(board: PlayedBoard<Puzzle>): TemplateResult[] {
  const { width, height } = board.state.puzzle;
  const labels = board.face.labels();
  const cell = (row: number, column: number): TemplateResult => {
    const index = row * width + column;
    return html`<div
      role="gridcell"
      id=${index}
      aria-label="Row ${row + 1}, column ${column + 1}: ${labels[index]}"
    ></div>`;
  };
  return Array.from(
    { length: height },
    (_, row) =>
      html`<div role="row">${Array.from({ length: width }, (_, column) => cell(row, column))}</div>`,
  );
}

/** Labelled cells exactly over the board, for screen readers. Pointers pass through to the canvas. */
export function cellGrid<Puzzle extends Grid>(board: PlayedBoard<Puzzle>, title: string): TemplateResult {
  const { puzzle, marks } = board.state;
  if (!rendered.has(marks)) rendered.set(marks, rows(board));
  const { x, y, zoom } = board.zoom;
  const pick = ({ target }: Event): void => {
    const { id } = target as Element;
    if (!id) return;
    if (board.table.playing) board.face.pen.pick((board.cursor = board.lastCursor = Number(id)));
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
    ${rendered.get(marks)}
  </div>`;
}
