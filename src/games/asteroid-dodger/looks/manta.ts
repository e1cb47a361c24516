import { CYAN, MAGENTA, PURPLE, WHITE } from '../view/art/palette.ts';
import { shipLook } from './ship-look.ts';

const HULL = `
  ....9....9....
  ....f....f....
  ....9f77f9....
  ...9f7997f9...
  ..9fff77fff9..
  .9ffffffffff9.
  9fff7f99f7fff9
  ff7fff99fff7f3
  fffff3ff3ffff3
  ff33.3ff3.33f3
  f3...3ff3...f3
  7.....f3.....7
  .....3ff3.....
  .....6776.....`;

export const look = shipLook(HULL, [PURPLE, MAGENTA, CYAN, WHITE]);
