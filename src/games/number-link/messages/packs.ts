import { defineMessages } from '../../../core/catalogue.ts';

export const packMessages = defineMessages('number-link.packs', {
  walls: 'Walls',
  wallsSummary: 'Find a way round the walls, and back along the other side.',
  shapes: 'Shapes',
  shapesSummary: 'Fill boards with bays, towers and courtyards.',
  bridges: 'Bridges',
  bridgesSummary: 'One path goes over, and another goes under.',
  warps: 'Warps',
  warpsSummary: 'Leave by one edge, and come back at the other.',
  hexes: 'Hexes',
  hexesSummary: 'Every cell has six ways out.',
  master: 'Master',
  masterSummary: 'Each board mixes two or more kinds.',
});
