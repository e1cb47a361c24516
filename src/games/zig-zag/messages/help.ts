import { defineMessages } from '../../../core/catalogue.ts';

export const helpMessages = defineMessages('zig-zag.help', {
  drawTitle: 'Draw one path',
  draw: 'Drag from 1 through every cell. Pass the stops in order, and end on the square one.',
  wallsTitle: 'Go round walls',
  walls:
    'The path crosses neither a wall nor itself. Draw any stretch that you are sure of, and join it up later.',
});
