import { defineMessages } from '../../core/catalogue.ts';

/** How to play each kind of board, in either path game. */
export const pathPackMessages = defineMessages('board.paths.packs', {
  wallsTitle: 'Walls',
  walls: 'No path crosses a wall. A cell with only two ways out must use both.',
  shapesTitle: 'Shapes',
  shapes: 'Only the tiles count, and no path crosses a gap. Corners and narrow necks leave the least choice.',
  bridgesTitle: 'Bridges',
  bridges:
    'One path goes over a bridge and one goes under it, and neither turns there. Both ways must be used.',
  warpsTitle: 'Warps',
  warps:
    'Drag out through a gate, and the path comes in at the gate with the same letter. Lift your finger and go on from there. Tapping the gate works too.',
  hexesTitle: 'Hexes',
  hexes: 'A path can leave a cell by any of its six sides.',
  hexKeysTitle: 'Six ways by keys',
  hexKeys: 'Q, W and E go up left, up and up right. A, S and D go down left, down and down right.',
});
