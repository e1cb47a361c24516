import { defineMessages } from '../../core/catalogue.ts';

export const lookMessages = defineMessages('board.looks', { paths: 'Paths', boards: 'Boards' });

export const PATH_STYLES = defineMessages('board.looks.path-names', {
  plain: 'Classic',
  candy: 'Candy',
  beads: 'Beads',
  railway: 'Railway',
  pipes: 'Pipes',
  vines: 'Vines',
});

export const BOARD_STYLES = defineMessages('board.looks.board-names', {
  plain: 'Classic',
  chalkboard: 'Chalkboard',
  sand: 'Sand garden',
  lagoon: 'Lagoon',
  marble: 'Marble',
  observatory: 'Observatory',
});
