import { defineMessages } from '../../../core/catalogue.ts';

/** The captions of each pack's first levels. */
export const lessonMessages = defineMessages('number-link.lessons', {
  walls1: 'No path crosses a wall. Go round it.',
  walls2: 'A cell with only two ways out must use both.',
  walls3: 'Follow the walls: they make corridors.',
  shapes1: 'Go round the gaps, and fill every tile.',
  shapes2: 'A corner has only one way through. Start there.',
  shapes3: 'A narrow neck has room for few paths.',
  bridges1: 'One path goes over the bridge, and one goes under.',
  bridges2: 'No path turns on a bridge, so draw both ways straight across.',
  bridges3: 'Every bridge must be used both ways.',
  warps1: 'Drag out through a gate, and come in at its twin.',
  warps2: 'Gates with the same letter are joined.',
  warps3: 'The short way to a number may be off the edge.',
  hexes1: 'Each cell has six sides to leave by.',
  hexes2: 'Paths can bend gently, or turn sharply.',
  hexes3: 'Cells on the rim have the fewest ways out. Start there.',
  master1: 'Walls, gaps, bridges and warps now come together.',
});
