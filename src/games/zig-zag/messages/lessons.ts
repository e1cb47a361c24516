import { defineMessages } from '../../../core/catalogue.ts';

/** The captions of each pack's first levels. */
export const lessonMessages = defineMessages('zig-zag.lessons', {
  shapes1: 'Go round the gap, and visit every tile.',
  shapes2: 'Fill each arm on your way past it.',
  shapes3: 'A leg needs a way in and a way out.',
  warps1: 'Drag out through a gate, and come in at its twin.',
  warps2: 'Gates join the top to the bottom too.',
  warps3: 'Gates with the same letter are joined. Which do you need?',
  hexes1: 'Each cell has six sides to leave by.',
  hexes2: 'The short way to a stop can leave cells empty.',
  hexes3: 'Turn sharply to fill a corner.',
});
