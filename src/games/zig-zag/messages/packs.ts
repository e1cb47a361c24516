import { defineMessages } from '../../../core/catalogue.ts';

export const packMessages = defineMessages('zig-zag.packs', {
  shapes: 'Shapes',
  shapesSummary: 'Fill boards with bays, towers and courtyards.',
  warps: 'Warps',
  warpsSummary: 'Leave by one edge, and come back at the other.',
  hexes: 'Hexes',
  hexesSummary: 'Every cell has six ways out.',
});
