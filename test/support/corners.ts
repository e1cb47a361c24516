/** The two ends of a path, and the cells between them where it turns. */
export const cornersOf = (cells: number[]): number[] =>
  cells.filter((cell, index) => cell - cells[index - 1] !== cells[index + 1] - cell);
