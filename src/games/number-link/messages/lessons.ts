import { defineMessages } from '../../../core/catalogue.ts';

/** The captions of each pack's first levels. */
export const lessonMessages = defineMessages('number-link.lessons', {
  walls1: 'No path crosses a wall. Go round it.',
  walls2: 'Go round the side that leaves room for the others.',
  walls3: 'A cell with only two ways out must use both.',
  shapes1: 'Go round the gap, and fill every tile.',
  shapes2: 'A corner has only one way through. Start there.',
  shapes3: 'Paths must share the narrow parts.',
  bridges1: 'One path goes over the bridge, and one goes under.',
  bridges2: 'No path turns on a bridge, so meet it straight on.',
  bridges3: 'Every bridge must be used both ways.',
  warps1: 'Drag out through a gate, and come in at its twin.',
  warps2: 'Gates join the top to the bottom too.',
  warps3: 'Gates with the same letter are joined.',
  hexes1: 'Each cell has six sides to leave by.',
  hexes2: 'The short way can leave cells empty.',
  hexes3: 'Cells on the rim have the fewest ways out. Start there.',
  master1: 'Now the kinds of board come together. First, a wall and a shape.',
  master2: 'This board has both a bridge and a warp.',
  master3: 'Hexes can have walls and gaps too.',
});
