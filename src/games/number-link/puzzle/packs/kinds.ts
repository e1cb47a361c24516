export type Feature = 'walls' | 'holes' | 'bridges' | 'warps' | 'hexes';

/** What sets one pack's boards apart. A pair of numbers runs from the least challenge to the most. */
export interface Kind {
  /** See `packSpecOf`. */
  boxes: [number, number][];
  /** A board has one of these sets of features. The later ones need more challenge. */
  mixes: Feature[][];
  /** The grade to aim for, for each cell of the box. Fitted to measured grades. */
  grade: [number, number];
}

const boxes = (text: string): Kind['boxes'] =>
  text.split(' ').map((box) => {
    const [width, height] = box.split('x').map(Number);
    return [width, height];
  });

export const KINDS: Record<string, Kind> = {
  walls: {
    boxes: boxes('5x5 5x6 6x6 6x7 7x7 7x8 8x8 8x9 8x10 9x10 9x11'),
    mixes: [['walls']],
    grade: [0.2, 1],
  },
  shapes: {
    boxes: boxes('5x6 6x6 6x7 7x7 7x8 8x8 8x9 8x10 9x10 9x11'),
    mixes: [['holes']],
    grade: [0.15, 0.7],
  },
  bridges: {
    boxes: boxes('5x5 5x6 6x6 6x7 7x7 7x8 8x8 8x9 8x10 9x10 9x11'),
    mixes: [['bridges']],
    grade: [0.2, 1],
  },
  warps: { boxes: boxes('5x5 5x6 6x6 6x7 7x7 7x8 7x9 8x9'), mixes: [['warps']], grade: [0.2, 2] },
  hexes: {
    boxes: boxes('5x5 5x6 5x7 7x6 7x7 7x8 7x9 9x8 9x9 9x10'),
    mixes: [['hexes', 'holes']],
    grade: [0.2, 1],
  },
  master: {
    boxes: boxes('6x6 6x7 7x7 7x8 7x9 8x9 8x10 9x10 9x11'),
    mixes: [
      ['walls', 'holes'],
      ['bridges', 'holes'],
      ['bridges', 'walls'],
      ['hexes', 'walls', 'holes'],
      ['warps', 'walls'],
      ['warps', 'bridges'],
      ['warps', 'holes'],
      ['bridges', 'walls', 'holes'],
      ['hexes', 'walls', 'holes'],
      ['warps', 'bridges', 'walls'],
      ['warps', 'bridges', 'holes'],
      ['warps', 'bridges', 'walls', 'holes'],
    ],
    grade: [0.3, 1.3],
  },
};
