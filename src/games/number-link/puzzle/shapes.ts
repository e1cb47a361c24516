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
export const UPRIGHT = 4;
/** The path ends here, and leaves by `side`. */
const endTo = (side: number): number => 8 << side;
/** The path turns, using `side` and the next side clockwise. */
export const cornerAt = (side: number): number => 128 << (side & 3);

const SIDES = [RIGHT, DOWN, LEFT, UP];
export const ENDS = 15 * endTo(0);
export const THROUGH = ACROSS | UPRIGHT | (15 * cornerAt(0));

/** The shapes that use each side. */
export const USING = Int32Array.from(
  SIDES,
  (side) => endTo(side) | (side & 1 ? UPRIGHT : ACROSS) | cornerAt(side) | cornerAt(side + 3),
);

/**
 * What can lie in the crook of each corner of a taut path: a like corner or an end that leads away.
 * An empty cell would let the corner flip, and of the two forms only the lower counts as taut.
 */
export const NESTING = Int32Array.from(
  SIDES,
  (side) => cornerAt(side) | endTo(side) | endTo((side + 1) & 3) | (side >= LEFT ? EMPTY : 0),
);

/** Facts about a set of shapes. Each is shifted left by the side that it is about. */
export const JOINED = 1;
export const PARTED = 1 << 4;
export const TURNS = 1 << 8;
export const CANNOT_NEST = 1 << 12;

export const FACTS = Uint16Array.from({ length: 2 * cornerAt(UP) }, (_, shapes) =>
  SIDES.reduce(
    (facts, side) =>
      facts |
      (((shapes & ~USING[side] ? 0 : JOINED) |
        (shapes & USING[side] ? 0 : PARTED) |
        (shapes === cornerAt(side) ? TURNS : 0) |
        (shapes & NESTING[side] ? 0 : CANNOT_NEST)) <<
        side),
    0,
  ),
);
