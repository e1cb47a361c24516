import { GOLD, MAGENTA, RED, WHITE } from '../view/art/palette.ts';
import { shipLook } from './ship-look.ts';

const HULL = `
  ...d......d...
  ....d.55.d....
  .....e558.....
  ....445544....
  79..e55558..97
  7799.2222.9977
  .7799e5589977.
  ..776e558677..
  .99.222222.99.
  9976e555586799
  777.222222.777
  .6..e55558..6.
  .....2222.....
  ......58......`;

export const look = shipLook(HULL, [MAGENTA, RED, GOLD, WHITE]);
