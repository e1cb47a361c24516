import { STEP } from './spots.ts';

/**
 * A shape is the way a path passes through one cell, and a set of shapes is a mask of these bits.
 * Sides count right, down, left, up, so `side ^ 2` is the opposite one.
 */
export const RIGHT = 0;
export const DOWN = 1;
export const LEFT = 2;
export const UP = 3;

export const EMPTY = 1;
export const ACROSS = 2;
const UPRIGHT = 4;
/** The path ends here, and leaves by `side`. */
const endTo = (side: number): number => 8 << side;
/** The path turns, using `side` and the next side clockwise. */
export const cornerAt = (side: number): number => 128 << (side & 3);

export const ENDS = 15 * endTo(0);
export const THROUGH = ACROSS | UPRIGHT | (15 * cornerAt(0));

/** The shapes that use each side. */
export const USING = STEP.map(
  (_, side) => endTo(side) | (side & 1 ? UPRIGHT : ACROSS) | cornerAt(side) | cornerAt(side + 3),
);

/** By a set of sides: the shapes that use no other. */
export const WITHIN = new Int32Array(16).map((_, open) =>
  USING.reduce((shapes, using, side) => (open & (1 << side) ? shapes : shapes & ~using), -1),
);

/**
 * What can lie inside each corner of a taut path: a like corner or an end that leads away.
 * An empty cell would let the corner flip, and of the two forms only the lower counts as taut.
 */
const NESTING = STEP.map(
  (_, side) => cornerAt(side) | endTo(side) | endTo((side + 1) & 3) | (side >= LEFT ? EMPTY : 0),
);

/**
 * Facts about a set of shapes, each shifted left by the side that it is about. After `JOINED` and `PARTED`
 * come two for paths with no hairpin: the path `TURNS` that corner, and it `CROWDS` one, so cannot nest in it.
 */
export const JOINED = 1;
export const PARTED = 1 << 4;
export const TURNS = 1 << 8;
export const CROWDS = 1 << 12;

const DIAGONAL = STEP.map((step, side) => step + STEP[(side + 1) & 3]);

/** By the bit of a fact: the offset of the spot that it constrains, and the shapes that it allows there. */
export const FACT_STEPS = Int32Array.of(...STEP, ...STEP, ...DIAGONAL, ...DIAGONAL.map((step) => -step));
export const FACT_ALLOWS = FACT_STEPS.map((_, bit) => {
  const side = bit & 3;
  return [USING[side ^ 2], ~USING[side ^ 2], NESTING[side], ~cornerAt(side)][bit >> 2];
});

/** By the bit of a fact: it is true of any set with no shapes but these. */
const FACT_REQUIRES = FACT_STEPS.map((_, bit) => {
  const side = bit & 3;
  return [USING[side], ~USING[side], cornerAt(side), ~NESTING[side]][bit >> 2];
});

export const FACTS = new Uint16Array(2 * cornerAt(UP)).map((_, shapes) =>
  FACT_REQUIRES.reduce((facts, only, bit) => (shapes & ~only ? facts : facts | (1 << bit)), 0),
);
