import { MAGENTA, ORANGE, RED, YELLOW } from '../view/art/palette.ts';
import { shipLook } from './ship-look.ts';

const HULL = `
  ......ee......
  9....e995....9
  e5...7557...5e
  e58...55...85e
  5e58.8e58.85e5
  85e588e5885e58
  485e559955e584
  .4855e99e5584.
  4.4885555884.4
  .4.448e5844.4.
  ...4.8e58.4...
  ....485584....
  ...48.88.84...
  ...4..ee..4...`;

export const look = shipLook(HULL, [MAGENTA, RED, ORANGE, YELLOW]);
