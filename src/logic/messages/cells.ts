import { defineMessages, type Message } from '../../core/catalogue.ts';
import { columnOf, rowOf } from '../grid.ts';
import { boxCellOf, type Shape } from '../shape.ts';

export const cellMessages = defineMessages('logic.cells', {
  /** Stands inside a sentence, as in "a dead end at row 2, column 3". */
  name: 'row {row}, column {column}',
});

export function nameCell(shape: Shape, cell: number): Message {
  const boxCell = boxCellOf(shape, cell);
  return cellMessages.name({ row: rowOf(shape, boxCell) + 1, column: columnOf(shape, boxCell) + 1 });
}
