import { CYAN, MAGENTA, PURPLE, WHITE } from '../view/art/palette.ts';
import { shipLook } from './ship-look.ts';

const HULL = `
  ....9....9....
  ....f....f....
  ....ff77ff....
  ...9f7997f3...
  ..9fff77fff3..
  .9ffffffffff3.
  9fff7f99f7fff3
  ff7fff99fff7f3
  fffff3ff3ffff3
  ff33.3ff3.33f3
  f3...3ff3...f3
  7.....f3.....7
  .....3ff3.....
  .....6776.....`;

export const look = shipLook(HULL, [PURPLE, MAGENTA, CYAN, WHITE]);
