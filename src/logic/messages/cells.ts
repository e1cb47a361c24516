import { defineMessages, type Message } from '../../core/catalogue.ts';
import { columnOf, type Grid, rowOf } from '../grid.ts';

export const cellMessages = defineMessages('logic.cells', {
  /** Stands inside a sentence, as in "a dead end at row 2, column 3". */
  name: 'row {row}, column {column}',
});

export const nameCell = (grid: Grid, cell: number): Message =>
  cellMessages.name({ row: rowOf(grid, cell) + 1, column: columnOf(grid, cell) + 1 });
