import { defineMessages } from '../../core/catalogue.ts';

export const puzzleErrors = defineMessages('logic.errors', {
  atLine: 'Line {line}: {cause}',
  searchLimit: 'This board could not be decided within {steps} steps of search.',
  noSolution: 'This board has no solution.',
  /** For programmers. `diagnosis` is the schema's own, in English. */
  malformed: 'Malformed {kind, select, puzzle {puzzle} other {order}}: {diagnosis}',
  malformedField: 'Malformed {kind, select, puzzle {puzzle} other {order}} at {field}: {diagnosis}',
  notText: 'A board must be given as text.',
  tooLong: 'The text is over {limit} characters long.',
  wrongSize: 'The size is given as {a}×{b}, but the board is {width}×{height}.',
  linkCutShort: 'This link is cut short. Ask for it again, and copy all of it.',
  linkHasNoBoard: 'This link holds no board. Open it in your browser instead.',
  noBoard: 'There is no board in the text.',
  unevenRow: 'This row has {count} {count, plural, one {cell} other {cells}}, but the first has {width}.',
  rowOrComment:
    'This line starts with “#”: as a row it needs {width} {width, plural, one {cell} other {cells}}, and as a comment a space and some words.',
  severalBoards: 'This text holds {count} boards. Choose one of them.',
  tooManyBoards: 'This text holds over {limit} boards.',
  wallOnSquares: '“/” and “\\” are walls of hexagons: write “hex” above the board.',
  wallOnHexagons: 'A hexagon has no wall “|”: write “\\”, “_” or “/”.',
  hexagonsWithWarps: 'A board of hexagons has no warps or bridges.',
  narrowWrap: 'A board that wraps has at least {limit} cells on each side.',
  blankSide:
    'The {side, select, top {first row} bottom {last row} left {first column} other {last column}} is blank: remove it, or write “.” in the empty cells.',
  tooLarge: 'The board is {width}×{height}; the most is {limit}×{limit}.',
});
