export type Feature = 'walls' | 'holes' | 'bridges' | 'warps' | 'hexes';

/** In a mix, a board has less of each feature. */
export const companyOf = (features: Feature[]): 'alone' | 'mixed' =>
  features.length > 1 ? 'mixed' : 'alone';

/** Features that go together, and the range of challenge whose grades they reach. By default, all of it. */
interface Mix {
  features: Feature[];
  from?: number;
  to?: number;
}

/** What sets one pack's boards apart. */
export interface Kind {
  /** See `packSpecOf`. */
  boxes: [number, number][];
  /** A board has one of these. */
  mixes: Mix[];
  /** The grade to aim for, for each cell of the box, at the least challenge and the most. Fitted to measured grades. */
  grade: [number, number];
}

/** Numbers two by two, as in `5x6 6x6` or `0-4 1-5`. */
export const couples = (text: string): [number, number][] =>
  text.split(' ').map((couple) => {
    const [a, b] = couple.split(/\D/).map(Number);
    return [a, b];
  });

const SQUARE_BOXES = couples('5x5 5x6 6x6 6x7 7x7 7x8 8x8 8x9 8x10 9x10 9x11');

export const KINDS: Record<string, Kind> = {
  walls: { boxes: SQUARE_BOXES, mixes: [{ features: ['walls'] }], grade: [0.2, 0.9] },
  shapes: { boxes: SQUARE_BOXES.slice(1), mixes: [{ features: ['holes'] }], grade: [0.15, 0.7] },
  bridges: { boxes: SQUARE_BOXES, mixes: [{ features: ['bridges'] }], grade: [0.2, 0.85] },
  warps: { boxes: couples('5x5 5x6 6x6 6x7 7x7 7x8'), mixes: [{ features: ['warps'] }], grade: [0.2, 2.6] },
  hexes: {
    boxes: couples('5x5 5x6 5x7 7x6 7x7 7x8 7x9 9x8 9x9 9x10'),
    mixes: [{ features: ['hexes', 'holes'] }],
    grade: [0.2, 1.25],
  },
  master: {
    boxes: couples('6x7 7x7 7x8 7x9 8x9 8x10'),
    // Holes and walls narrow a board, which makes it easier. Warps and hexagons open it up.
    mixes: [
      { features: ['bridges', 'walls', 'holes'], to: 0.2 },
      { features: ['bridges', 'holes'], to: 0.3 },
      { features: ['walls', 'holes'], to: 0.4 },
      { features: ['warps', 'bridges', 'walls', 'holes'], from: 0.2, to: 0.45 },
      { features: ['warps', 'bridges', 'holes'], from: 0.15, to: 0.55 },
      { features: ['bridges', 'walls'], to: 0.55 },
      { features: ['warps', 'holes'], to: 0.8 },
      { features: ['hexes', 'walls', 'holes'] },
      { features: ['warps', 'walls'], from: 0.1 },
      { features: ['warps', 'bridges'], from: 0.1 },
      { features: ['warps', 'bridges', 'walls'], from: 0.45, to: 0.85 },
    ],
    grade: [0.2, 1.55],
  },
};
