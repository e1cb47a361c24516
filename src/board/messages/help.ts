import { defineMessages } from '../../core/catalogue.ts';

export const helpMessages = defineMessages('board.help', {
  hintsTitle: 'Hints',
  hints:
    'No level needs a guess. A hint shows the next step and says why; press again to play it. It caps the level at two stars.',
  zoomTitle: 'Zoom and keys',
  zoom: 'Pinch, scroll, or press + and − to zoom. Arrows move and Space picks. Z undoes, Y redoes, and H hints.',
  // The result's heading, from no stars to three.
  outOfHearts: 'Out of hearts',
  solved: 'Solved',
  wellDone: 'Well done',
  brilliant: 'Brilliant',
});
