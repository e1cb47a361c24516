const COLUMNS = 4;
const ROWS = 3;
/** Of a piece, in the picture's units. */
export const SIDE = 140;

export interface JigsawPiece {
  column: number;
  row: number;
  /** A path from the piece's own top left corner. */
  outline: string;
  /** The CSS transform that scatters it. */
  apart: string;
}

/** A knob on an edge that runs along x, as the control points of five curves. */
// prettier-ignore
const KNOB = [
  30, 0, 62, 6, 58, -7,
  56, -13, 49, -15, 52, -24,
  57, -37, 83, -37, 88, -24,
  91, -15, 84, -13, 82, -7,
  78, 6, 110, 0, SIDE, 0,
];

/** One edge from (x, y) along (dx, dy). `bulge` is 1 for a knob, -1 for a socket and 0 at the picture's rim. */
function edge(x: number, y: number, dx: number, dy: number, bulge: number): string {
  const points = [];
  for (let i = 0; i < KNOB.length; i += 2) {
    const [along, out] = [KNOB[i], KNOB[i + 1] * bulge];
    points.push(x + along * dx - out * dy, y + along * dy + out * dx);
  }
  return `C${points.join(' ')}`;
}

/** Looks random, from -1 to 1, and is the same on every visit. */
const jitter = (index: number, salt: number): number => Math.sin((index + 1) * (index + salt) * 12.9);

function cut(index: number): JigsawPiece {
  const [column, row] = [index % COLUMNS, Math.floor(index / COLUMNS)];
  // Knobs alternate like a chessboard, so each meets its neighbour's socket.
  const bulge = (column + row) % 2 ? 1 : -1;
  const edges = [
    edge(0, 0, 1, 0, row > 0 ? bulge : 0),
    edge(SIDE, 0, 0, 1, column < COLUMNS - 1 ? -bulge : 0),
    edge(SIDE, SIDE, -1, 0, row < ROWS - 1 ? bulge : 0),
    edge(0, SIDE, 0, -1, column > 0 ? -bulge : 0),
  ];
  const x = (column - (COLUMNS - 1) / 2) * 26 + jitter(index, 1) * 20;
  const y = (row - (ROWS - 1) / 2) * 22 + jitter(index, 2) * 16;
  const apart = `translate(${x}%, ${y}%) rotate(${jitter(index, 3) * 50}deg) scale(0.72)`;
  return { column, row, outline: `M0 0${edges.join('')}z`, apart };
}

export const pieces: JigsawPiece[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => cut(index));
