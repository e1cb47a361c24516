// A shape is the way a path passes through one cell of any tiling, and a set of shapes is a mask of their bits.
import { DIRECTION_COUNT, DOWN, LEFT, reverse, RIGHT, UP } from '../../../../../logic/tiling.ts';

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const DIRECTIONS = [...Array(DIRECTION_COUNT).keys()];

/** By the bit of a shape: the directions that it uses, as bits. */
const WAYS = [
  0,
  ...DIRECTIONS.map((direction) => 1 << direction),
  ...DIRECTIONS.flatMap((a) => DIRECTIONS.slice(a + 1).map((b) => (1 << a) | (1 << b))),
];

const shapesWhere = (test: (ways: number) => unknown): number =>
  WAYS.reduce((shapes, ways, bit) => (test(ways) ? shapes | (1 << bit) : shapes), 0);

export const EMPTY = 1;
export const ENDS = shapesWhere((ways) => ways && !(ways & (ways - 1)));
export const THROUGH = shapesWhere((ways) => ways & (ways - 1));
/** By direction: the shapes that use it. */
export const USING = Int32Array.from(DIRECTIONS, (direction) =>
  shapesWhere((ways) => ways & (1 << direction)),
);
/** By a set of directions: the shapes that use no other. */
export const WITHIN = new Int32Array(1 << DIRECTION_COUNT).map((_, open) =>
  shapesWhere((ways) => !(ways & ~open)),
);

/** The arms of each corner that has a cell inside it: four for squares, and six for hexagons, with two in common. */
export const CORNERS = [
  { a: RIGHT, b: DOWN },
  { a: LEFT, b: UP },
  ...DIRECTIONS.map((a) => ({ a, b: (a + 2) % DIRECTION_COUNT })),
];

/**
 * The first bits of the facts about a set of shapes. `JOINED` and `PARTED` have a bit for each direction.
 * `TURNS` says that the path takes a corner, and `CROWDS` that it cannot lie inside one.
 */
export const JOINED = 0;
export const PARTED = DIRECTION_COUNT;
export const TURNS = 2 * DIRECTION_COUNT;
export const CROWDS = TURNS + CORNERS.length;
export const FACT_COUNT = CROWDS + CORNERS.length;

const turning = CORNERS.map(({ a, b }) => USING[a] & USING[b]);
/** Inside a corner, a path that joined either arm would run beside the other. */
const crowding = CORNERS.map(({ a, b }) => USING[reverse(a)] | USING[reverse(b)] | EMPTY);

/** By the bit of a fact: it is true of any set with no shapes but these. */
const REQUIRES = [...USING, ...USING.map((shapes) => ~shapes), ...turning, ...crowding];

/** By the bit of a fact: the shapes that it allows in the cell that it constrains. */
export const ALLOWS = Int32Array.of(
  ...DIRECTIONS.map((direction) => USING[reverse(direction)]),
  ...DIRECTIONS.map((direction) => ~USING[reverse(direction)]),
  ...crowding.map((shapes) => ~shapes),
  ...turning.map((shapes) => ~shapes),
);

const HALF = WAYS.length / 2;

/** A table for all sets would have four million entries. A fact holds of a set if it holds of both its halves. */
function factsOfHalf(shift: number): Int32Array {
  const table = new Int32Array(1 << HALF).fill(-1);
  for (let bit = 0; bit < HALF; bit++) {
    const facts = REQUIRES.reduce((all, only, fact) => all | (((only >> (shift + bit)) & 1) << fact), 0);
    for (let rest = 0; rest < 1 << bit; rest++) table[(1 << bit) | rest] = table[rest] & facts;
  }
  return table;
}

const LOW = factsOfHalf(0);
const HIGH = factsOfHalf(HALF);

export const factsOf = (shapes: number): number => LOW[shapes & ((1 << HALF) - 1)] & HIGH[shapes >> HALF];
