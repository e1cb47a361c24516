import { defineMessages } from '../../core/catalogue.ts';

export const helpMessages = defineMessages('board.help', {
  hintsTitle: 'Hints',
  hints:
    'No level needs a guess. A hint shows the next step and says why; press again to play it. With any hint, the level earns two stars at most.',
  trialTitle: 'Time trial',
  trial: 'Solve {boards} boards in a row, as fast as you can. Each hint adds {seconds} seconds.',
  trialStarRule: 'Three stars within {three}, two within {two}. A hint adds {seconds} seconds.',
  zoomTitle: 'Zoom and pan',
  zoomByTouch: 'Pinch to zoom, and drag with two fingers to pan.',
  zoomByMouse:
    'Scroll to zoom where you point, or press + and −. To pan, move the cursor with the arrow keys. 0 shows the whole board.',
  keysTitle: 'Keys',
  keys: 'Arrows move and Space picks. Z undoes, Y redoes, and H hints.',
  // The result's heading, from no stars to three.
  outOfHearts: 'Out of hearts',
  solved: 'Solved',
  wellDone: 'Well done',
  brilliant: 'Brilliant',
});
